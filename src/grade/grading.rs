//! A puzzle's grade.

use super::{Level, Rating, Technique, TechniqueSet, climb, effort};
use crate::sudoku::Puzzle;

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grade {
    level: Level,
    /// `None` for a puzzle beyond the ladder, and for a full grid.
    pub(crate) hardest: Option<(Rating, Technique)>,
    pub(crate) used: TechniqueSet,
    /// In tenths of a minute.
    pub(crate) effort: u32,
}

impl Grade {
    /// The level that captions print.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The hardest step on Sudoku Explainer's scale, or `None` beyond the ladder of techniques.
    pub fn rating(&self) -> Option<f64> {
        self.hardest.map(|(rating, _)| rating.as_decimal())
    }

    /// The hardest step's name, such as `x-wing`, or `None` beyond the ladder.
    pub fn technique(&self) -> Option<&'static str> {
        self.hardest.map(|(_, technique)| technique.name())
    }

    /// A prediction of the solving time, in minutes for a practised player.
    pub fn effort(&self) -> f64 {
        f64::from(self.effort) / 10.0
    }
}

impl Puzzle {
    /// Solves the puzzle as a person would, and says how hard that was.
    pub fn grade(&self) -> Grade {
        let shape = self.shape();
        let mut meter = effort::EffortMeter::default();
        let ascent = climb(&shape, &self.givens, Rating::TOP, |marks, step| {
            meter.observe(marks, step);
            true
        });
        let (hardest, level) = match ascent.hardest {
            _ if ascent.empty > 0 => (None, Level::Extreme),
            Some((rating, _)) => (ascent.hardest, rating.level()),
            None => (None, Level::Easy),
        };
        let effort = meter.effort(self.kind(), ascent.empty);
        Grade { level, hardest, used: ascent.used, effort }
    }
}
