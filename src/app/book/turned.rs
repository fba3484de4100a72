//! Recognises puzzles whose boxes lie the other way from ours, such as a 6x6 with boxes of 3 rows by 2 columns.

use rayon::prelude::*;

use crate::app::settings::Settings;
use crate::base::{Message, Monitor, Result, check_cancelled, message};
use crate::formats::puzzle_files::{Found, Unsolved};
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::sudoku::{Cage, Cell, Mark, Rules, Shape};

/// The solver's limit, which is ample for any puzzle that people solve.
const MAX_GUESSES: u32 = 20_000;

fn solutions(grid: &Unsolved) -> Solutions {
    solve::solve_within(&Shape::new(grid.rules.clone()), &grid.givens, MAX_GUESSES)
}

fn has_oblong_boxes(grid: &Unsolved) -> bool {
    let (height, width) = grid.rules.kind.size().box_shape();
    height != width && !grid.rules.kind.variant().has_regions()
}

/// Swaps the grid's rows and columns, which turns the boxes and keeps the diagonals.
fn transposed(grid: &Unsolved) -> Unsolved {
    let side = grid.rules.kind.side();
    let mirrored = |cell: Cell| Cell::new(cell.column(side), cell.row(side), side);
    let cage = |cage: &Cage| Cage::new(cage.sum, cage.cells.iter().map(mirrored).collect());
    let mark =
        |mark: &Mark| Mark { cells: mark.cells.iter().copied().map(mirrored).collect(), ..mark.clone() };
    Unsolved {
        rules: Rules {
            cages: grid.rules.cages.iter().map(cage).collect(),
            marks: grid.rules.marks.iter().map(mark).collect(),
            ..grid.rules.clone()
        },
        givens: Cell::all(side).map(|cell| grid.givens[mirrored(cell)]).collect(),
        about: None,
    }
}

/// Returns the fault and the way out, if the grid has exactly one solution once its boxes are turned.
pub(super) fn describe_turned_boxes(grid: &Unsolved) -> Option<Message> {
    if !has_oblong_boxes(grid) {
        return None;
    }
    let kind = grid.rules.kind;
    let (height, width) = kind.size().box_shape();
    let turned = transposed(grid);
    matches!(solutions(&turned), Solutions::One(_)).then(|| {
        let way_out = if kind.variant().has_cages() {
            message!("vetting.swap-cages")
        } else if kind.variant().has_marks() {
            message!("vetting.swap-marks")
        } else {
            message!("vetting.swapped", cells = turned.givens.to_string())
        };
        message!("vetting.turned-boxes", width, height, way_out)
    })
}

/// Replaces each grid with a fault if it has no solution as it stands, but has one with its boxes turned.
pub(super) fn refuse_turned(found: &mut [Found], settings: &Settings, monitor: &dyn Monitor) -> Result<()> {
    if !found.iter().flat_map(|found| &found.grid).any(has_oblong_boxes) {
        return Ok(());
    }
    let refuse = |found: &mut Found| {
        if let Ok(grid) = &found.grid
            && let Some(fault) = describe_turned_boxes(grid)
            && matches!(solutions(grid), Solutions::None)
        {
            found.grid = Err(fault);
        }
        check_cancelled(monitor)
    };
    settings.files.host.workers(settings.flags.threads)?.install(|| found.par_iter_mut().try_for_each(refuse))
}
