//! Reads and writes cells and values as f-puzzles writes them: `R1C1`, and numbers that may be strings.

use serde_json::Value;

use crate::base::{message, quoted};
use crate::formats::puzzle_files::Reading;
use crate::puzzle::sudoku::{Cell, CellSet, Size, Variant};

/// The directions in which a little killer's arrow can point, as rows down and columns to the right.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UL", (-1, -1)), ("UR", (-1, 1))];

pub(super) fn name_of(cell: Cell, side: usize) -> String {
    format!("R{}C{}", cell.row(side) + 1, cell.column(side) + 1)
}

/// Parses a name such as `R1C1` into its row and column, counted from 1. Either may lie outside the grid.
pub(super) fn place_of(name: &Value) -> Option<(usize, usize)> {
    let (row, column) = name.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    row.parse().ok().zip(column.parse().ok())
}

pub(super) fn cell_of(name: &Value, side: usize) -> Reading<Cell> {
    match place_of(name) {
        Some((row, column)) if [row, column].iter().all(|line| (1..=side).contains(line)) => {
            Ok(Cell::new(row - 1, column - 1, side))
        }
        _ => Err(message!("fpuzzles.not-a-cell", name = quoted(&text_of(name)))),
    }
}

pub(super) fn cells_of(names: &Value, side: usize) -> Reading<Vec<Cell>> {
    items(names).iter().map(|name| cell_of(name, side)).collect()
}

/// Returns a list's items. Any other value counts as a list of one, so that it is never ignored.
pub(super) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        _ if is_empty(value) => &[],
        _ => std::slice::from_ref(value),
    }
}

pub(super) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

pub(super) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into())
}

/// Parses a whole number, or returns `None` if the value is empty.
pub(super) fn number_of(value: &Value) -> Reading<Option<usize>> {
    if is_empty(value) {
        return Ok(None);
    }
    let text = text_of(value);
    text.trim_end_matches(".0")
        .parse()
        .map(Some)
        .map_err(|_| message!("fpuzzles.not-a-number", text = quoted(&text)))
}

/// Returns the region that a cell has unless it names another.
pub(super) fn box_of(cell: Cell, size: Size) -> usize {
    let (height, width) = size.box_shape();
    cell.row(size.side()) / height * height + cell.column(size.side()) / width
}

/// Returns the shaded areas of a variant, which f-puzzles lists as extra regions.
pub(super) fn areas(variant: Variant) -> impl Iterator<Item = CellSet> + Clone {
    variant.areas().iter().map(|area| area.iter().copied().map(Cell::at).collect())
}
