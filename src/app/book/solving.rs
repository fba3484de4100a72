//! Solves the user's grids, and describes what is wrong with one.

use rayon::prelude::*;

use crate::app::settings::Layer;
use crate::base::{Message, Monitor, Result, Setting, check_cancelled, message};
use crate::formats::puzzle_files::Unsolved;
use crate::puzzle::solve::{Backend, Solutions};
use crate::puzzle::sudoku::{Kind, Shape};

/// The number of classic grids in one batch, which is enough to keep the vector lanes full.
const CLASSIC_BATCH_SIZE: usize = 512;

/// Solves the grids on the current thread pool.
pub(super) fn solve_each(grids: &[&Unsolved], monitor: &dyn Monitor) -> Result<Vec<Solutions>> {
    // Any other grid may be slow, and a stop must not wait for many.
    let max_batch =
        if grids.iter().all(|grid| grid.rules.kind == Kind::CLASSIC) { CLASSIC_BATCH_SIZE } else { 1 };
    let batch_size = grids.len().div_ceil(rayon::current_num_threads()).clamp(1, max_batch);
    let solved: Result<Vec<_>> = grids
        .par_chunks(batch_size)
        .map(|grids| check_cancelled(monitor).map(|()| solve_batch(grids)))
        .collect();
    Ok(solved?.into_iter().flatten().collect())
}

/// Solves grids that all have the same rules.
fn solve_batch(grids: &[&Unsolved]) -> Vec<Solutions> {
    let Some(first) = grids.first() else { return Vec::new() };
    let shape = Shape::new(first.rules.clone());
    Backend::fastest().solve_all(&Vec::from_iter(grids.iter().map(|grid| (&shape, &grid.givens))))
}

/// Names two givens that break the rules, if there are any.
pub(super) fn describe_clash(grid: &Unsolved) -> Option<Message> {
    let (first, second) = Shape::new(grid.rules.clone()).clash(&grid.givens)?;
    let side = grid.rules.kind.extent();
    let [(row1, column1), (row2, column2)] =
        [first, second].map(|cell| (cell.row(side) + 1, cell.column(side) + 1));
    Some(message!("vetting.clash", row1, column1, row2, column2, digit = grid.givens[first]?.to_string()))
}

/// Returns a fault if the grid is not of the size or the variant that the settings name.
pub(super) fn describe_mismatch(settings: &Layer, grid: &Unsolved) -> Option<Message> {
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
