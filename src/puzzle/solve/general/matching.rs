//! Checks whether the cells of a house can all have different digits.

use crate::puzzle::sudoku::{Digit, DigitSet};

/// Returns whether each of `cells` cells can have a digit of its own. This is bipartite matching by
/// augmenting paths.
pub(super) fn can_all_differ(cells: usize, digits_at: &impl Fn(usize) -> DigitSet) -> bool {
    let mut owners = [None; Digit::MAX_COUNT];
    (0..cells).all(|cell| assign_digit(cell, &mut owners, &mut DigitSet::default(), digits_at))
}

/// Gives the cell a free digit, or else one whose owner can be given another.
fn assign_digit(
    cell: usize,
    owners: &mut [Option<usize>; Digit::MAX_COUNT],
    tried: &mut DigitSet,
    digits_at: &impl Fn(usize) -> DigitSet,
) -> bool {
    let options = digits_at(cell) - *tried;
    *tried |= options;
    if let Some(free) = options.iter().find(|digit| owners[digit.index()].is_none()) {
        owners[free.index()] = Some(cell);
        return true;
    }
    for digit in options.iter() {
        if let Some(owner) = owners[digit.index()]
            && assign_digit(owner, owners, tried, digits_at)
        {
            owners[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}
