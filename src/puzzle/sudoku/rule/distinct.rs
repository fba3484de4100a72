//! Narrows cells that must hold one of several sets of digits, each digit once: cages, renbans and sandwiches.

use super::terms::{Fit, Terms, Trail, WholeRule};
use crate::puzzle::sudoku::DigitSet;
use crate::puzzle::sudoku::combinations::MAX_TERMS;

pub(super) type Cells = [DigitSet; MAX_TERMS];

/// Keeps the candidates that some fitting set uses, and returns the digits that all fitting sets share. Returns
/// `None` if no set fits. Each set must have as many digits as there are cells.
pub(crate) fn narrow_to_sets(
    cells: &mut [DigitSet],
    sets: impl Iterator<Item = DigitSet>,
) -> Option<DigitSet> {
    let present = cells.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let mut usable = Cells::default();
    let mut certain = None;
    for set in sets.filter(|set| set.is_within(present)) {
        let mut trial = Cells::default();
        let trial = &mut trial[..cells.len()];
        trial.copy_from_slice(cells);
        if narrow_by_singles(trial, set) {
            add_to(&mut usable, trial);
            certain = Some(certain.unwrap_or(set) & set);
        }
    }
    cells.copy_from_slice(&usable[..cells.len()]);
    certain
}

pub(super) fn add_to(usable: &mut [DigitSet], trial: &[DigitSet]) {
    for (usable, &digits) in usable.iter_mut().zip(trial) {
        *usable |= digits;
    }
}

/// Narrows the cells to this set by naked and hidden singles. Returns whether each can still have a digit of
/// its own.
pub(super) fn narrow_by_singles(cells: &mut [DigitSet], set: DigitSet) -> bool {
    loop {
        let mut settled = DigitSet::EMPTY;
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        for digits in cells.iter_mut() {
            *digits = *digits & set;
            if !digits.has_several() {
                if digits.is_within(settled) {
                    return false;
                }
                settled |= *digits;
            }
            twice |= once & *digits;
            once |= *digits;
        }
        if once != set {
            return false;
        }
        let mut has_new_single = false;
        for digits in cells.iter_mut().filter(|digits| digits.has_several()) {
            let only_here = *digits - twice;
            if only_here.has_several() {
                return false;
            }
            *digits = if only_here.is_empty() { *digits - settled } else { only_here };
            has_new_single |= !digits.has_several();
        }
        if !has_new_single {
            return true;
        }
    }
}

/// A renban holds a run of consecutive digits in any order.
pub(crate) const RENBAN: WholeRule = WholeRule { fit: fit_renban, ..WholeRule::new(narrow_renban) };

fn narrow_renban(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let lowest_run = DigitSet::all(cells.len());
    let runs = (0..=terms.side() - cells.len()).map(|start| DigitSet(lowest_run.0 << start));
    narrow_to_sets(cells, runs)
}

fn fit_renban(Trail { digits, max_length, .. }: &Trail) -> Fit {
    let set = digits.iter().fold(0u32, |set, digit| set | 1 << digit);
    let span = (set.ilog2() - set.trailing_zeros() + 1) as usize;
    Fit::of(span <= *max_length && set.count_ones() as usize == digits.len(), span == digits.len())
}
