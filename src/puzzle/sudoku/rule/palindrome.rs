//! Implements palindromes, which read the same from either end.

use super::terms::{Fit, Surroundings, Terms, Trail, WholeRule};
use crate::puzzle::sudoku::{Cell, DigitSet};

pub(crate) const RULE: WholeRule = WholeRule { cost: 20, split: Some(twins), fit, ..WholeRule::new(narrow) };

/// Splits a line into the pairs of cells that are equally far from its ends.
fn twins(cells: &[Cell], _: &Surroundings) -> Vec<Vec<Cell>> {
    let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    pairs.map(|(&first, &second)| vec![first, second]).collect()
}

fn narrow(twins: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let shared = twins[0] & twins[1];
    twins.fill(shared);
    (!shared.is_empty() && !terms.are_peers(0, 1)).then_some(DigitSet::EMPTY)
}

fn fit(Trail { digits, max_length, .. }: &Trail) -> Fit {
    let suits = |length: usize| {
        digits
            .iter()
            .enumerate()
            .all(|(at, digit)| digits.get(length - 1 - at).is_none_or(|twin| twin == digit))
    };
    Fit::of((digits.len()..=*max_length).any(suits), suits(digits.len()))
}
