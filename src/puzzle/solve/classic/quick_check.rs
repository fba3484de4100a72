//! Decides without a search whether a puzzle needs a clue, in the cases where that is easy.
//!
//! The clue is redundant if a naked or hidden single brings its digit back. It is needed if the solution has
//! a *swap* through its cell that touches no other clue: two digits, or two lines of a band or a stack, trade
//! places in some cells, and another solution results.

use crate::puzzle::solve::Verdict;
use crate::puzzle::sudoku::{Cell, Digit, Grid, bits};

const NINE_BITS: u32 = 0o777;
/// Houses are numbered with the rows first, then the columns, and then the boxes.
const FIRST_COLUMN: usize = 9;
const FIRST_BOX: usize = 18;

/// Nine bit sets, padded to twelve so that the compiler can process four at once.
type BitSets = [u32; 12];

/// A cell's row, column and box, and its position in each as a bit.
struct Address {
    houses: [u8; 3],
    positions: [u16; 3],
    house_bits: u32,
}

static ADDRESSES: [Address; 81] = {
    let mut addresses = [const { Address { houses: [0; 3], positions: [0; 3], house_bits: 0 } }; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let block = FIRST_BOX + row / 3 * 3 + column / 3;
        addresses[cell] = Address {
            houses: [row as u8, (FIRST_COLUMN + column) as u8, block as u8],
            positions: [1 << column, 1 << row, 1 << (row % 3 * 3 + column % 3)],
            house_bits: 1 << row | 1 << (FIRST_COLUMN + column) | 1 << block,
        };
        cell += 1;
    }
    addresses
};

/// A solution and its clues, indexed by house.
pub(super) struct QuickCheck {
    digits: [u8; 81],
    /// For each digit, the houses of its cell in each row.
    houses_by_row: [BitSets; 9],
    /// For each row and then each column, its digits in order, each as a bit.
    lines: [BitSets; FIRST_BOX],
    clues: u128,
    /// For each house, the digits of its clues, and their positions. The unused entries avoid bounds checks.
    clue_digits: [u16; 32],
    clue_positions: [u16; 32],
    /// For each digit, the houses in which it is a clue.
    clue_houses: [u32; 16],
}

impl QuickCheck {
    pub fn new(solution: &Grid) -> Self {
        let mut quick_check = Self {
            digits: [0; 81],
            houses_by_row: Default::default(),
            lines: Default::default(),
            clues: (1 << 81) - 1,
            clue_digits: [NINE_BITS as u16; _],
            clue_positions: [NINE_BITS as u16; _],
            clue_houses: [(1 << 27) - 1; _],
        };
        for (row, cells) in (0..9).zip(solution.cells().as_chunks::<9>().0) {
            for (column, digit) in cells.iter().enumerate() {
                let digit = digit.map_or(0, Digit::index);
                quick_check.digits[9 * row + column] = digit as u8;
                quick_check.houses_by_row[digit][row] = ADDRESSES[9 * row + column].house_bits;
                quick_check.lines[row][column] = 1 << digit;
                quick_check.lines[FIRST_COLUMN + column][row] = 1 << digit;
            }
        }
        quick_check
    }

    /// Returns the verdict on the clue that was in `removed`, given the other clues, or `None` if that takes
    /// a search.
    #[inline]
    pub fn verdict(&mut self, clues: u128, removed: Cell) -> Option<Verdict> {
        self.update_clues(clues);
        let address = &ADDRESSES[removed.index()];
        let digit = usize::from(self.digits[removed.index()]);
        let seen =
            address.houses.iter().fold(0, |seen, &house| seen | self.clue_digits[usize::from(house) % 32]);
        let rivals = NINE_BITS & !u32::from(seen) & !(1 << digit);
        if (rivals == 0) | self.is_hidden_single(address, digit) {
            return Some(Verdict::Redundant);
        }
        (self.swaps_digits(address, digit, rivals) || self.swaps_lines(address)).then_some(Verdict::Needed)
    }

    /// Updates the tables for the clues that were added or removed since the last call.
    #[inline]
    fn update_clues(&mut self, clues: u128) {
        let mut changed = std::mem::replace(&mut self.clues, clues) ^ clues;
        while changed != 0 {
            let cell = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let Address { houses, positions, house_bits } = &ADDRESSES[cell];
            let digit = usize::from(self.digits[cell]) % 16;
            for (&house, position) in houses.iter().zip(positions) {
                self.clue_digits[usize::from(house) % 32] ^= 1 << digit;
                self.clue_positions[usize::from(house) % 32] ^= position;
            }
            self.clue_houses[digit] ^= house_bits;
        }
    }

    #[inline]
    fn is_hidden_single(&self, address: &Address, digit: usize) -> bool {
        /// Maps three bits to nine, by repeating each bit three times.
        const TRIPLED: [u32; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
        let block = usize::from(address.houses[2]) - FIRST_BOX;
        let (band, stack) = (block / 3, block % 3);
        let rows = self.clue_houses[digit % 16];
        let columns = rows >> FIRST_COLUMN;
        let boxes = rows >> FIRST_BOX;
        let barred = [
            columns | TRIPLED[(boxes >> (3 * band)) as usize % 8],
            rows | ((boxes >> stack & 0o111) * 7),
            TRIPLED[(rows >> (3 * band)) as usize % 8] | ((columns >> (3 * stack) & 7) * 0o111),
        ];
        (0..3).fold(false, |is_hidden, nth| {
            let filled = self.clue_positions[usize::from(address.houses[nth]) % 32] | address.positions[nth];
            is_hidden | ((barred[nth] | u32::from(filled)) & NINE_BITS == NINE_BITS)
        })
    }

    /// Returns whether the cell's digit can be swapped with one of `rivals` without touching a clue.
    fn swaps_digits(&self, address: &Address, digit: usize, rivals: u32) -> bool {
        bits(rivals).any(|rival| {
            let barred = self.clue_houses[digit] | self.clue_houses[rival];
            has_free_swap(
                &self.houses_by_row[digit],
                &self.houses_by_row[rival],
                address.houses[0].into(),
                barred,
            )
        })
    }

    /// Returns whether part of the cell's row or column can be swapped with a parallel line without touching
    /// a clue.
    fn swaps_lines(&self, address: &Address) -> bool {
        let [row, column, _] = address.houses.map(usize::from);
        [(row, column - FIRST_COLUMN), (column, row)].into_iter().any(|(line, position)| {
            [1, 2].map(|step| line / 3 * 3 + (line + step) % 3).into_iter().any(|other| {
                let barred = self.clue_digits[line] | self.clue_digits[other];
                has_free_swap(&self.lines[line], &self.lines[other], position, barred.into())
            })
        })
    }
}

/// Returns whether a swap through `start` avoids every `barred` bit. The two lists are paired by index. The
/// swap begins with the pair at `start`, and takes in each pair that shares a bit with it until it stops
/// growing.
#[inline(always)]
fn has_free_swap(these: &BitSets, those: &BitSets, start: usize, barred: u32) -> bool {
    let mut joined = these[start] | those[start];
    while joined & barred == 0 {
        let pairs = these.iter().zip(those).map(|(this, that)| this | that);
        let grown = pairs.fold(0, |grown, pair| grown | if pair & joined != 0 { pair } else { 0 });
        if grown == joined {
            return true;
        }
        joined = grown;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{naive_solutions, puzzles};

    #[test]
    fn the_quick_check_agrees_with_the_naive_solver_and_often_decides() {
        let [mut needed, mut redundant, mut asked] = [0; 3];
        for puzzle in puzzles("count=20 clues=33") {
            let mut quick_check = QuickCheck::new(&puzzle.solution);
            for cell in puzzle.givens.filled().iter() {
                let others = puzzle.givens.filled().without(cell);
                asked += 1;
                let Some(verdict) = quick_check.verdict(others.low_bits(), cell) else { continue };
                let is_unique = naive_solutions(&puzzle.rules, &puzzle.solution.keeping(others)).len() == 1;
                assert_eq!(verdict == Verdict::Redundant, is_unique, "{cell:?} of {}", puzzle.givens);
                *if is_unique { &mut redundant } else { &mut needed } += 1;
            }
        }
        assert!(10 * needed > asked && 20 * redundant > asked, "{needed} and {redundant} of {asked}");
    }
}
