//! Holds a file's text or tables, and names its lines for messages.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::decoding::{EncodingFault, decode, normalize_line_ends};
use super::{Table, workbook};
use crate::base::{Message, Result, SizeLimit, message, quoted};

/// The size limit for puzzle files and records.
pub(crate) const MAX_PUZZLE_FILE_SIZE: SizeLimit = SizeLimit { megabytes: 256 };

/// Returns what messages call standard input.
pub(crate) fn standard_input_name() -> Message {
    message!("input.standard-input")
}

/// The contents of a user's file: a text, or the sheets of a workbook.
#[derive(Debug, Clone)]
pub struct Input {
    /// The name that messages give the input.
    pub(crate) name: Message,
    pub(crate) text: String,
    pub(crate) path: Option<PathBuf>,
    /// The sheets of a workbook that are visible and hold something. A text has none.
    pub(crate) tables: Vec<Table>,
    /// Why parts of the text may be wrong. [`check_decoded`](Self::check_decoded) reports it.
    pub(crate) encoding_fault: Option<EncodingFault>,
}

impl Input {
    /// Reads a file's contents: a workbook, or text in UTF-8 or with a byte-order mark. Messages call it by
    /// `name`. For text in another encoding, use [`Settings::input`](crate::Settings::input).
    pub fn bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Self::decode(Message::verbatim(name), bytes.into(), UTF_8)
    }

    /// Makes an input from text that is already decoded.
    pub fn text(text: impl Into<String>) -> Self {
        Self::named(message!("input.unnamed"), normalize_line_ends(text.into()))
    }

    fn named(name: Message, text: String) -> Self {
        Self { name, text, path: None, tables: Vec::new(), encoding_fault: None }
    }

    /// Reads the bytes as a workbook if they are one, and otherwise as text in this encoding.
    pub(crate) fn decode(name: Message, bytes: Vec<u8>, encoding: &'static Encoding) -> Result<Self> {
        MAX_PUZZLE_FILE_SIZE.check(&name, bytes.len() as u64)?;
        if let Some(tables) = workbook::read(&name, &bytes)? {
            return Ok(Self { tables, ..Self::named(name, String::new()) });
        }
        let (text, encoding_fault) = decode(&name, bytes, encoding)?;
        Ok(Self { encoding_fault, ..Self::named(name, text) })
    }

    pub(crate) fn from_file(path: &Path, bytes: Vec<u8>, encoding: &'static Encoding) -> Result<Self> {
        Ok(Self {
            path: Some(path.into()),
            ..Self::decode(Message::verbatim(path.display()), bytes, encoding)?
        })
    }

    /// Refuses a part of the text that could not be decoded. Readers call this on whatever will be printed, so
    /// that such bytes do no harm in a comment.
    pub(crate) fn check_decoded(&self, text: &str, line: usize) -> Result<()> {
        match self.encoding_fault.as_ref().and_then(|encoding_fault| encoding_fault.error_in(text, line)) {
            Some(error) => Err(error.at(self.place(line))),
            None => Ok(()),
        }
    }

    /// Names the input and one of its lines, for a message.
    pub(crate) fn place(&self, line: usize) -> Message {
        match self.sheet_row(line) {
            Some((sheet, row)) => message!("input.sheet-row-in-file", file = &self.name, sheet, row),
            None => message!("place.line", file = &self.name, line),
        }
    }

    /// Returns each sheet with the number of rows in those before it. The lines of a workbook are its rows,
    /// numbered on from sheet to sheet.
    pub(crate) fn sheets(&self) -> impl Iterator<Item = (usize, &Table)> {
        self.tables.iter().scan(0, |lines, table| {
            let last_rows = table.rows.last().map(|row| &row.number).into_iter().chain(&table.hidden_rows);
            let before = std::mem::replace(lines, *lines + last_rows.max().unwrap_or(&0));
            Some((before, table))
        })
    }

    /// Names one of the input's lines, for a message that names the input already.
    pub(crate) fn line_name(&self, line: usize) -> Message {
        match self.sheet_row(line) {
            Some((sheet, row)) => message!("input.sheet-row", sheet, row),
            None => message!("input.line", line),
        }
    }

    /// Returns the sheet's name and the row that a line of a workbook stands for, or `None` for a text.
    fn sheet_row(&self, line: usize) -> Option<(String, usize)> {
        let (before, table) = self.sheets().take_while(|&(before, _)| before < line).last()?;
        Some((quoted(table.sheet.as_ref()?), line - before))
    }
}
