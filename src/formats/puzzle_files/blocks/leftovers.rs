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
pub(super) fn leftovers(sheet: &Sheet) -> Vec<(usize, Reading<Grid>)> {
    let is_left = |content: &Content| matches!(content, Content::Symbol(_) | Content::Figures);
    let mut left =
        BTreeSet::from_iter(sheet.cells.iter().filter(|(_, it)| is_left(it)).map(|(&place, _)| place));
    let mut faults = Vec::new();
    while let Some(first) = left.pop_first() {
        let group = take_group(first, &mut left);
        let symbols = Vec::from_iter(
            group.iter().copied().filter(|place| matches!(sheet.cells[place], Content::Symbol(_))),
        );
        let digits = symbols
            .iter()
            .filter(|place| matches!(sheet.cells[place], Content::Symbol(it) if it.is_filled()))
            .count();
        let is_beside_grid = |&&(row, column): &&Place| {
            [column.wrapping_sub(1), column + 1]
                .iter()
                .any(|&it| sheet.cells.get(&(row, it)) == Some(&Content::Taken))
        };
        let touches_grid = |&&(row, column): &&Place| {
            [row.wrapping_sub(1), row + 1]
                .iter()
                .any(|&it| sheet.cells.get(&(it, column)) == Some(&Content::Taken))
        };
        let is_large = digits >= 12 || digits >= 3 && group.iter().any(|it| it.1 != first.1);
        let last = group.iter().copied().max().unwrap_or(first);
        if is_large {
            let [from, to] = [first, last].map(|place| sheet.address(place));
            faults.push((sheet.number(first.0), Err(message!("cells.no-square", from, to))));
        } else if let Some(&stray) =
            symbols.iter().find(|place| is_beside_grid(place) || symbols.len() > 1 && touches_grid(place))
        {
            let fault = message!("cells.outside-grid", cell = sheet.address(stray));
            faults.push((sheet.number(stray.0), Err(fault)));
        }
    }
    faults
}

/// Takes out all the places that can be reached from the first in short steps.
fn take_group(first: Place, places: &mut BTreeSet<Place>) -> Vec<Place> {
    let mut group = vec![first];
    let mut next = 0;
    while let Some(&(row, column)) = group.get(next) {
        for row in row.saturating_sub(REACH)..=row + REACH {
            group.extend(
                places
                    .extract_if((row, column.saturating_sub(3 * REACH))..=(row, column + 3 * REACH), |_| {
                        true
                    }),
            );
        }
        next += 1;
    }
    group
}
