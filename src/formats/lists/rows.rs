//! Makes a table of a list's file, and tidies its cells.

use unicode_normalization::UnicodeNormalization;

use crate::base::{Error, Result, message};
use crate::formats::input::{Cell, Input, Row, delimited_rows};

/// The row of headings is among this many rows at the top.
pub(super) const MAX_HEADING_ROW: usize = 20;
const MAX_ROWS: usize = 6_000;
const MAX_CELLS: usize = 200_000;
/// The delimiters, in the order in which they are tried.
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// A control character that no list contains. As a delimiter, it leaves every line whole.
const NO_DELIMITER: u8 = 0x1f;
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const BULLETS: [char; 7] = ['-', '*', '•', '–', '·', '●', '☐'];

/// Returns a workbook's first sheet, or a text's rows. `count_headings` says how many headings a row has.
pub(super) fn read_rows(input: &Input, count_headings: fn(&Row) -> usize) -> Result<Vec<Row>> {
    match input.tables.first() {
        Some(table) => tidy(input, table.rows.iter().cloned()),
        None => parse_text(input, count_headings),
    }
}

/// Normalizes the cells' texts, drops the rows that hold nothing, and applies the limits.
fn tidy(input: &Input, rows: impl Iterator<Item = Row>) -> Result<Vec<Row>> {
    let (mut kept, mut cells) = (Vec::new(), 0);
    // A row without letters or digits is empty, or is a rule such as -----.
    let has_content = |cell: &Cell| cell.is_error || cell.text.contains(char::is_alphanumeric);
    for mut row in rows.filter(|row| row.cells.iter().any(has_content)) {
        cells += row.cells.len();
        if kept.len() == MAX_ROWS || cells > MAX_CELLS {
            let reason = message!("list.too-large", file = &input.name, rows = MAX_ROWS, cells = MAX_CELLS);
            return Err(Error::request(reason).with_hint(message!("common.check-or-split")));
        }
        for cell in &mut row.cells {
            let lines = cell.text.lines().map(normalize_text).filter(|line| !line.is_empty());
            cell.text = Vec::from_iter(lines).join("\n");
        }
        row.cells.retain(|cell| cell.is_error || !cell.text.is_empty());
        kept.push(row);
    }
    Ok(kept)
}

/// Splits a text into rows and cells.
fn parse_text(input: &Input, count_headings: fn(&Row) -> usize) -> Result<Vec<Row>> {
    check_is_plain_text(input)?;
    let mut text = input.text.clone();
    if !text.bytes().any(|byte| DELIMITERS.contains(&byte)) {
        // Columns that were copied from a PDF are lined up with spaces.
        let with_tabs = |line: &str| {
            Vec::from_iter(line.split("   ").map(str::trim).filter(|it| !it.is_empty())).join("\t")
        };
        text = Vec::from_iter(text.lines().map(with_tabs)).join("\n");
    }
    let delimiter = choose_delimiter(&text, count_headings);
    let rows = tidy(input, delimited_rows(&text, delimiter))?;
    // A stray quotation mark would hide the rows after it within one cell.
    let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let is_a_row = |line: &str| width > 1 && line.split(char::from(delimiter)).count() == width;
    let has_rows = |row: &Row| row.cells.iter().any(|cell| cell.text.lines().skip(1).any(is_a_row));
    let Some(row) = delimited_rows(&text, delimiter).find(has_rows) else { return Ok(rows) };
    let error = Error::request(message!("list.open-quote")).with_hint(message!("list.close-quote"));
    Err(error.at(input.place(row.number)))
}

/// Refuses a text that is a document in another format.
fn check_is_plain_text(input: &Input) -> Result<()> {
    let reason = match input.text.trim_start() {
        text if text.starts_with("{\\rtf") => message!("list.is-rtf", file = &input.name),
        text if text.starts_with("%PDF-") => message!("list.is-pdf", file = &input.name),
        text if text.starts_with('<') => message!("list.is-markup", file = &input.name),
        _ => return Ok(()),
    };
    Err(Error::request(reason).with_hint(message!("list.save-as-table")))
}

/// Returns the delimiter that gives the most headings, or else the first that the text has.
fn choose_delimiter(text: &str, count_headings: fn(&Row) -> usize) -> u8 {
    let headings = |delimiter: u8, min_width: usize| {
        let top = delimited_rows(text, delimiter).take(MAX_HEADING_ROW);
        top.filter(|row| row.width >= min_width).map(|row| count_headings(&row)).max().unwrap_or(0)
    };
    let present = DELIMITERS.into_iter().filter(|&delimiter| text.contains(char::from(delimiter)));
    match present.min_by_key(|&delimiter| std::cmp::Reverse(headings(delimiter, 2))) {
        // Under a lone heading, "Ruiz, Ana" is one name.
        Some(b',') if headings(b',', 2) == 0 && headings(NO_DELIMITER, 1) > 0 => {
            if text.matches(',').count() == text.matches(", ").count() { NO_DELIMITER } else { b',' }
        }
        delimiter => delimiter.unwrap_or(NO_DELIMITER),
    }
}

/// Returns the row's cells as one line, for a message.
pub(super) fn row_text(row: &Row) -> String {
    normalize_text(&Vec::from_iter(row.cells.iter().map(|cell| cell.text.as_str())).join(", "))
}

/// Returns whether a cell could be a name or a word. A number, a date or an e-mail address cannot.
pub(super) fn has_letters(cell: &Cell) -> bool {
    let is_address = cell.text.contains('@') && !cell.text.contains(' ');
    cell.is_error || cell.text.contains(char::is_alphabetic) && !is_address
}

/// Joins each accent to its letter (NFC), drops invisible characters, and leaves single spaces between words.
pub(crate) fn normalize_text(text: &str) -> String {
    let text: String = text.nfc().filter(|c| !INVISIBLE.contains(c)).collect();
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// Removes the `1.` or the bullet before an item.
pub(super) fn strip_list_marker(text: &str) -> &str {
    let after_figures = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_figures.len() < text.len() {
        after_figures.strip_prefix(['.', ')', ':', ' ', '-']).map(|rest| rest.trim_start_matches(['-', ' ']))
    } else {
        text.strip_prefix(BULLETS)
    };
    rest.map(str::trim).filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(text)
}
