//! A workbook's sheets as lines of fields parted by tabs, which the readers of text understand.

use std::ops::Range;

use super::table::{Cell, Table};
use super::workbook::MAX_UNPACKED_BYTES;
use crate::base::quoted;

/// Of a run of empty rows or columns. No grid has so many within it.
const MOST_EMPTY: usize = 8;
/// Before the first row or column that holds anything, and after the last: a grid's edge may be empty.
const MARGIN: usize = 1;
/// Begins an empty row, which may be a grid's, as a blank line cannot.
const EMPTY_FIELD: &str = "\"\"";

/// Where a sheet lies in an input's text.
#[derive(Debug, Clone)]
pub(crate) struct SheetLines {
    name: String,
    pub bytes: Range<usize>,
    /// Those of the sheets before it.
    pub lines_before: usize,
    /// For each line, its row's number.
    rows: Vec<usize>,
    /// For each cell that lacks a value, its line in the sheet, and what is wrong.
    pub faults: Vec<(usize, String)>,
}

impl SheetLines {
    /// Such as `sheet "Easy", row 4`, if the input's line is in this sheet.
    pub(super) fn line_name(&self, line: usize) -> Option<String> {
        let row = self.rows.get(line.checked_sub(self.lines_before + 1)?)?;
        Some(format!("sheet {}, row {row}", quoted(&self.name)))
    }
}

pub(super) fn text_of(sheets: &[Table]) -> Option<(String, Vec<SheetLines>)> {
    let mut text = String::new();
    let mut written: Vec<SheetLines> = Vec::new();
    for sheet in sheets {
        let lines_before = written.last().map_or(0, |last| last.lines_before + last.rows.len());
        written.push(write_sheet(sheet, lines_before, &mut text)?);
    }
    Some((text, written))
}

/// For each of the rows or columns in use, which rise, its place once long gaps are shortened; and how many
/// places there are.
fn places(used: &[usize]) -> (Vec<usize>, usize) {
    let mut places = vec![used[0].min(MARGIN)];
    for pair in used.windows(2) {
        places.push(places[places.len() - 1] + (pair[1] - pair[0]).min(MOST_EMPTY + 1));
    }
    let count = places[places.len() - 1] + 1 + MARGIN;
    (places, count)
}

fn write_sheet(sheet: &Table, lines_before: usize, text: &mut String) -> Option<SheetLines> {
    let mut columns: Vec<usize> =
        sheet.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column).collect();
    columns.sort_unstable();
    columns.dedup();
    let (column_places, width) = places(&columns);
    let (row_places, height) = places(&Vec::from_iter(sheet.rows.iter().map(|row| row.number - 1)));
    if text.len().saturating_add(height.saturating_mul(width + EMPTY_FIELD.len())) > MAX_UNPACKED_BYTES {
        return None;
    }
    let start = text.len();
    let empty_row = format!("{EMPTY_FIELD}{}\n", "\t".repeat(width - 1));
    let (mut rows, mut faults) = (Vec::new(), Vec::new());
    for (row, place) in sheet.rows.iter().zip(row_places) {
        let (number, cells) = (row.number, &row.cells);
        for empty in number - (place - rows.len())..number {
            *text += &empty_row;
            rows.push(empty);
        }
        rows.push(number);
        let mut tabs = 0;
        for cell in cells {
            let place = column_places[columns.partition_point(|&column| column < cell.column)];
            text.extend(std::iter::repeat_n('\t', place - tabs));
            tabs = place;
            write_field(cell, cells.len() == 1, text);
        }
        text.extend(std::iter::repeat_n('\t', width - 1 - tabs).chain(['\n']));
        faults.extend(row.formula_error().map(|error| (rows.len(), error)));
    }
    *text += &empty_row;
    rows.push(rows[rows.len() - 1].saturating_add(1));
    Some(SheetLines { name: sheet.sheet.clone()?, bytes: start..text.len(), lines_before, rows, faults })
}

fn write_field(cell: &Cell, is_alone: bool, text: &mut String) {
    let mut field = cell.text.trim().replace(char::is_control, " ");
    if let Some(link) = cell.link.as_ref().filter(|link| **link != field) {
        field = format!("{field} {}", link.replace(char::is_control, " "));
    }
    // A label such as `#1` must not make a comment of the cells beside it.
    if field.contains('"') || !is_alone && field.starts_with(['#', '%', '/', ';']) {
        field = format!("\"{}\"", field.replace('"', "\"\""));
    }
    *text += &field;
}
