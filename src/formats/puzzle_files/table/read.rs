//! Tells whether a table has a header, and reads its cells if it has none.

use super::columns;
use crate::base::{Result, message};
use crate::formats::input::{Row, Table, delimited_rows};
use crate::formats::puzzle_files::conditions::Conditions;
use crate::formats::puzzle_files::findings::Findings;
use crate::formats::puzzle_files::{blocks, text};

/// A header must be among a table's first rows, and a puzzle among the first rows below it.
const MAX_ROWS_ABOVE_HEADER: usize = 20;
const ROWS_BELOW_HEADER: usize = 3;

pub(in crate::formats::puzzle_files) fn read_workbook(
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    for (lines_before, table) in findings.input.sheets() {
        read(table, lines_before, conditions, findings)?;
        if let Some(first) = table.hidden_rows.first() {
            let count = table.hidden_rows.len();
            findings.warn(lines_before + first, message!("puzzle-file.hidden-rows", count));
        }
    }
    Ok(())
}

/// Reads one table. The line of each row is its number plus `lines_before`.
pub(in crate::formats::puzzle_files) fn read(
    table: &Table,
    lines_before: usize,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let start = findings.found.len();
    let rows = &table.rows[..];
    let header = (0..rows.len().min(MAX_ROWS_ABOVE_HEADER)).find(|&index| {
        columns::is_header(&rows[index], &rows[index + 1..rows.len().min(index + 1 + ROWS_BELOW_HEADER)])
    });
    let (above, named) = rows.split_at(header.unwrap_or(rows.len()));

    let mut other_rows = Vec::new();
    for (index, row) in above.iter().enumerate() {
        let before = findings.found.len();
        findings.check(0)?;
        for cell in &row.cells {
            for value in [Some(&cell.text), cell.link.as_ref().filter(|&link| *link != cell.text)]
                .into_iter()
                .flatten()
            {
                text::read_value(lines_before + row.number, value, conditions, findings)?;
            }
        }
        if let Some(fault) = row.formula_error() {
            findings.add(lines_before + row.number, Err(fault));
        } else if findings.found.len() == before {
            // Numbers beside a whole puzzle are its labels, so only other rows can be part of a block.
            other_rows.push(index);
        }
    }
    for (number, grid) in blocks::find(table, other_rows.into_iter()) {
        findings.add_grid(lines_before + number, grid, conditions);
    }
    columns::read(named.iter().cloned(), lines_before, conditions, findings)?;
    findings.found[start..].sort_by_key(|found| found.line);
    Ok(())
}

/// Returns the delimiter, if the text starts with the header of a table that has a puzzle in each row.
pub(in crate::formats::puzzle_files) fn header_delimiter(text: &str) -> Option<u8> {
    /// No header is longer, with the rows below it.
    const MAX_LENGTH: usize = 1 << 16;
    let text = &text[..text.floor_char_boundary(MAX_LENGTH)];
    let line = text.lines().next()?;
    let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = [b'|', b',', b';', b'\t'].into_iter().max_by_key(count).filter(|it| count(it) > 0)?;
    let rows = Vec::from_iter(rows_of(text, delimiter).take(1 + ROWS_BELOW_HEADER));
    let (header, below) = rows.split_first()?;
    columns::is_header(header, below).then_some(delimiter)
}

/// Reads delimited text whose header is at `start`, a row at a time.
pub(in crate::formats::puzzle_files) fn read_columns(
    start: usize,
    delimiter: u8,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let (above, text) = findings.input.text.split_at(start);
    columns::read(rows_of(text, delimiter), above.lines().count(), conditions, findings)
}

fn rows_of(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let is_rule = |row: &Row| row.cells.iter().all(|cell| cell.text.chars().all(|it| "-:".contains(it)));
    delimited_rows(text, delimiter).filter(move |row| delimiter != b'|' || !is_rule(row))
}
