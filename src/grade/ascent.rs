//! Climbing the ladder: one step after another, until the grid is full or no technique applies.

use super::{Marks, Rating, Step, Technique, TechniqueSet, techniques};
use crate::sudoku::{Grid, Shape};

/// How far the ladder got.
pub(crate) struct Ascent {
    pub hardest: Option<(Rating, Technique)>,
    pub used: TechniqueSet,
    /// Cells left unsolved.
    pub empty: usize,
    /// The candidates left in them.
    pub candidates: usize,
}

/// Takes steps rated up to `ceiling` for as long as there is one and `accept`, shown each step with the
/// marks it was found in, agrees. Under any ceiling the steps are the first steps of the full solution.
///
/// The uniqueness techniques take it on trust that a puzzle of houses alone has exactly one solution.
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

/// The step of each rung that has one up to `ceiling`, whether or not a simpler step comes before it.
pub(crate) fn steps_on_offer(marks: &Marks, ceiling: Rating) -> impl Iterator<Item = Step> {
    techniques::rungs(marks.shape, ceiling).filter_map(move |rung| rung.find(marks, ceiling))
}
