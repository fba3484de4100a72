//! Implements the rules about two cells at a time: dots, X and V, signs, and each step along a thermometer or a
//! whisper.

use crate::puzzle::sudoku::{Digit, DigitSet};

/// Only grids with at most nine digits have such rules.
const DIGITS: usize = 9;

/// The pairs of digits that two cells may hold together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Relation {
    /// For each digit of the first cell, the possible digits of the second, as bits. `before` is the reverse.
    after: [u16; DIGITS],
    before: [u16; DIGITS],
}

impl Relation {
    /// Builds the relation of the pairs whose values pass the test. Equal digits are always left out, since
    /// neighbours, and the cells of such lines, never hold them.
    pub fn new(fits: impl Fn(usize, usize) -> bool) -> Self {
        let mut relation = Self { after: [0; DIGITS], before: [0; DIGITS] };
        for first in 0..DIGITS {
            for second in (0..DIGITS).filter(|&second| second != first && fits(first + 1, second + 1)) {
                relation.after[first] |= 1 << second;
                relation.before[second] |= 1 << first;
            }
        }
        relation
    }

    /// Returns the relation with its two cells swapped.
    pub fn reversed(&self) -> Self {
        Self { after: self.before, before: self.after }
    }

    /// Returns what the second cell may hold, if the first holds one of these.
    pub fn after(&self, first: DigitSet) -> DigitSet {
        partners(&self.after, first)
    }

    pub fn before(&self, second: DigitSet) -> DigitSet {
        partners(&self.before, second)
    }

    /// Narrows a chain of cells in which each has this relation to the next.
    pub fn narrow(&self, cells: &mut [DigitSet]) -> bool {
        for at in 1..cells.len() {
            cells[at] = cells[at] & self.after(cells[at - 1]);
        }
        for at in (1..cells.len()).rev() {
            cells[at - 1] = cells[at - 1] & self.before(cells[at]);
        }
        !cells[0].is_empty()
    }
}

fn partners(table: &[u16; DIGITS], digits: DigitSet) -> DigitSet {
    // This has no branch, so that the compiler can vectorise it.
    let of = |index: usize| if digits.contains(Digit::at(index)) { table[index] } else { 0 };
    DigitSet((0..DIGITS).fold(0, |partners, index| partners | of(index)).into())
}
