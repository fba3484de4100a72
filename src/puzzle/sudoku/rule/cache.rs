//! Remembers what the slower rules made of some candidates. A search asks the same questions again and again,
//! since each of its changes leaves most marks as they were.

use std::cell::RefCell;

use super::terms::{Terms, WholeRule};
use crate::puzzle::sudoku::DigitSet;

/// Marks stand only on grids with at most nine digits.
const BITS_PER_CELL: usize = 9;
/// The candidates of this many cells fit in one number, and leave room for a rule's certain digits.
const MAX_CELLS: usize = u128::BITS as usize / BITS_PER_CELL - 1;
/// A rule that costs less than this is quicker to apply than to look up.
const MIN_COST: usize = 100;
const SLOT_BITS: u32 = 13;

#[derive(Clone, Copy)]
struct Entry {
    rule: &'static WholeRule,
    terms: Terms,
    question: u128,
    /// The certain digits and the narrowed candidates. It is 0 if the cells cannot be filled.
    answer: u128,
}

thread_local! {
    /// Each question has one slot, and takes it over from any other.
    static ENTRIES: RefCell<Box<[Option<Entry>]>> = RefCell::new(vec![None; 1 << SLOT_BITS].into());
}

/// Gives the same result as the rule's own `narrow`.
#[inline]
pub(crate) fn narrow_cached(
    rule: &'static WholeRule,
    cells: &mut [DigitSet],
    terms: &Terms,
) -> Option<DigitSet> {
    if rule.cost < MIN_COST || cells.len() > MAX_CELLS {
        return (rule.narrow)(cells, terms);
    }
    // The leading 1 keeps apart the questions about different numbers of cells.
    let question = pack(DigitSet(1), cells);
    let mut answer = ENTRIES.with_borrow_mut(|entries| match &mut entries[slot_of(question, terms)] {
        Some(entry)
            if entry.question == question && entry.terms == *terms && std::ptr::eq(entry.rule, rule) =>
        {
            entry.answer
        }
        slot => {
            let answer = (rule.narrow)(cells, terms).map_or(0, |certain| pack(certain, cells));
            slot.insert(Entry { rule, terms: *terms, question, answer }).answer
        }
    });
    if answer == 0 {
        return None;
    }
    for digits in cells.iter_mut().rev() {
        *digits = DigitSet(answer as u32) & DigitSet::all(BITS_PER_CELL);
        answer >>= BITS_PER_CELL;
    }
    Some(DigitSet(answer as u32))
}

fn pack(first: DigitSet, cells: &[DigitSet]) -> u128 {
    cells.iter().fold(first.0.into(), |packed, digits| packed << BITS_PER_CELL | u128::from(digits.0))
}

fn slot_of(question: u128, terms: &Terms) -> usize {
    const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
    let parts = [terms.number() as u64, (question >> 64) as u64, question as u64];
    let hash = parts.into_iter().fold(0u64, |hash, part| (hash.rotate_left(26) ^ part).wrapping_mul(MIXER));
    (hash >> (u64::BITS - SLOT_BITS)) as usize
}
