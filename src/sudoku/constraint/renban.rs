//! A renban holds a run of digits, in any order.

use super::distinct::narrow_to_sets;
use crate::sudoku::DigitSet;

/// Also gives the digits that every run left has.
pub(super) fn narrow(cells: &mut [DigitSet], side: usize) -> Option<DigitSet> {
    let lowest_run = DigitSet::all(cells.len());
    let runs = (0..=side - cells.len()).map(|start| DigitSet(lowest_run.0 << start));
    narrow_to_sets(cells, runs)
}
