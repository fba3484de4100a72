//! Grades a puzzle: its level, its hardest technique and its predicted solving time.

use super::{Level, Rating, Technique, TechniqueSet, effort, solve_stepwise};
use crate::puzzle::sudoku::Puzzle;

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub struct Grade {
    level: Level,
    /// The hardest step. It is `None` for a puzzle that the techniques cannot solve, and for a full grid.
    pub(crate) hardest: Option<(Rating, Technique)>,
    pub(crate) used: TechniqueSet,
    /// The predicted solving time, in tenths of a minute.
    pub(crate) effort: u32,
}

impl Grade {
    /// Returns the level that captions print.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Returns the hardest step's rating on Sudoku Explainer's scale, or `None` if the known techniques
    /// cannot solve the puzzle.
    pub fn rating(&self) -> Option<f64> {
        self.hardest.map(|(rating, _)| rating.as_decimal())
    }

    /// Returns the hardest step's name, such as `x-wing`, or `None` if the known techniques cannot solve the
    /// puzzle.
    pub fn technique(&self) -> Option<&'static str> {
        self.hardest.map(|(_, technique)| technique.name())
    }

    /// Returns the predicted solving time, in minutes for a practised player.
    pub fn effort(&self) -> f64 {
        f64::from(self.effort) / 10.0
    }
}

impl Puzzle {
    /// Solves the puzzle as a person would, and says how hard that was.
    pub fn grade(&self) -> Grade {
        let shape = self.shape();
        let mut meter = effort::EffortMeter::default();
        let outcome = solve_stepwise(&shape, &self.givens, Rating::MAX, |board, step| {
            meter.observe(board, step);
            true
        });
        let (hardest, level) = match outcome.hardest {
            _ if outcome.empty > 0 => (None, Level::Extreme),
            Some((rating, _)) => (outcome.hardest, rating.level()),
            None => (None, Level::Easy),
        };
        let effort = meter.effort(self.kind(), outcome.empty);
        Grade { level, hardest, used: outcome.used, effort }
    }
}
