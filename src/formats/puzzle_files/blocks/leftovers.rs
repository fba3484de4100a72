//! Reports the cells of a table that belong to no grid.

use std::collections::BTreeSet;

use super::sheet::{Content, Place, Sheet};
use crate::base::message;
use crate::formats::puzzle_files::Reading;
use crate::puzzle::sudoku::Grid;

/// Cells that are left over belong together if they are at most so many rows, or thrice the columns, apart.
const REACH: usize = 3;

/// Returns a fault for each cell that sticks out of a grid's side, and for each group of cells that is large
/// enough to be a damaged grid. Any other number is a note.
pub(super) fn leftovers(sheet: &Sheet) -> Vec<(Place, Reading<Grid>)> {
    let is_left = |content: &Content| matches!(content, Content::Symbol(_) | Content::Figures);
    let mut left =
        BTreeSet::from_iter(sheet.cells.iter().filter(|(_, it)| is_left(it)).map(|(&place, _)| place));
    let is_symbol = |place: &Place| matches!(sheet.cells[place], Content::Symbol(_));
    let is_digit = |place: &&Place| matches!(sheet.cells[place], Content::Symbol(it) if it.is_filled());
    let is_taken = |row, column| sheet.cells.get(&(row, column)) == Some(&Content::Taken);
    let mut faults = Vec::new();
    while let Some(first) = left.pop_first() {
        let group = take_group(first, &mut left);
        let symbols = Vec::from_iter(group.iter().copied().filter(is_symbol));
        let digits = group.iter().filter(is_digit).count();
        // One number above or below a grid is its title.
        let sticks_out = |&&(row, column): &&Place| {
            is_taken(row, column.wrapping_sub(1))
                || is_taken(row, column + 1)
                || symbols.len() > 1 && (is_taken(row.wrapping_sub(1), column) || is_taken(row + 1, column))
        };
        if digits >= 12 || digits >= 3 && group.iter().any(|it| it.1 != first.1) {
            let last = group.iter().copied().max().unwrap_or(first);
            let [from, to] = [first, last].map(|place| sheet.address(place));
            faults.push((first, Err(message!("cells.no-square", from, to))));
        } else if let Some(&stray) = symbols.iter().find(sticks_out) {
            faults.push((stray, Err(message!("cells.outside-grid", cell = sheet.address(stray)))));
        }
    }
    faults
}

/// Takes out all the places that can be reached from the first in short steps.
fn take_group(first: Place, places: &mut BTreeSet<Place>) -> Vec<Place> {
    let mut group = vec![first];
    let mut next = 0;
    while let Some(&(row, column)) = group.get(next) {
        let (left, right) = (column.saturating_sub(3 * REACH), column + 3 * REACH);
        for row in row.saturating_sub(REACH)..=row + REACH {
            group.extend(places.extract_if((row, left)..=(row, right), |_| true));
        }
        next += 1;
    }
    group
}
