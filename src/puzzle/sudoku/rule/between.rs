//! Implements between lines, whose digits lie strictly between those of their two ends.

use super::distinct::add_to;
use super::terms::{Fit, MAX_CELLS, Surroundings, Terms, Trail, WholeRule};
use crate::puzzle::sudoku::{Cell, DigitSet};

pub(crate) const RULE: WholeRule = WholeRule { cost: 80, split: Some(split), fit, ..WholeRule::new(narrow) };

fn narrow(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let last = cells.len() - 1;
    let mut usable = [DigitSet::EMPTY; MAX_CELLS];
    for (start, end) in cells[0].iter().flat_map(|start| cells[last].iter().map(move |end| (start, end))) {
        let between = DigitSet::all(start.max(end).index()) - DigitSet::all(start.min(end).value());
        let has_room = |run: std::ops::Range<usize>| {
            let left = cells[run.clone()].iter().fold(DigitSet::EMPTY, |left, &digits| left | digits);
            (left & between).len() >= run.len()
        };
        if cells[1..last].iter().all(|digits| digits.intersects(between))
            && terms.runs_of_peers(1..last).all(has_room)
        {
            usable[0] |= DigitSet::of(start);
            usable[last] |= DigitSet::of(end);
            add_to(&mut usable[1..last], &[between; MAX_CELLS]);
        }
    }
    cells.iter_mut().zip(usable).for_each(|(digits, usable)| *digits = *digits & usable);
    (!cells[0].is_empty()).then_some(DigitSet::EMPTY)
}

/// Splits a long line into stretches, each of which has both ends.
fn split(cells: &[Cell], _: &Surroundings) -> Vec<Vec<Cell>> {
    let [start, middle @ .., end] = cells else { return Vec::new() };
    middle.chunks(MAX_CELLS - 2).map(|stretch| [&[*start], stretch, &[*end]].concat()).collect()
}

fn fit(Trail { digits, .. }: &Trail) -> Fit {
    let [start, middle @ .., end] = digits else { return Fit::NotYet };
    let is_on_one_side = digits[1..].iter().all(|it| it > start) || digits[1..].iter().all(|it| it < start);
    Fit::of(is_on_one_side, middle.iter().all(|it| it.abs_diff(*start) < end.abs_diff(*start)))
}
