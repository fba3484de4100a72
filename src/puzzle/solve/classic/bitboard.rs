//! Stores the candidates of a 9x9 grid as 27 words: one for each digit in each band of three rows.
//!
//! ```text
//! bit   0  1  2 |  3  4  5 |  6  7  8     the band's first row
//!       9 10 11 | 12 13 14 | 15 16 17
//!      18 19 20 | 21 22 23 | 24 25 26
//! ```

use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

pub(super) const WORDS: usize = 27;
/// The bits of all the cells of a band.
pub(super) const BAND: u32 = (1 << 27) - 1;

/// Word `9 * band + digit` has a bit for each cell of the band that may take the digit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Bitboard(pub [u32; WORDS]);

impl Bitboard {
    /// Returns a board that has only the filled cells' digits.
    pub fn of_digits(grid: &Grid) -> Self {
        Self::split(grid).0
    }

    /// Returns a board that has the filled cells' digits, and every digit in the other cells.
    pub fn of_puzzle(grid: &Grid) -> Self {
        let (digits, empty) = Self::split(grid);
        Self(std::array::from_fn(|word| digits.0[word] | empty[word / 9]))
    }

    /// Returns a board of the filled cells' digits, and each band's empty cells. A branch on whether a cell
    /// is filled would be mispredicted, so empty cells are collected as if they held a tenth digit.
    fn split(grid: &Grid) -> (Self, [u32; 3]) {
        // Sizes that are powers of two let a remainder stand in for a bounds check, here and in `grid`.
        let mut bands = [[0u32; 16]; 3];
        for (band, cells) in bands.iter_mut().zip(grid.cells().as_chunks::<27>().0) {
            for (bit, digit) in cells.iter().enumerate() {
                band[digit.map_or(0, Digit::value) % 16] |= 1 << bit;
            }
        }
        (Self(std::array::from_fn(|word| bands[word / 9][word % 9 + 1])), bands.map(|band| band[0]))
    }

    /// Returns a board that equals this one in the clues' cells, and allows every digit elsewhere.
    #[inline]
    pub fn opened_outside(&self, clues: CellSet) -> Self {
        let clues = clues.low_bits();
        let open = [0, 27, 54].map(|shift| !(clues >> shift) as u32 & BAND);
        Self(std::array::from_fn(|word| self.0[word] | open[word / 9]))
    }

    /// Returns the index of a candidate's word, and its bit in that word.
    fn locate(candidate: Candidate) -> (usize, u32) {
        let cell = candidate.cell.index();
        (cell / 27 * 9 + candidate.digit.index(), 1 << (cell % 27))
    }

    /// Returns the candidate that this bit of this word stands for.
    pub fn candidate(word: usize, bit: usize) -> Candidate {
        Candidate { cell: Cell::at(word / 9 * 27 + bit), digit: Digit::at(word % 9) }
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        let (word, bit) = Self::locate(candidate);
        self.0[word] & bit != 0
    }

    pub fn strike(&mut self, candidate: Candidate) {
        let (word, bit) = Self::locate(candidate);
        self.0[word] &= !bit;
    }

    /// Places a digit, by removing its cell's other candidates.
    pub fn place(&mut self, candidate: Candidate) {
        let (word, bit) = Self::locate(candidate);
        let band = word / 9 * 9;
        for cells in &mut self.0[band..band + 9] {
            *cells &= !bit;
        }
        self.0[word] |= bit;
    }

    pub fn digits_of(&self, cell: Cell) -> DigitSet {
        DigitSet::all(9).iter().filter(|&digit| self.has(Candidate { cell, digit })).collect()
    }

    /// Returns the digits of a solved board.
    pub fn grid(&self) -> Grid {
        let mut cells = [None; 128];
        for (word, &places) in self.0.iter().enumerate() {
            // A digit has one place in each of a band's rows.
            for row in [0o777, 0o777 << 9, 0o777 << 18] {
                let Candidate { cell, digit } =
                    Self::candidate(word, (places & row).trailing_zeros() as usize);
                cells[cell.index() % 128] = Some(digit);
            }
        }
        cells[..81].iter().copied().collect()
    }

    pub fn candidate_count(&self) -> usize {
        self.0.iter().map(|cells| cells.count_ones()).sum::<u32>() as usize
    }
}
