//! Where the cells lie: in one square grid, or in a samurai's five.

use std::sync::LazyLock;

use super::{Cell, CellSet};

const SAMURAI_SIDE: usize = 9;
const SAMURAI_EXTENT: usize = 21;
/// Five grids, less the four boxes that two of them share.
const SAMURAI_CELLS: usize = 5 * 81 - 4 * 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topology {
    /// With its side.
    Square(usize),
    Samurai,
}

impl Topology {
    /// No square grid has a samurai's extent.
    pub fn with_extent(extent: usize) -> Self {
        if extent == SAMURAI_EXTENT { Self::Samurai } else { Self::Square(extent) }
    }

    /// The side of each grid, which is the number of digits.
    pub fn side(self) -> usize {
        match self {
            Self::Square(side) => side,
            Self::Samurai => SAMURAI_SIDE,
        }
    }

    /// The rows, and the columns, of the whole board.
    pub fn extent(self) -> usize {
        match self {
            Self::Square(side) => side,
            Self::Samurai => SAMURAI_EXTENT,
        }
    }

    /// The row and column of each grid's top left cell, in the order that text lists the grids.
    pub fn corners(self) -> &'static [(usize, usize)] {
        match self {
            Self::Square(_) => &[(0, 0)],
            Self::Samurai => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        }
    }

    /// The cells of the grid at this corner, row by row.
    pub fn grid_at(self, (top, left): (usize, usize)) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side * side).map(move |nth| Cell::new(top + nth / side, left + nth % side, self.extent()))
    }

    /// The cells as text lists them: grid by grid, so those of a samurai's shared boxes twice.
    pub fn listed(self) -> impl Iterator<Item = Cell> {
        self.corners().iter().flat_map(move |&corner| self.grid_at(corner))
    }

    pub fn listed_count(self) -> usize {
        self.corners().len() * self.side().pow(2)
    }

    /// The cells that take a digit.
    pub fn cells(self) -> CellSet {
        static SAMURAI: LazyLock<CellSet> = LazyLock::new(|| Topology::Samurai.listed().collect());
        match self {
            Self::Square(side) => CellSet::all(side),
            Self::Samurai => *SAMURAI,
        }
    }

    pub fn cell_count(self) -> usize {
        match self {
            Self::Square(side) => side * side,
            Self::Samurai => SAMURAI_CELLS,
        }
    }
}
