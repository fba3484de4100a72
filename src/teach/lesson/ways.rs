//! Every way to fill the empty cells of a cage or a mark from their candidates.

use super::example::Example;
use crate::sudoku::{Cell, CellSet, Digit, Grid};

impl Example<'_> {
    pub fn open_cells(&self) -> CellSet {
        self.step.cells & self.marks.empty()
    }

    /// Lists every way to fill the open cells of the step's cage or mark from their candidates. Each way has a
    /// digit for each cell, in reading order. A stored position has only a few.
    pub fn ways(&self) -> Vec<Vec<Digit>> {
        let mut ways = Vec::new();
        self.extend(&Vec::from_iter(self.open_cells().iter()), &mut self.marks.grid().clone(), &mut ways);
        ways
    }

    fn extend(&self, cells: &[Cell], grid: &mut Grid, ways: &mut Vec<Vec<Digit>>) {
        let shape = self.marks.shape;
        let Some((&cell, rest)) = cells.split_first() else {
            let way = Vec::from_iter(self.open_cells().iter().filter_map(|cell| grid[cell]));
            let holds = match self.step.constraint {
                Some(id) => shape.constraints()[id].allows(grid),
                None => way.iter().map(|digit| digit.value()).sum::<usize>() == self.step.sum,
            };
            return ways.extend(holds.then_some(way));
        };
        let seen = (shape.peers(cell) & self.step.cells).iter().filter_map(|peer| grid[peer]).collect();
        for digit in (self.marks.candidates(cell) - seen).iter() {
            grid[cell] = Some(digit);
            self.extend(rest, grid, ways);
        }
        grid[cell] = None;
    }
}
