//! Solving as a person does: always the simplest technique that makes progress, and never a guess.

mod effort;
mod marks;
mod scale;
mod step;
mod techniques;

use crate::sudoku::{Grid, Puzzle, Shape};
pub(crate) use marks::Marks;
pub use scale::Level;
pub(crate) use scale::{Rating, Technique, TechniqueSet};
pub(crate) use step::{Deadly, Step};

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
        self.hardest.map(|(rating, _)| f64::from(rating.0) / 10.0)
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
        let mut flow = effort::Flow::default();
        let ascent = climb(&shape, &self.givens, Rating::TOP, |marks, step| {
            flow.observe(marks, step);
            true
        });
        let hardest = ascent.hardest.filter(|_| ascent.empty == 0);
        let level = if ascent.empty > 0 {
            Level::Extreme
        } else {
            hardest.map_or(Level::Easy, |(rating, _)| rating.level())
        };
        Grade {
            level,
            hardest,
            used: ascent.used,
            effort: flow.effort(hardest.map(|(rating, _)| rating), ascent.empty),
        }
    }
}

/// How far the ladder got.
pub(crate) struct Ascent {
    pub hardest: Option<(Rating, Technique)>,
    pub used: TechniqueSet,
    /// Cells left unsolved.
    pub empty: usize,
}

/// Takes steps rated up to `ceiling` for as long as there is one and `accept`, shown each step with the
/// marks it was found in, agrees. Under any ceiling the steps are the first steps of the full solution.
///
/// The uniqueness techniques take it on trust that a puzzle without cages has exactly one solution.
pub(crate) fn climb(
    shape: &Shape,
    givens: &Grid,
    ceiling: Rating,
    mut accept: impl FnMut(&Marks, &Step) -> bool,
) -> Ascent {
    let mut marks = Marks::new(shape, givens);
    let (mut hardest, mut used) = (None, TechniqueSet::default());
    while let Some(step) = techniques::next_step(&marks, ceiling).filter(|step| accept(&marks, step)) {
        if hardest.is_none_or(|(rating, _)| step.rating > rating) {
            hardest = Some((step.rating, step.technique));
        }
        used = used.with(step.technique);
        marks.apply(&step);
    }
    Ascent { hardest, used, empty: marks.empty().len() }
}

/// Every step of a puzzle's solution, and the marks that they end in.
pub(crate) fn path<'a>(shape: &'a Shape, givens: &Grid) -> (Vec<Step>, Marks<'a>) {
    let mut marks = Marks::new(shape, givens);
    let mut steps = Vec::new();
    while let Some(step) = techniques::next_step(&marks, Rating::TOP) {
        marks.apply(&step);
        steps.push(step);
    }
    (steps, marks)
}

#[cfg(test)]
pub(crate) mod tests;
