//! A puzzle in the making.

use crate::sudoku::{CellSet, Grid, Orbit, Shape, Symmetry};

/// A solution with a choice of clues.
#[derive(Clone)]
pub(super) struct Draft {
    pub shape: Shape,
    pub solution: Grid,
    pub clues: CellSet,
}

impl Draft {
    pub fn givens(&self) -> Grid {
        self.solution.keeping(self.clues)
    }

    /// The orbits that are not clues.
    pub fn spare_orbits(&self, symmetry: Symmetry) -> Vec<Orbit> {
        symmetry
            .orbits(self.shape.extent())
            .iter()
            .copied()
            .filter(|orbit| !orbit.is_in(self.clues))
            .collect()
    }
}
