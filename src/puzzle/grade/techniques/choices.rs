//! Searches for a few cells, digits or lines that have few enough candidates or places between them. Subsets,
//! fish, wings and the uniqueness techniques share this search.

use crate::puzzle::grade::Candidates;
use crate::puzzle::sudoku::{Digit, HouseId};

/// A set of bits for each cell of a house, each digit or each line.
pub(super) type Sets = [u32; Digit::MAX_COUNT];

/// How many sets to choose, and how many bits they may have between them.
#[derive(Clone, Copy)]
pub(super) struct ChoiceSize {
    pub sets: usize,
    pub max_bits: usize,
}

/// Tries each choice of this size from those `sets` whose bits are in `among`. `visit` gets the chosen
/// indices as bits, and the union of their sets. The first `Some` that it returns ends the search.
pub(super) fn find_choice<T>(
    sets: &[u32],
    among: u32,
    size: ChoiceSize,
    visit: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    extend_choice(sets, among, size, 0, 0, visit)
}

fn extend_choice<T>(
    sets: &[u32],
    mut among: u32,
    wanted: ChoiceSize,
    chosen: u32,
    union: u32,
    visit: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    if wanted.sets == 0 {
        return visit(chosen, union);
    }
    let rest = ChoiceSize { sets: wanted.sets - 1, ..wanted };
    while among != 0 {
        let index = among.trailing_zeros() as usize;
        among &= among - 1;
        let grown = union | sets[index];
        if has_at_most(grown, wanted.max_bits)
            && let Some(answer) = extend_choice(sets, among, rest, chosen | 1 << index, grown, visit)
        {
            return Some(answer);
        }
    }
    None
}

/// Returns whether at most `bits` bits are set. For few bits this is quicker than counting them, which the
/// oldest x86 processors have no instruction for.
#[inline]
fn has_at_most(set: u32, bits: usize) -> bool {
    (0..bits).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Tries each choice of `count` sets whose union has at most `count` bits. Sets of fewer than two bits are
/// skipped.
#[inline]
pub(super) fn find_locked_set<T>(
    sets: &[u32],
    count: usize,
    mut visit: impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    let mut among = 0;
    for (index, &set) in sets.iter().enumerate() {
        among |= u32::from(!has_at_most(set, 1) & has_at_most(set, count)) << index;
    }
    if has_at_most(among, count - 1) {
        return None;
    }
    find_choice(sets, among, ChoiceSize { sets: count, max_bits: count }, &mut visit)
}

/// Returns the candidates of a house's cells, by position.
pub(super) fn candidates_by_position(board: &Candidates, house: HouseId) -> Sets {
    let mut candidates = Sets::default();
    for (digits, &cell) in candidates.iter_mut().zip(&board.shape.houses()[house].cells) {
        *digits = board.candidates(cell).0;
    }
    candidates
}
