//! A file's text or tables, and what messages call its lines.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::decoding::{Damage, decode, plain_line_ends};
use super::{Table, workbook};
use crate::base::{Result, SizeLimit};

/// The size limit for puzzle files and records.
pub(crate) const LARGEST_PUZZLE_FILE: SizeLimit = SizeLimit { megabytes: 256 };
/// What messages call standard input.
pub(crate) const STANDARD_INPUT: &str = "standard input";

/// The contents of a user's file: a text, or the sheets of a workbook.
#[derive(Debug, Clone)]
pub struct Input {
    /// What messages call the input.
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) path: Option<PathBuf>,
    /// The sheets of a workbook that are visible and hold something. A text has none.
    pub(crate) tables: Vec<Table>,
    pub(crate) damage: Option<Damage>,
}

impl Input {
    /// Reads a file's contents: a workbook, or text in UTF-8 or with a byte-order mark. Messages call it by
    /// `name`. For text in another encoding, use [`Settings::input`](crate::Settings::input).
    pub fn bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self> {
        Self::decode(name, bytes.into(), UTF_8)
    }

    /// Takes the text as it is.
    pub fn text(text: impl Into<String>) -> Self {
        Self::named("the input", plain_line_ends(text.into()))
    }

    fn named(name: &str, text: String) -> Self {
        Self { name: name.into(), text, path: None, tables: Vec::new(), damage: None }
    }

    pub(crate) fn decode(name: &str, bytes: Vec<u8>, encoding: &'static Encoding) -> Result<Self> {
        LARGEST_PUZZLE_FILE.check(Path::new(name), bytes.len() as u64)?;
        if let Some(tables) = workbook::read(name, &bytes)? {
            return Ok(Self { tables, ..Self::named(name, String::new()) });
        }
        let (text, damage) = decode(name, bytes, encoding)?;
        Ok(Self { damage, ..Self::named(name, text) })
    }

    pub(crate) fn of_file(path: &Path, bytes: Vec<u8>, encoding: &'static Encoding) -> Result<Self> {
        Ok(Self { path: Some(path.into()), ..Self::decode(&path.display().to_string(), bytes, encoding)? })
    }

    /// Refuses a part of the text that could not be decoded. Readers call this on whatever will be printed, so
    /// that such bytes do no harm in a comment.
    pub(crate) fn check_decoded(&self, text: &str, line: usize) -> Result<()> {
        match self.damage.as_ref().and_then(|damage| damage.error_in(text, line)) {
            Some(error) => Err(error.at(self.place(line))),
            None => Ok(()),
        }
    }

    /// Names the input and one of its lines, for a message.
    pub(crate) fn place(&self, line: usize) -> String {
        format!("{}, {}", self.name, self.line_name(line))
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

    pub(crate) fn line_name(&self, line: usize) -> String {
        match self.sheets().take_while(|&(before, _)| before < line).last() {
            Some((before, table)) => table.place(line - before),
            None => format!("line {line}"),
        }
    }
}
