//! Reads tables, from a workbook, CSV, HTML or Markdown.
//!
//! A table has a header and a puzzle in each row, or else its cells hold whole puzzles, or digits that form
//! [`blocks`] of n by n.

use super::conditions::Conditions;
use super::findings::Findings;
use super::keys::Key;
use super::tree::{Field, Node, Search, Value};
use super::{blocks, text};
use crate::base::{Result, message};
use crate::formats::input::{Cell, Row, Table, delimited_rows, unescape_formula};

/// A header must be among a table's first rows, and a puzzle among the first rows below it.
const MAX_ROWS_ABOVE_HEADER: usize = 20;
const ROWS_BELOW_HEADER: usize = 3;

pub(super) fn read_workbook(conditions: &Conditions, findings: &mut Findings) -> Result<()> {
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
pub(super) fn read(
    table: &Table,
    lines_before: usize,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let start = findings.found.len();
    let rows = &table.rows[..];
    let header = (0..rows.len().min(MAX_ROWS_ABOVE_HEADER)).find(|&index| {
        is_header(&rows[index], &rows[index + 1..rows.len().min(index + 1 + ROWS_BELOW_HEADER)])
    });
    let (above, named) = rows.split_at(header.unwrap_or(rows.len()));

    let mut other_rows = Vec::new();
    for (index, row) in above.iter().enumerate() {
        let before = findings.found.len();
        findings.check(0)?;
        for value in row.cells.iter().flat_map(values) {
            text::read_value(lines_before + row.number, value, conditions, findings)?;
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
    read_rows(named.iter().cloned(), lines_before, conditions, findings)?;
    findings.found[start..].sort_by_key(|found| found.line);
    Ok(())
}

/// Returns the delimiter, if the text starts with the header of a table that has a puzzle in each row.
pub(super) fn header_delimiter(text: &str) -> Option<u8> {
    /// No header is longer, with the rows below it.
    const MAX_LENGTH: usize = 1 << 16;
    let text = &text[..text.floor_char_boundary(MAX_LENGTH)];
    let line = text.lines().next()?;
    let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = [b'|', b',', b';', b'\t'].into_iter().max_by_key(count).filter(|it| count(it) > 0)?;
    let rows = Vec::from_iter(rows_of(text, delimiter).take(1 + ROWS_BELOW_HEADER));
    let (header, below) = rows.split_first()?;
    is_header(header, below).then_some(delimiter)
}

/// Reads delimited text whose header is at `start`, a row at a time.
pub(super) fn read_columns(
    start: usize,
    delimiter: u8,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let (above, text) = findings.input.text.split_at(start);
    read_rows(rows_of(text, delimiter), above.lines().count(), conditions, findings)
}

fn rows_of(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let is_rule = |row: &Row| row.cells.iter().all(|cell| cell.text.chars().all(|it| "-:".contains(it)));
    delimited_rows(text, delimiter).filter(move |row| delimiter != b'|' || !is_rule(row))
}

/// Returns whether the row names the columns of the rows below it, which have their puzzles in single cells.
fn is_header(row: &Row, below: &[Row]) -> bool {
    let has_puzzle =
        |row: &Row| row.cells.iter().any(|cell| text::has_puzzle(cell.link.as_ref().unwrap_or(&cell.text)));
    let names = || row.cells.iter().map(|cell| &cell.text);
    if row.cells.len() < 2 || has_puzzle(row) || names().any(|name| name.parse::<u8>().is_ok()) {
        false
    } else if names().any(|name| names_puzzles(name) || Key::of(name).is_rule()) {
        below.iter().any(|other| other.width > 1 && has_puzzle(other))
    } else {
        let is_name = |name: &String| !name.contains(|it: char| it.is_numeric() || it == ' ');
        names().all(is_name) && below.first().is_some_and(|next| next.width == row.width && has_puzzle(next))
    }
}

/// Returns a cell's text, and its link if that differs.
fn values(cell: &Cell) -> impl Iterator<Item = &String> {
    std::iter::once(&cell.text).chain(cell.link.as_ref().filter(|&link| *link != cell.text))
}

fn names_puzzles(name: &str) -> bool {
    matches!(Key::of(name), Key::Puzzle | Key::Board)
}

/// Reads rows, the first of which is the header. Each of the others is read as an object with the header's names.
fn read_rows(
    mut rows: impl Iterator<Item = Row>,
    lines_before: usize,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let Some(mut header) = rows.next().map(Header::new) else { return Ok(()) };
    let mut search = Search::new(findings);
    let mut bytes_read = 0;
    for row in rows {
        let line = lines_before + row.number;
        bytes_read += row.width + row.cells.iter().map(|cell| cell.text.len()).sum::<usize>();
        search.findings.check(bytes_read)?;
        let Some(first) = row.cells.first() else { continue };
        let is_heading = |cell: &Cell| names_puzzles(&cell.text) || header.row.text(cell.column) == cell.text;
        if let Some(fault) = row.formula_error() {
            search.findings.add(line, Err(fault));
        } else if text::is_comment(&first.text) && first.text != "#" {
            let texts = row.cells.iter().map(|cell| (line, cell.text.trim_start_matches(['#', '/', '%'])));
            text::read_comments(texts, conditions, search.findings)?;
        } else if search.read(&header.object(&row, line), conditions)? {
            // The row has given its puzzle.
        } else if row.cells.len() >= 2 && row.cells.iter().any(is_heading) {
            header = Header::new(row);
        } else if !is_note(&row) {
            search.findings.add(line, Err(message!("puzzle-file.empty-row")));
        }
    }
    Ok(())
}

/// Returns whether the row is a remark between or below the puzzles. A number alone is the label of a missing
/// puzzle.
fn is_note(row: &Row) -> bool {
    let [only] = &row.cells[..] else { return false };
    let is_label = row.width > 1 && !only.text.contains(char::is_alphabetic);
    !is_label && !only.text.contains('|') && text::is_title(&only.text)
}

struct Header {
    row: Row,
    /// The key of each column.
    keys: Vec<Key>,
}

impl Header {
    fn new(row: Row) -> Self {
        // A column of times or moves is a statistic, and no sign of a saved game.
        let key =
            |column| Some(Key::of(row.text(column))).filter(|&key| key != Key::Play).unwrap_or(Key::Label);
        let keys = (0..row.width).map(key).collect();
        Self { row, keys }
    }

    fn object<'a>(&'a self, row: &'a Row, line: usize) -> Node<'a> {
        let mut fields = Vec::new();
        for cell in &row.cells {
            let key = self.keys.get(cell.column).copied().unwrap_or(Key::Other);
            for text in values(cell) {
                let node = Node { line, value: Value::Scalar(unescape_formula(text).into()) };
                fields.push(Field { name: self.row.text(cell.column).into(), key, node });
            }
        }
        Node { line, value: Value::Object(fields) }
    }
}
