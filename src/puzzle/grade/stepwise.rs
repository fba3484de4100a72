//! Solves a grid step by step, until it is full or no technique applies.

use super::{Candidates, Rating, Step, Technique, TechniqueSet, techniques};
use crate::puzzle::sudoku::{Grid, Shape};

/// How far [`solve_stepwise`] got with a grid.
pub(crate) struct Outcome {
    pub hardest: Option<(Rating, Technique)>,
    pub used: TechniqueSet,
    /// The number of cells left unsolved.
    pub empty: usize,
    /// The number of candidates left in those cells.
    pub candidates: usize,
}

/// Applies steps rated up to `ceiling`, until there is none or `accept` returns false. `accept` gets each
/// step with the candidates that it was found in. Under any ceiling, the steps are the first steps of the
/// full solution.
///
/// The uniqueness techniques assume that a puzzle whose only rules are its houses has exactly one solution.
pub(crate) fn solve_stepwise(
    shape: &Shape,
    givens: &Grid,
    ceiling: Rating,
    mut accept: impl FnMut(&Candidates, &Step) -> bool,
) -> Outcome {
    let mut board = Candidates::new(shape, givens);
    let mut hardest = None;
    let mut used = TechniqueSet::default();
    while let Some(step) = techniques::next_step(&board, ceiling)
        && accept(&board, &step)
    {
        if hardest.is_none_or(|(rating, _)| step.rating > rating) {
            hardest = Some((step.rating, step.technique));
        }
        used = used.with(step.technique);
        board.apply(&step);
    }
    let candidates = shape.digits().iter().map(|digit| board.holding(digit).len()).sum();
    Outcome { hardest, used, empty: board.empty().len(), candidates }
}

/// Returns a step from each rung that has one rated up to `ceiling`, even if a simpler step is available.
pub(crate) fn available_steps(board: &Candidates, ceiling: Rating) -> impl Iterator<Item = Step> {
    techniques::rungs(board.shape, ceiling).filter_map(move |rung| rung.find(board, ceiling))
}
