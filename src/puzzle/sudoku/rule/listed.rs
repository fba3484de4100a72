//! Implements the marks that list digits which must be among their cells: quadruples and outside digits.

use super::distinct::add_to;
use super::terms::{MAX_LISTED, Terms, WholeRule};
use crate::puzzle::sudoku::{Digit, DigitSet};

/// Such a mark has no more cells than it may list digits.
type Cells = [DigitSet; MAX_LISTED];

pub(crate) const RULE: WholeRule = WholeRule::new(narrow);

fn narrow(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let (mut start, mut usable) = (Cells::default(), Cells::default());
    start[..cells.len()].copy_from_slice(cells);
    place(&start[..cells.len()], terms, terms.digits(), 0, &mut usable);
    cells.copy_from_slice(&usable[..cells.len()]);
    (!cells[0].is_empty()).then(|| terms.digits().iter().copied().collect())
}

/// Tries the first of the digits in each cell that is not among those `used`, and so on for the rest.
fn place(cells: &[DigitSet], terms: &Terms, digits: &[Digit], used: u8, usable: &mut Cells) {
    let Some((&digit, rest)) = digits.split_first() else { return add_to(usable, cells) };
    for at in (0..cells.len()).filter(|&at| used >> at & 1 == 0 && cells[at].contains(digit)) {
        let mut trial = Cells::default();
        for (other, &digits) in cells.iter().enumerate() {
            trial[other] = if terms.are_peers(at, other) { digits.without(digit) } else { digits };
        }
        trial[at] = DigitSet::of(digit);
        if !trial[..cells.len()].contains(&DigitSet::EMPTY) {
            place(&trial[..cells.len()], terms, rest, used | 1 << at, usable);
        }
    }
}
