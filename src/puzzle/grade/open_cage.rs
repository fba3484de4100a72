//! Tracks the unfilled part of a cage while a killer is solved.

use super::failed_searches::FailedSearches;
use crate::puzzle::sudoku::{Cage, CageCells, Candidate, Grid, HouseSet, Shape};

#[derive(Clone)]
pub(super) struct OpenCage {
    /// The cage's empty cells.
    pub cells: CageCells,
    /// The sum that the empty cells must make.
    pub sum: usize,
    /// The houses that the empty cells lie in.
    pub houses: HouseSet,
    pub failed_searches: FailedSearches,
}

impl OpenCage {
    pub fn new(cage: &Cage, shape: &Shape, grid: &Grid) -> Self {
        let cells = cage.cells.resized();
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
        !self.cells.is_empty()
    }

    #[inline]
    pub fn write(&mut self, Candidate { cell, digit }: Candidate, shape: &Shape) {
        if self.cells.contains(cell) {
            self.cells.remove(cell);
            self.sum = self.sum.saturating_sub(digit.value());
            self.houses = houses_of(self.cells, shape);
        }
    }
}

fn houses_of(cells: CageCells, shape: &Shape) -> HouseSet {
    let mut houses = HouseSet::EMPTY;
    cells.iter().for_each(|cell| houses |= shape.houses_of(cell));
    houses
}
