//! Tells where the gaps lie in a samurai's rows.

use crate::puzzle::sudoku::{Cell, Topology, Variant};

/// The number of rows, and of columns, of the whole board.
pub(super) const EXTENT: usize = 21;

/// Returns the number of cells in a row, not counting its gaps.
pub(super) fn row_width(row: usize) -> usize {
    (0..EXTENT).filter(|&column| is_on_board(row, column)).count()
}

/// Puts the gaps back into a row that was written without them.
pub(super) fn with_gaps<T: Copy>(row: usize, cells: Vec<T>, gap: T) -> Vec<T> {
    let mut cells = cells.into_iter();
    let symbol = |column| is_on_board(row, column).then(|| cells.next()).flatten().unwrap_or(gap);
    (0..EXTENT).map(symbol).collect()
}

pub(super) fn is_on_board(row: usize, column: usize) -> bool {
    Topology::of_board(Variant::Samurai).is_some_and(|it| it.cells().contains(Cell::new(row, column, EXTENT)))
}
