//! Solves a grid step by step, until it is full or no technique applies.

use super::{Marks, Rating, Step, Technique, TechniqueSet, techniques};
use crate::sudoku::{Grid, Shape};

/// How far [`climb`] got with a grid.
pub(crate) struct Ascent {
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
pub(crate) fn climb(
    shape: &Shape,
    givens: &Grid,
    ceiling: Rating,
    mut accept: impl FnMut(&Marks, &Step) -> bool,
) -> Ascent {
    let mut marks = Marks::new(shape, givens);
    let mut hardest = None;
    let mut used = TechniqueSet::default();
    while let Some(step) = techniques::next_step(&marks, ceiling)
        && accept(&marks, &step)
    {
        if hardest.is_none_or(|(rating, _)| step.rating > rating) {
            hardest = Some((step.rating, step.technique));
        }
        used = used.with(step.technique);
        marks.apply(&step);
    }
    let candidates = shape.digits().iter().map(|digit| marks.holding(digit).len()).sum();
    Ascent { hardest, used, empty: marks.empty().len(), candidates }
}

/// Returns a step from each rung that has one rated up to `ceiling`, even if a simpler step is available.
pub(crate) fn steps_on_offer(marks: &Marks, ceiling: Rating) -> impl Iterator<Item = Step> {
    techniques::rungs(marks.shape, ceiling).filter_map(move |rung| rung.find(marks, ceiling))
}
