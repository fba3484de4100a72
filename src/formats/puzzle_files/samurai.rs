//! Reads a samurai's cells in each of the ways in which files list them.

use super::{Found, Reading, Unsolved};
use crate::base::message;
use crate::puzzle::sudoku::{Cell, Digit, Grid, Topology};

const SAMURAI: Topology = Topology::Samurai;
/// The number of rows, and of columns, of the whole board.
pub(super) const EXTENT: usize = 21;

/// Returns whether so many cells make a samurai: as its five grids, as its board, or as its board without the gaps.
pub(super) fn is_cell_count(count: usize) -> bool {
    [SAMURAI.listed_count(), EXTENT * EXTENT, SAMURAI.cell_count()].contains(&count)
}

/// Places the cells of any of the three forms on the board.
pub(super) fn grid_of(digits: Vec<Option<Digit>>) -> Reading<Grid> {
    if digits.len() == SAMURAI.listed_count() {
        return Grid::from_listed(digits).ok_or_else(|| message!("cells.samurai-disagrees"));
    }
    let mut grid = Grid::empty(EXTENT);
    let has_gaps = digits.len() > SAMURAI.cell_count();
    let places = Cell::all(EXTENT).filter(|&cell| has_gaps || SAMURAI.cells().contains(cell));
    for (cell, digit) in places.zip(digits) {
        grid[cell] = digit;
    }
    if grid.filled().is_within(SAMURAI.cells()) { Ok(grid) } else { Err(message!("cells.samurai-gaps")) }
}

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
    SAMURAI.cells().contains(Cell::new(row, column, EXTENT))
}

/// Joins each five 9x9 grids into a samurai. Only the user can say that a file is meant so.
pub(super) fn join_in_fives(found: Vec<Found>) -> Vec<Found> {
    let is_part = |found: &Found| found.grid.as_ref().is_ok_and(|it| it.givens.extent() == SAMURAI.side());
    let mut joined = Vec::new();
    for run in found.chunk_by(|a, b| is_part(a) && is_part(b)) {
        if is_part(&run[0]) {
            let fives = run.chunks(SAMURAI.corners().len());
            joined.extend(fives.map(|parts| Found { line: parts[0].line, grid: join(parts) }));
        } else {
            joined.extend_from_slice(run);
        }
    }
    joined
}

fn join(parts: &[Found]) -> Reading<Unsolved> {
    let grids = Vec::from_iter(parts.iter().flat_map(|part| &part.grid));
    if grids.len() < SAMURAI.corners().len() {
        return Err(message!("cells.samurai-incomplete", count = grids.len()));
    }
    let listed = grids.iter().flat_map(|grid| grid.givens.cells()).copied().collect();
    let variant = grids.iter().flat_map(|grid| grid.rules.kind.variant().iter()).collect();
    Unsolved::plain(grid_of(listed)?, variant)
}
