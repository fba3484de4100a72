//! Defines a cell, and a candidate in a cell.

use super::Digit;

/// A place on the board, counted row by row from 0. In these methods, `side` is the board's extent, which
/// is more than a grid's side where grids overlap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Cell(u16);

impl Cell {
    pub const MAX_COUNT: usize = 625;

    pub fn at(index: usize) -> Self {
        debug_assert!(index < Self::MAX_COUNT);
        Self(index as u16)
    }

    pub fn new(row: usize, column: usize, side: usize) -> Self {
        Self::at(row * side + column)
    }

    /// Returns every cell of a grid with this side.
    pub fn all(side: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..side * side).map(Self::at)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self, side: usize) -> usize {
        self.index() / side
    }

    pub fn column(self, side: usize) -> usize {
        self.index() % side
    }

    /// Returns the cells that share an edge with this one.
    pub fn neighbours(self, side: usize) -> impl Iterator<Item = Cell> {
        let row = self.row(side);
        let column = self.column(side);
        [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(move |&(row, column)| row < side && column < side)
            .map(move |(row, column)| Self::new(row, column, side))
    }

    /// Returns the cell that is `down` rows lower and `right` columns further right, if it is on the board.
    pub fn shifted(self, (down, right): (isize, isize), side: usize) -> Option<Cell> {
        let row = self.row(side).checked_add_signed(down)?;
        let column = self.column(side).checked_add_signed(right)?;
        (row < side && column < side).then(|| Self::new(row, column, side))
    }

    /// Returns how many rows, and how many columns, the cells are apart.
    pub fn distance(self, other: Self, side: usize) -> (usize, usize) {
        (self.row(side).abs_diff(other.row(side)), self.column(side).abs_diff(other.column(side)))
    }
}

/// A digit that a cell may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}
