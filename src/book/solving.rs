//! Solving the user's grids, and saying what is wrong with one.

use rayon::prelude::*;

use crate::base::{Message, Monitor, Result, Setting, go_on, message};
use crate::formats::Unsolved;
use crate::settings::Layer;
use crate::solve::{Backend, Solutions};
use crate::sudoku::{Kind, Shape};

/// Enough classic grids to keep the vector lanes full.
const CLASSIC_AT_ONCE: usize = 512;

/// On the current thread pool.
pub(super) fn solve_each(grids: &[&Unsolved], monitor: &dyn Monitor) -> Result<Vec<Solutions>> {
    // Any other grid may be slow, and a stop must not wait for many.
    let most = if grids.iter().all(|grid| grid.rules.kind == Kind::CLASSIC) { CLASSIC_AT_ONCE } else { 1 };
    let share = grids.len().div_ceil(rayon::current_num_threads()).clamp(1, most);
    let solved: Result<Vec<_>> =
        grids.par_chunks(share).map(|grids| go_on(monitor).map(|()| solve_together(grids))).collect();
    Ok(solved?.into_iter().flatten().collect())
}

/// The grids have the same rules.
fn solve_together(grids: &[&Unsolved]) -> Vec<Solutions> {
    let Some(first) = grids.first() else { return Vec::new() };
    let shape = Shape::new(first.rules.clone());
    Backend::fastest().solve_all(&Vec::from_iter(grids.iter().map(|grid| (&shape, &grid.givens))))
}

/// Which givens break the rules, if any do.
pub(super) fn clash_of(grid: &Unsolved) -> Option<Message> {
    let (first, second) = Shape::new(grid.rules.clone()).clash(&grid.givens)?;
    let side = grid.rules.kind.extent();
    let [(row1, column1), (row2, column2)] =
        [first, second].map(|cell| (cell.row(side) + 1, cell.column(side) + 1));
    Some(message!("vetting.clash", row1, column1, row2, column2, digit = grid.givens[first]?.to_string()))
}

/// Why the grid is not of the size or variant that the settings name, if it is not.
pub(super) fn mismatch(settings: &Layer, grid: &Unsolved) -> Option<Message> {
    let kind = grid.rules.kind;
    let setting = if settings.size.is_some_and(|size| size != kind.size()) {
        Setting::Size
    } else if settings.variant.is_some_and(|variant| variant != kind.variant()) {
        Setting::Variant
    } else {
        return None;
    };
    Some(message!("vetting.other-kind", size = kind.size(), variant = kind.variant(), setting))
}
