//! Lists the techniques, with their names, their ratings and the variants that each applies to.

use super::Rating;
use crate::base::{Argument, Setting};
use crate::puzzle::sudoku::{MarkKind, Origin, Variant, Variants};

/// Declares each technique once: its name, and the lowest and highest rating of its steps.
macro_rules! techniques {
    ($($technique:ident $name:literal $low:literal $high:literal,)+) => {
        /// A solving technique. They are listed simplest first, followed by those for marks and chess moves.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Technique {
            $($technique),+
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name),+
                }
            }

            pub const fn lowest(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($low)),+
                }
            }

            pub const fn highest(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($high)),+
                }
            }
        }
    };
}

techniques! {
    LastCell "last-cell" 10 10,
    CageRemainder "cage-remainder" 11 11,
    CageCombination "cage-combination" 14 14,
    HiddenSingle "hidden-single" 12 15,
    RuleOf45 "rule-of-45" 16 21,
    DirectPointing "direct-pointing" 17 17,
    DirectClaiming "direct-claiming" 19 19,
    DirectHiddenPair "direct-hidden-pair" 20 20,
    NakedSingle "naked-single" 23 23,
    DirectHiddenTriple "direct-hidden-triple" 25 25,
    Pointing "pointing" 26 26,
    CageArrangement "cage-arrangement" 27 27,
    Claiming "claiming" 28 28,
    CageClaiming "cage-claiming" 29 29,
    NakedPair "naked-pair" 30 30,
    HiddenCage "hidden-cage" 31 40,
    XWing "x-wing" 32 32,
    HiddenPair "hidden-pair" 34 34,
    NakedTriple "naked-triple" 36 36,
    Swordfish "swordfish" 38 38,
    HiddenTriple "hidden-triple" 40 40,
    Skyscraper "skyscraper" 40 40,
    Kite "kite" 41 41,
    TurbotFish "turbot-fish" 41 43,
    XyWing "xy-wing" 42 42,
    XyzWing "xyz-wing" 44 44,
    UniqueRectangle "unique-rectangle" 45 48,
    UniqueLoop "unique-loop" 46 53,
    NakedQuad "naked-quad" 50 50,
    Jellyfish "jellyfish" 52 52,
    HiddenQuad "hidden-quad" 54 54,
    StrongLinks "strong-links" 54 61,
    WxyzWing "wxyz-wing" 55 56,
    Bug "bug" 56 61,
    AlignedPair "aligned-pair" 62 62,
    LargeWing "large-wing" 62 66,
    XChain "x-chain" 65 74,
    YCycle "y-cycle" 65 74,
    Chain "chain" 70 84,
    AlignedTriplet "aligned-triplet" 75 75,
    Nishio "nishio" 75 89,
    CellChains "cell-chains" 80 94,
    HouseChains "house-chains" 80 94,
    DynamicChains "dynamic-chains" 85 99,
    DynamicPlus "dynamic-plus" 90 104,
    Parity "parity" 13 14,
    Dot "dot" 13 24,
    XOrV "x-or-v" 13 24,
    Sign "sign" 13 24,
    NoMark "no-mark" 13 24,
    Thermometer "thermometer" 13 24,
    Whisper "whisper" 13 24,
    Renban "renban" 13 27,
    Arrow "arrow" 13 27,
    Sandwich "sandwich" 13 27,
    MarkClaiming "mark-claiming" 29 29,
    ChessPointing "chess-pointing" 29 29,
    NeighbourPointing "neighbour-pointing" 33 33,
    SumLimits "sum-limits" 41 50,
    BlockedCombination "blocked-combination" 42 54,
    MarkWing "mark-wing" 46 46,
}

impl Technique {
    pub const fn needs_cages(self) -> bool {
        use Technique::*;
        matches!(
            self,
            CageRemainder | CageCombination | RuleOf45 | CageArrangement | CageClaiming | HiddenCage
        )
    }

    /// Returns whether the technique relies on the puzzle having one solution. Such reasoning is valid only
    /// if houses are the only rules.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }

    /// Returns the technique that reasons from one constraint.
    pub fn of(origin: Origin) -> Self {
        match origin {
            Origin::Mark(MarkKind::Odd | MarkKind::Even) => Self::Parity,
            Origin::Mark(MarkKind::WhiteDot | MarkKind::BlackDot) => Self::Dot,
            Origin::Mark(MarkKind::X | MarkKind::V) => Self::XOrV,
            Origin::Mark(MarkKind::Less) => Self::Sign,
            Origin::Mark(MarkKind::Thermo) => Self::Thermometer,
            Origin::Mark(MarkKind::Whisper) => Self::Whisper,
            Origin::Mark(MarkKind::Renban) => Self::Renban,
            Origin::Mark(MarkKind::Arrow) => Self::Arrow,
            Origin::Mark(MarkKind::Sandwich) => Self::Sandwich,
            Origin::Mark(MarkKind::ExtraRegion) | Origin::NoDot | Origin::NoLetter => Self::NoMark,
        }
    }

    /// Returns whether the technique needs a rule beyond the classic ones.
    pub fn needs_a_variant(self) -> bool {
        self >= Self::Parity || self.needs_cages()
    }

    /// Returns whether the technique is valid under these rules, and has something to work on.
    pub fn applies_to(self, variants: Variants) -> bool {
        if self.assumes_uniqueness() {
            variants.has_only_houses()
        } else {
            !self.needs_a_variant() || variants.iter().any(|variant| self.works_on(variant))
        }
    }

    fn works_on(self, variant: Variant) -> bool {
        let has = |technique| {
            variant
                .marks()
                .iter()
                .any(|&mark| mark != MarkKind::ExtraRegion && Self::of(Origin::Mark(mark)) == technique)
        };
        let binds_pairs =
            [Self::Dot, Self::XOrV, Self::Sign, Self::Thermometer, Self::Whisper].into_iter().any(has);
        match self {
            _ if self.needs_cages() => variant == Variant::Killer,
            Self::NoMark => !variant.denied().is_empty(),
            Self::MarkClaiming => binds_pairs || has(Self::Renban) || has(Self::Arrow),
            Self::SumLimits => variant == Variant::Killer || has(Self::Arrow) || has(Self::XOrV),
            Self::BlockedCombination => variant == Variant::Killer || Self::MarkClaiming.works_on(variant),
            Self::MarkWing => {
                binds_pairs
                    || !variant.denied().is_empty()
                    || [Self::Renban, Self::Arrow, Self::Sandwich].into_iter().any(has)
            }
            Self::ChessPointing => !variant.moves().is_empty(),
            Self::NeighbourPointing => binds_pairs || !variant.denied().is_empty(),
            _ => has(self),
        }
    }

    /// Returns the technique whose lesson covers this one. A direct step shares the lesson of the pattern
    /// that it uses.
    pub fn topic(self) -> Self {
        match self {
            Self::LastCell => Self::HiddenSingle,
            Self::DirectPointing => Self::Pointing,
            Self::DirectClaiming => Self::Claiming,
            Self::DirectHiddenPair => Self::HiddenPair,
            Self::DirectHiddenTriple => Self::HiddenTriple,
            other => other,
        }
    }
}

impl From<Technique> for Argument {
    fn from(technique: Technique) -> Self {
        Self::value(Setting::Technique, technique.name())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct TechniqueSet(u64);

impl TechniqueSet {
    pub const ALL: Self = Self(u64::MAX);

    pub fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }
}
