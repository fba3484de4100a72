//! Defines tables of text cells, which come from a workbook's sheets or from CSV, and parses CSV.

use super::LineCounter;
use crate::base::{Message, message, quoted};

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_MARKS: [char; 4] = ['=', '+', '-', '@'];

/// A table keeps only the cells that hold something, so cells that lie far apart cost no memory.
#[derive(Debug, Clone, Default)]
pub(crate) struct Table {
    /// The sheet's name, if the table comes from a workbook.
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
    /// The numbers of the rows that hold something, but were left out because the sheet hides them.
    pub hidden_rows: Vec<usize>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Row {
    /// The row's number in a sheet, or its first line in a text, counted from 1.
    pub number: usize,
    /// The number of fields, including empty ones. A sheet's row ends with its last cell.
    pub width: usize,
    /// The cells that are not empty, from left to right.
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Cell {
    /// Columns are counted from 0.
    pub column: usize,
    /// The text has no white space at its ends.
    pub text: String,
    /// The address that a click on the cell opens.
    pub link: Option<String>,
    /// Whether the cell's formula failed, or has no saved value. In the second case the text is empty.
    pub is_error: bool,
}

impl Row {
    pub fn new<'a>(number: usize, fields: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self { number, ..Self::default() };
        for text in fields.into_iter().map(str::trim) {
            if !text.is_empty() {
                row.cells.push(Cell { column: row.width, text: text.into(), ..Cell::default() });
            }
            row.width += 1;
        }
        row
    }

    /// Returns the text in a column, which is empty if the row has no cell there.
    pub fn text(&self, column: usize) -> &str {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column);
        found.map_or("", |index| &self.cells[index].text)
    }

    /// Returns the address of one of the row's cells, such as `C3`.
    pub fn address(&self, cell: &Cell) -> String {
        const LETTERS: usize = 26;
        let places = std::iter::successors(Some(cell.column), |rest| (rest / LETTERS).checked_sub(1));
        let letters: Vec<char> = places.map(|place| char::from(b'A' + (place % LETTERS) as u8)).collect();
        format!("{}{}", String::from_iter(letters.iter().rev()), self.number)
    }

    /// Describes the row's first formula that has no value, and how to mend it.
    pub fn formula_error(&self) -> Option<Message> {
        let cell = self.cells.iter().find(|cell| cell.is_error)?;
        let address = self.address(cell);
        Some(if cell.text.is_empty() {
            message!("workbook.formula-without-value", address)
        } else {
            message!("workbook.formula-failed", address, value = quoted(&cell.text))
        })
    }
}

/// Puts an apostrophe before a user's text if a spreadsheet would otherwise run it as a formula.
pub(crate) fn escape_formula(text: &str) -> String {
    if text.trim_start().starts_with(FORMULA_MARKS) { format!("'{text}") } else { text.into() }
}

/// Undoes [`escape_formula`].
pub(crate) fn unescape_formula(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_MARKS)).unwrap_or(text)
}

/// Reads CSV with any delimiter, a row at a time. A blank line gives no row.
pub(crate) fn delimited_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut lines = LineCounter::new(text);
    std::iter::from_fn(move || {
        let offset = reader.position().byte() as usize;
        let blank_lines = text.as_bytes()[offset..].iter().take_while(|&&byte| byte == b'\n').count();
        // Reading cannot fail, since the text is UTF-8 in memory and rows may differ in length.
        let has_row = reader.read_record(&mut record).unwrap_or(false);
        has_row.then(|| Row::new(lines.line_at(offset + blank_lines), &record))
    })
}
