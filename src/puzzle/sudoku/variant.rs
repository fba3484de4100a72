//! Lists the variants, each of which names one rule.

use super::MarkKind::{self, *};
use crate::base::{Argument, Setting};

const EVERY_SIDE: &[usize] = &[4, 6, 7, 8, 9, 12, 16];
/// The sides whose digits are all written as figures, which a rule about their values needs.
const FIGURES: &[usize] = &[4, 6, 7, 8, 9];
const DOTS: &[MarkKind] = &[WhiteDot, BlackDot];

/// Declares each variant once: its name, its sides, the marks that it draws, and the marks whose absence
/// from an edge says that they do not fit there. Seven is a side only together with a jigsaw.
macro_rules! variants {
    ($($variant:ident $name:literal $sides:expr, $marks:expr, $denied:expr;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Variant {
            $($variant),+
        }

        impl Variant {
            /// Every variant, including those that can only be read from a file.
            pub const KNOWN: &[Self] = &[$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }

            pub(super) fn sides(self) -> &'static [usize] {
                match self {
                    $(Self::$variant => $sides),+
                }
            }

            pub fn marks(self) -> &'static [MarkKind] {
                match self {
                    $(Self::$variant => $marks),+
                }
            }

            /// Returns the marks whose absence means something: neighbours without one must not fit it.
            pub fn denied(self) -> &'static [MarkKind] {
                match self {
                    $(Self::$variant => $denied),+
                }
            }
        }
    };
}

variants! {
    Classic "classic" &[4, 6, 7, 8, 9, 12, 16, 25], &[], &[];
    Diagonal "diagonal" EVERY_SIDE, &[], &[];
    Windoku "windoku" &[9], &[], &[];
    Jigsaw "jigsaw" &[6, 7, 8, 9], &[], &[];
    Killer "killer" FIGURES, &[], &[];
    Samurai "samurai" &[9], &[], &[];
    Consecutive "consecutive" FIGURES, &[WhiteDot], &[WhiteDot];
    GreaterThan "greater-than" FIGURES, &[Less], &[];
    OddEven "odd-even" FIGURES, &[Odd, Even], &[];
    Kropki "kropki" FIGURES, DOTS, DOTS;
    Xv "xv" &[6, 7, 8, 9], &[X, V], &[X, V];
    Thermo "thermo" FIGURES, &[Thermo], &[];
    Arrow "arrow" FIGURES, &[Arrow], &[];
    Sandwich "sandwich" FIGURES, &[Sandwich], &[];
    Renban "renban" FIGURES, &[Renban], &[];
    Whispers "whispers" &[9], &[Whisper], &[];
    AntiKnight "anti-knight" &[6, 7, 8, 9, 12], &[], &[];
    AntiKing "anti-king" &[6, 7, 8, 9, 12], &[], &[];
    NonConsecutive "non-consecutive" &[6, 7, 8, 9], &[], &[WhiteDot];
    KropkiPairs "kropki-pairs" FIGURES, DOTS, &[];
    ConsecutivePairs "consecutive-pairs" FIGURES, &[WhiteDot], &[];
    XvPairs "xv-pairs" &[6, 7, 8, 9], &[X, V], &[];
    FallingDiagonal "falling-diagonal" EVERY_SIDE, &[], &[];
    RisingDiagonal "rising-diagonal" EVERY_SIDE, &[], &[];
    ExtraRegions "extra-regions" EVERY_SIDE, &[ExtraRegion], &[];
    NonDouble "non-double" FIGURES, &[], &[BlackDot];
}

impl Variant {
    /// The variants that can be generated.
    pub const GENERATED: &[Self] = Self::KNOWN.split_at(Self::FallingDiagonal as usize).0;

    /// Returns the further sides that other people's puzzles may have.
    pub(super) fn imported_sides(self) -> &'static [usize] {
        if matches!(self, Self::Jigsaw | Self::Killer) { &[12, 16] } else { &[] }
    }

    /// Returns the variant that draws this mark and says nothing where it is absent.
    pub fn for_mark(mark: MarkKind) -> Self {
        let draws = |variant: &&Self| variant.marks().contains(&mark) && variant.denied().is_empty();
        Self::KNOWN.iter().find(draws).copied().unwrap_or(Self::Classic)
    }

    /// Returns whether the rule uses the digits' values, and not only that they differ.
    pub fn is_arithmetic(self) -> bool {
        self == Self::Killer || !self.denied().is_empty() || self.marks().iter().any(|&it| it != ExtraRegion)
    }

    /// Returns the chess moves, as rows down and columns to the right, whose two ends must hold different
    /// digits.
    pub fn moves(self) -> &'static [(isize, isize)] {
        match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(1, -1), (1, 1)],
            _ => &[],
        }
    }
}

impl From<Variant> for Argument {
    fn from(variant: Variant) -> Self {
        Self::value(Setting::Variant, variant.name())
    }
}
