//! How far a classic 9x9 gets by hidden singles in boxes alone, which is what makes a puzzle easy.

use crate::sudoku::{Candidate, Cell, CellSet, Digit};

const BAND: u32 = 0o777_777_777;
const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_BOX: u32 = 0o007_007_007;

/// For each band and digit, a bit for each empty cell that may take the digit.
#[derive(Clone, Copy)]
pub(super) struct BoxSingles {
    places: [[u32; 9]; 3],
    /// For each band.
    filled: [u32; 3],
}

impl BoxSingles {
    pub fn of(clues: impl Iterator<Item = (Cell, Digit)>) -> Self {
        let mut position = Self { places: [[BAND; 9]; 3], filled: [0; 3] };
        for (cell, digit) in clues {
            position.place(cell.index() / 27, digit.index(), cell.index() % 27);
        }
        position.finished()
    }

    pub fn with(mut self, Candidate { cell, digit }: Candidate) -> Self {
        self.place(cell.index() / 27, digit.index(), cell.index() % 27);
        self.finished()
    }

    /// The candidates beyond one a cell.
    pub fn doubt(&self) -> usize {
        let candidates = self.places.as_flattened().iter().chain(&self.filled);
        (candidates.map(|cells| cells.count_ones()).sum::<u32>() as usize).saturating_sub(81)
    }

    pub fn filled(&self) -> CellSet {
        CellSet::from_low_bits(
            self.filled.iter().rev().fold(0, |cells, &band| cells << 27 | u128::from(band)),
        )
    }

    fn place(&mut self, band: usize, digit: usize, bit: usize) {
        self.places[band].iter_mut().for_each(|cells| *cells &= !(1 << bit));
        self.places.iter_mut().for_each(|band| band[digit] &= !(FIRST_COLUMN << (bit % 9)));
        self.places[band][digit] &= !(FIRST_ROW << (bit / 9 * 9) | FIRST_BOX << (bit % 9 / 3 * 3));
        self.filled[band] |= 1 << bit;
    }

    fn finished(mut self) -> Self {
        loop {
            let filled = self.filled;
            for band in 0..3 {
                for digit in 0..9 {
                    for first_column in [0, 3, 6] {
                        let in_box = self.places[band][digit] & FIRST_BOX << first_column;
                        if in_box.is_power_of_two() {
                            self.place(band, digit, in_box.trailing_zeros() as usize);
                        }
                    }
                }
            }
            if self.filled == filled {
                return self;
            }
        }
    }
}
