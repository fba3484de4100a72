//! The candidates of a 9x9 grid as 27 words: one for each digit in each band of three rows.
//!
//! ```text
//! bit   0  1  2 |  3  4  5 |  6  7  8     the band's first row
//!       9 10 11 | 12 13 14 | 15 16 17
//!      18 19 20 | 21 22 23 | 24 25 26
//! ```

use crate::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, bits};

pub(super) const WORDS: usize = 27;
/// Every cell of a band.
pub(super) const BAND: u32 = (1 << 27) - 1;

/// Word `9 * band + digit` has a bit for each cell of the band that may take the digit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Board(pub [u32; WORDS]);

impl Board {
    /// Only the filled cells' digits.
    pub fn of_digits(grid: &Grid) -> Self {
        let mut board = Self::default();
        for (band, cells) in grid.cells().chunks(27).enumerate() {
            for (bit, digit) in cells.iter().enumerate() {
                if let Some(digit) = digit {
                    board.0[9 * band + digit.index()] |= 1 << bit;
                }
            }
        }
        board
    }

    /// The filled cells' digits, and every digit in the other cells.
    pub fn of_puzzle(grid: &Grid) -> Self {
        Self::of_digits(grid).opened_outside(grid.filled())
    }

    /// This board in the clues' cells, and every digit elsewhere.
    #[inline]
    pub fn opened_outside(&self, clues: CellSet) -> Self {
        let clues = clues.low_bits();
        let open = [0, 27, 54].map(|shift| !(clues >> shift) as u32 & BAND);
        Self(std::array::from_fn(|word| self.0[word] | open[word / 9]))
    }

    fn locate(candidate: Candidate) -> (usize, u32) {
        let cell = candidate.cell.index();
        (cell / 27 * 9 + candidate.digit.index(), 1 << (cell % 27))
    }

    /// The candidate that this bit of this word stands for.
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

    /// Strikes the cell's other candidates.
    pub fn place(&mut self, candidate: Candidate) {
        let (word, bit) = Self::locate(candidate);
        let band = word / 9 * 9;
        self.0[band..band + 9].iter_mut().for_each(|cells| *cells &= !bit);
        self.0[word] |= bit;
    }

    pub fn digits_of(&self, cell: Cell) -> DigitSet {
        DigitSet::all(9).iter().filter(|&digit| self.has(Candidate { cell, digit })).collect()
    }

    /// The digits of a solved board.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(9);
        for (word, &cells) in self.0.iter().enumerate() {
            for Candidate { cell, digit } in bits(cells).map(|bit| Self::candidate(word, bit)) {
                grid[cell] = Some(digit);
            }
        }
        grid
    }
}
