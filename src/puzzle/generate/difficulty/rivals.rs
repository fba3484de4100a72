//! Keeps the other solutions that the solver has found for a draft. After a small change one of them often still
//! fits, which shows without a search that the draft has several solutions.

use crate::puzzle::sudoku::{CellSet, Grid, Shape};

const MAX_RIVALS: usize = 128;

/// Full grids that fit the houses of one draft, but are not its solution. The last is the most recently used.
#[derive(Default)]
pub(super) struct Rivals(Vec<Rival>);

struct Rival {
    grid: Grid,
    /// The cells in which it differs from the solution.
    differences: CellSet,
}

impl Rivals {
    pub const NONE: Self = Self(Vec::new());

    pub fn add(&mut self, grid: Grid, solution: &Grid) {
        if self.0.len() == MAX_RIVALS {
            self.0.remove(0);
        }
        let differences = grid.digits().filter(|&(cell, digit)| solution[cell] != Some(digit));
        self.0.push(Rival { differences: differences.map(|(cell, _)| cell).collect(), grid });
    }

    /// Returns whether one of them agrees with the solution in the `clues`, and obeys the shape's cages and marks.
    pub fn has_one_for(&mut self, shape: &Shape, clues: CellSet) -> bool {
        let fits = |Rival { grid, differences }: &Rival| {
            let bits = differences.low_bits();
            !differences.intersects(clues)
                && shape.constraints().iter().all(|it| it.bits & bits == 0 || it.allows(grid))
                && shape.cages().all(|cage| cage.is_met_by(grid))
                && shape.clash(grid).is_none()
        };
        self.0.iter().rposition(fits).inspect(|&at| self.0[at..].rotate_left(1)).is_some()
    }
}
