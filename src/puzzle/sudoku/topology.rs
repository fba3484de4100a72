//! Says where the cells lie: in one square grid, or in a samurai's five.

use std::sync::LazyLock;

use super::{Cell, CellSet};

const SAMURAI_SIDE: usize = 9;
const SAMURAI_EXTENT: usize = 21;
/// A samurai has five grids, which share four boxes.
const SAMURAI_CELLS: usize = 5 * 81 - 4 * 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topology {
    /// One grid with this side.
    Square(usize),
    Samurai,
}

impl Topology {
    /// Returns the topology of a board with this many rows. No square grid has as many as a samurai.
    pub fn with_extent(extent: usize) -> Self {
        if extent == SAMURAI_EXTENT { Self::Samurai } else { Self::Square(extent) }
    }

    /// Returns the side of each grid, which is the number of digits.
    pub fn side(self) -> usize {
        match self {
            Self::Square(side) => side,
            Self::Samurai => SAMURAI_SIDE,
        }
    }

    /// Returns the number of rows of the whole board, which is also its number of columns.
    pub fn extent(self) -> usize {
        match self {
            Self::Square(side) => side,
            Self::Samurai => SAMURAI_EXTENT,
        }
    }

    /// Returns the row and column of each grid's top left cell, in the order that text lists the grids.
    pub fn corners(self) -> &'static [(usize, usize)] {
        match self {
            Self::Square(_) => &[(0, 0)],
            Self::Samurai => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        }
    }

    /// Returns the cells of the grid at this corner, row by row.
    pub fn grid_at(self, (top, left): (usize, usize)) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side * side).map(move |nth| Cell::new(top + nth / side, left + nth % side, self.extent()))
    }

    /// Returns the cells in text order. That is grid by grid, so the cells of a samurai's shared boxes come
    /// twice.
    pub fn listed(self) -> impl Iterator<Item = Cell> {
        self.corners().iter().flat_map(move |&corner| self.grid_at(corner))
    }

    pub fn listed_count(self) -> usize {
        self.corners().len() * self.side().pow(2)
    }

    /// Returns the cells that take a digit.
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
