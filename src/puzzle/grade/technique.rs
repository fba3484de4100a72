//! Lists the techniques, with their names, their ratings and the variants that each applies to.

use std::sync::LazyLock;

use super::Rating;
use crate::base::{Argument, Setting};
use crate::puzzle::sudoku::{MarkKind, Origin, Rule, Total, Variant, Variants};

/// Declares each technique once: its name, and the lowest and highest rating of its steps.
macro_rules! techniques {
    ($($technique:ident $name:literal $low:literal $high:literal,)+) => {
        /// A solving technique. They are listed simplest first, followed by those for marks and chess moves.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) enum Technique {
            $($technique,)+
            /// Reasons from one mark. Of the kinds that share a technique, this holds the first.
            OnMark(MarkKind),
        }

        /// Numbers the techniques that the table lists.
        enum Listed {
            $($technique),+
        }

        impl Technique {
            const LISTED: &[Self] = &[$(Self::$technique),+];

            const fn index(self) -> usize {
                match self {
                    $(Self::$technique => Listed::$technique as usize,)+
                    Self::OnMark(kind) => Self::LISTED.len() + kind as usize,
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)+
                    Self::OnMark(kind) => kind.descriptor().technique,
                }
            }

            pub const fn lowest(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($low),)+
                    Self::OnMark(_) => Self::NoMark.lowest(),
                }
            }

            pub const fn highest(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($high),)+
                    Self::OnMark(kind) => match kind.descriptor().rule {
                        Rule::None | Rule::EachCell(_) => Self::CageCombination.highest(),
                        Rule::Steps(_) => Self::NoMark.highest(),
                        Rule::Whole(_) => Self::CageArrangement.highest(),
                    },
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
    NoMark "no-mark" 13 24,
    MarkClaiming "mark-claiming" 29 29,
    ChessPointing "chess-pointing" 29 29,
    NeighbourPointing "neighbour-pointing" 33 33,
    SumLimits "sum-limits" 41 50,
    BlockedCombination "blocked-combination" 42 54,
    MarkWing "mark-wing" 46 46,
}

impl Technique {
    /// Returns every technique. Those on one mark stand before the other techniques for marks.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Technique>> = LazyLock::new(|| {
            let on_marks = MarkKind::ALL.iter().map(|&kind| Technique::OnMark(kind));
            let on_marks = on_marks
                .filter(|&it| matches!(it, Technique::OnMark(kind) if Technique::of_mark(kind) == it));
            let (before, after) = Technique::LISTED.split_at(Technique::NoMark.index());
            before.iter().copied().chain(on_marks).chain(after.iter().copied()).collect()
        });
        &ALL
    }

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
            Origin::Mark(kind) => Self::of_mark(kind),
            Origin::NoDot | Origin::NoLetter => Self::NoMark,
        }
    }

    fn of_mark(kind: MarkKind) -> Self {
        let name = kind.descriptor().technique;
        let first = MarkKind::ALL.iter().find(|it| !name.is_empty() && it.descriptor().technique == name);
        first.map_or(Self::NoMark, |&first| Self::OnMark(first))
    }

    /// Returns whether the technique needs a rule beyond the classic ones.
    pub fn needs_a_variant(self) -> bool {
        self >= Self::NoMark || self.needs_cages()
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
        let marks = || variant.marks().iter().copied();
        let binds_pairs = marks().any(|mark| matches!(mark.descriptor().rule, Rule::Steps(_)));
        let whole_rules = || marks().filter_map(MarkKind::whole_rule);
        match self {
            _ if self.needs_cages() => variant == Variant::Killer,
            Self::NoMark => !variant.denied().is_empty(),
            Self::MarkClaiming => binds_pairs || whole_rules().any(|rule| rule.overlooked.is_none()),
            Self::SumLimits => {
                variant == Variant::Killer || marks().any(|mark| mark.descriptor().total != Total::Unknown)
            }
            Self::BlockedCombination => variant == Variant::Killer || Self::MarkClaiming.works_on(variant),
            Self::MarkWing => Self::NeighbourPointing.works_on(variant) || whole_rules().next().is_some(),
            Self::ChessPointing => !variant.moves().is_empty(),
            Self::NeighbourPointing => binds_pairs || !variant.denied().is_empty(),
            _ => marks().any(|mark| Self::of_mark(mark) == self),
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
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct TechniqueSet(u128);

const _: () = assert!(
    Technique::LISTED.len() + MarkKind::ALL.len() <= u128::BITS as usize,
    "each technique needs a bit"
);

impl TechniqueSet {
    pub const ALL: Self = Self(u128::MAX);

    pub fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique.index())
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.index() & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::all().iter().copied().filter(move |&technique| self.contains(technique))
    }
}
