//! Defines ratings, and the levels that group them.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::{Argument, Setting};

/// A rating on Sudoku Explainer's scale, in tenths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Rating(pub u8);

impl Rating {
    pub const ZERO: Self = Self(0);
    /// A rating above that of every step.
    pub const MAX: Self = Self(u8::MAX);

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

/// An inclusive range of ratings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct RatingRange {
    pub least: Rating,
    pub most: Rating,
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most {
            most if most == self.least => write!(f, "{most}"),
            Rating::MAX => write!(f, "{}..", self.least),
            most => write!(f, "{}..{most}", self.least),
        }
    }
}

/// A band of ratings. `Display` gives the name that settings and output use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Rated under 1.5.
    Easy,
    /// Rated from 1.5 to under 2.5.
    Medium,
    /// Rated from 2.5 to under 4.0.
    Hard,
    /// Rated from 4.0 to under 5.0.
    Expert,
    /// Rated from 5.0 to under 7.5.
    Diabolical,
    /// Rated 7.5 or more, or too hard for the known techniques.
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
            Self::Extreme => Rating(75)..=Rating::MAX,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl From<Level> for Argument {
    fn from(level: Level) -> Self {
        Self::value(Setting::Difficulty, level)
    }
}
