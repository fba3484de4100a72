//! Ratings, levels and the names of the techniques.

use std::fmt;
use std::ops::RangeInclusive;

use crate::sudoku::Variants;

/// A rating on Sudoku Explainer's scale, in tenths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating(pub u8);

impl Rating {
    pub const ZERO: Self = Self(0);
    /// Above every step.
    pub const TOP: Self = Self(u8::MAX);

    pub const fn plus_tenths(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    pub fn as_decimal(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| level.ratings().contains(&self)).unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings. `Display` gives the name that settings and output use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Under 1.5.
    Easy,
    /// From 1.5 to under 2.5.
    Medium,
    /// From 2.5 to under 4.0.
    Hard,
    /// From 4.0 to under 5.0.
    Expert,
    /// From 5.0 to under 7.5.
    Diabolical,
    /// From 7.5, or beyond the ladder.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical, Self::Extreme];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Diabolical => "diabolical",
            Self::Extreme => "extreme",
        }
    }

    pub(crate) fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::ZERO..=Rating(14),
            Self::Medium => Rating(15)..=Rating(24),
            Self::Hard => Rating(25)..=Rating(39),
            Self::Expert => Rating(40)..=Rating(49),
            Self::Diabolical => Rating(50)..=Rating(74),
            Self::Extreme => Rating(75)..=Rating::TOP,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Declares each technique once: its name, and the lowest and highest rating of its steps.
macro_rules! techniques {
    ($($technique:ident $name:literal $low:literal $high:literal,)+) => {
        /// A way of making progress, simplest first.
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
    HiddenCage "hidden-cage" 31 31,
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
    Bug "bug" 56 57,
    LargeWing "large-wing" 63 66,
    XChain "x-chain" 65 74,
    YCycle "y-cycle" 65 74,
    Chain "chain" 70 80,
}

impl Technique {
    pub fn needs_cages(self) -> bool {
        use Technique::*;
        matches!(
            self,
            CageRemainder | CageCombination | RuleOf45 | CageArrangement | CageClaiming | HiddenCage
        )
    }

    /// Whether it reasons from the puzzle having one solution, which any rule but a house can undo.
    pub fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }

    /// Whether it is sound under these rules, and has something to work on.
    pub fn applies_to(self, variants: Variants) -> bool {
        if self.assumes_uniqueness() {
            variants.is_houses_alone()
        } else {
            !self.needs_cages() || variants.has_cages()
        }
    }

    /// The technique whose lesson covers this one: a direct step is the same idea put to use at once.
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
