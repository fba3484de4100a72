//! Which eliminations a search is after. Each search gives only its first step, so this is how to get at the others.

use crate::sudoku::{Candidate, Cell, DigitSet};

/// The eliminations that a search is to look for, which by default is any. Each search returns only its first
/// step, so narrowing this is the way to find the others.
#[derive(Clone, Default)]
pub(crate) struct Wanted(Option<Vec<DigitSet>>);

impl Wanted {
    pub fn only(candidates: &[Candidate]) -> Self {
        let mut by_cell = vec![DigitSet::EMPTY; Cell::MOST];
        for candidate in candidates {
            by_cell[candidate.cell.index()] |= DigitSet::of(candidate.digit);
        }
        Self(Some(by_cell))
    }

    pub fn is_any(&self) -> bool {
        self.0.is_none()
    }

    /// Returns whether eliminating any of these digits from the cell is wanted.
    pub fn meets(&self, cell: Cell, digits: DigitSet) -> bool {
        self.0.as_ref().map_or(!digits.is_empty(), |by_cell| by_cell[cell.index()].meets(digits))
    }
}
