//! Places the cells of overlapping grids on their board.
//!
//! A file lists the grids one by one, or the board's rows with their gaps or without. The number of cells often
//! fits several boards, so the givens decide: on a wrong board they disagree, lie in a gap or clash. If they are too
//! few for that, as a killer's are, the cells stay in the file's order until a variant names the board.

use super::{Found, Reading, Unsolved};
use crate::base::{Argument, Message, message};
use crate::puzzle::sudoku::{Cell, Digit, Grid, Kind, Shape, Size, Topology, Variant};

/// A square grid with so many givens has a digit above 9. Without one, it is a board of 9x9 grids.
const MIN_TELLING_GIVENS: usize = 16;

/// Returns the boards that can be written with so many cells.
fn boards_with(count: usize) -> impl Iterator<Item = Topology> + Clone {
    Topology::boards().filter(move |board| {
        [board.listed_count(), board.extent().pow(2), board.cell_count()].contains(&count)
    })
}

pub(super) fn is_cell_count(count: usize) -> bool {
    count > Size::NINE.cells() && boards_with(count).next().is_some()
}

/// Returns `None` if the board's grids disagree, or if a digit lies in a gap.
fn placed_on(board: Topology, digits: &[Option<Digit>]) -> Option<Grid> {
    if digits.len() == board.extent().pow(2) {
        Some(Grid::on(board, digits.iter().copied())).filter(|grid| grid.filled().is_within(board.cells()))
    } else if digits.len() == board.listed_count() {
        Grid::from_listed(board, digits.iter().copied())
    } else {
        let mut grid = Grid::empty_on(board);
        board.cells().iter().zip(digits).for_each(|(cell, &digit)| grid[cell] = digit);
        Some(grid)
    }
}

/// Returns whether a board has so many rows.
pub(super) fn is_extent(extent: usize) -> bool {
    Topology::boards().any(|board| board.extent() == extent)
}

/// Returns the number of cells in a row of the board, not counting its gaps.
pub(super) fn row_width(board: Topology, row: usize) -> usize {
    let cells = board.cells();
    (0..board.extent()).filter(|&column| cells.contains(Cell::new(row, column, board.extent()))).count()
}

/// Reads a board's rows, each of which may be written with its gaps or without them.
pub(super) fn grid_of_rows(board: Topology, rows: Vec<Vec<Option<Digit>>>) -> Reading<Grid> {
    let (extent, on_board) = (board.extent(), board.cells());
    let mut grid = Grid::empty_on(board);
    for (row, digits) in rows.into_iter().enumerate() {
        let has_gaps = digits.len() == extent;
        let places = (0..extent).map(|column| Cell::new(row, column, extent));
        let cells = places.filter(|&cell| has_gaps || on_board.contains(cell));
        cells.zip(digits).for_each(|(cell, digit)| grid[cell] = digit);
    }
    if grid.filled().is_within(on_board) {
        Ok(grid)
    } else {
        Err(misfit(extent * extent, [board].into_iter()))
    }
}

fn is_sound(grid: &Grid) -> bool {
    let kind = grid.topology().board().and_then(|board| Kind::new(Size::NINE, board).ok());
    kind.is_some_and(|kind| Shape::plain(kind).clash(grid).is_none())
}

fn names(boards: impl Iterator<Item = Topology>) -> Argument {
    Argument::list(boards.filter_map(Topology::board))
}

/// Says why so many cells cannot be placed on any of these boards.
fn misfit(count: usize, boards: impl Iterator<Item = Topology> + Clone) -> Message {
    let has_gaps = boards.clone().any(|board| board.extent().pow(2) == count);
    let boards = names(boards);
    if has_gaps {
        message!("cells.digits-in-gaps", count, boards)
    } else {
        message!("cells.grids-disagree", count, boards)
    }
}

/// Places digits from 1 to 9 on the board that they fit. If they fit several, they are left as they are, for
/// [`settled`]. Returns `None` if they may be a square grid, and do not show that they are anything else.
pub(super) fn grid_of(digits: Vec<Option<Digit>>) -> Option<Reading<Grid>> {
    let count = digits.len();
    let mut grids = Vec::from_iter(boards_with(count).filter_map(|board| placed_on(board, &digits)));
    if grids.len() > 1 {
        grids.retain(is_sound);
    } else if grids.is_empty() && Size::with_cells(count).is_none() {
        return Some(Err(misfit(count, boards_with(count))));
    }
    let only = grids.pop().filter(|_| grids.is_empty());
    match Size::with_cells(count) {
        Some(_) => only.filter(|grid| grid.clue_count() >= MIN_TELLING_GIVENS).map(Ok),
        None => Some(Ok(only.unwrap_or_else(|| digits.into_iter().collect()))),
    }
}

/// Places cells that did not show their board on the one that the file or the user names.
pub(super) fn settled(givens: Grid, named: Option<Variant>) -> Reading<Grid> {
    let count = givens.cells().len();
    if givens.topology().is_overlapping() || !is_cell_count(count) {
        return Ok(givens);
    }
    let board = boards_with(count).find(|board| board.board() == named);
    let has_only_figures = givens.digits().all(|(_, digit)| digit.value() <= Size::NINE.side());
    match board.filter(|_| has_only_figures) {
        Some(board) => placed_on(board, givens.cells()).ok_or_else(|| misfit(count, [board].into_iter())),
        None if Size::with_cells(count).is_some() => Ok(givens),
        None => Err(message!("cells.which-board", count, boards = names(boards_with(count)))),
    }
}

/// Joins 9x9 grids that follow each other into boards. Only the user can say that a file is meant so.
pub(super) fn join_grids(found: Vec<Found>, board: Topology) -> Vec<Found> {
    let is_part = |found: &Found| found.grid.as_ref().is_ok_and(|it| it.givens.topology() == Topology::NINE);
    let mut joined = Vec::new();
    for run in found.chunk_by(|a, b| is_part(a) && is_part(b)) {
        if is_part(&run[0]) {
            let boards = run.chunks(board.corners().len());
            joined.extend(boards.map(|parts| Found { line: parts[0].line, grid: join(parts, board) }));
        } else {
            joined.extend_from_slice(run);
        }
    }
    joined
}

fn join(parts: &[Found], board: Topology) -> Reading<Unsolved> {
    let grids = Vec::from_iter(parts.iter().flat_map(|part| &part.grid));
    let needed = board.corners().len();
    if grids.len() < needed {
        let board = names([board].into_iter());
        return Err(message!("cells.missing-grids", board, count = grids.len(), needed));
    }
    let listed = grids.iter().flat_map(|grid| grid.givens.cells()).copied();
    let givens =
        Grid::from_listed(board, listed).ok_or_else(|| misfit(board.listed_count(), [board].into_iter()))?;
    Unsolved::plain(givens, grids.iter().flat_map(|grid| grid.rules.kind.variant().iter()).collect())
}
