//! Tracks the unfilled part of a cage while a killer is solved.

use super::failed_searches::FailedSearches;
use crate::sudoku::{Cage, Candidate, Cell, CellSet, Grid, Shape};

#[derive(Clone)]
pub(super) struct OpenCage {
    /// The cage's empty cells.
    pub cells: u128,
    /// The sum that the empty cells must make.
    pub sum: usize,
    /// The blocks, rows and columns that the empty cells lie in, with a bit for each.
    pub houses: u32,
    pub failed_searches: FailedSearches,
}

impl OpenCage {
    pub fn new(cage: &Cage, shape: &Shape, grid: &Grid) -> Self {
        let cells = cage.cells.low_bits();
        let mut open = Self {
            cells,
            sum: cage.sum,
            houses: houses_of(cells, shape),
            failed_searches: FailedSearches::default(),
        };
        for (cell, digit) in cage.cells.iter().filter_map(|cell| Some((cell, grid[cell]?))) {
            open.write(Candidate { cell, digit }, shape);
        }
        open
    }

    pub fn is_open(&self) -> bool {
        self.cells != 0
    }

    #[inline]
    pub fn write(&mut self, Candidate { cell, digit }: Candidate, shape: &Shape) {
        if self.cells & bit_of(cell) != 0 {
            self.cells &= !bit_of(cell);
            self.sum = self.sum.saturating_sub(digit.value());
            self.houses = houses_of(self.cells, shape);
        }
    }
}

/// Only of use where there are cages, whose grids have fewer than 128 cells.
pub(super) fn bit_of(cell: Cell) -> u128 {
    1u128.wrapping_shl(cell.index() as u32)
}

fn houses_of(cells: u128, shape: &Shape) -> u32 {
    CellSet::from_low_bits(cells)
        .iter()
        .fold(0, |houses, cell| houses | shape.houses_of(cell).low_bits() as u32)
}
