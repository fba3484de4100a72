//! Writes `index.csv`, which has a row for each puzzle, for a layout program's data merge.

use std::path::PathBuf;

use crate::base::{Error, Result, message};
use crate::formats::input::escape_formula;
use crate::typeset::layout::Entry;
use crate::typeset::spec::BookSpec;

pub(crate) const NAME: &str = "index.csv";
/// The `@` is how InDesign knows a column of pictures.
const COLUMNS: [&str; 5] = ["number", "date", "level", "@puzzle", "@answer"];
/// These follow if any puzzle has a title or a setter.
const CREDIT_COLUMNS: [&str; 2] = ["title", "setter"];
/// Without this mark, Excel takes the file for a legacy encoding and garbles its accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns the index. `files` has the pictures of each entry: its puzzle, and its answer if that is drawn.
pub(super) fn write(spec: &BookSpec, entries: &[Entry], files: &[Vec<PathBuf>]) -> Result<Vec<u8>> {
    let failure = |cause: csv::Error| {
        Error::failure(message!("common.cannot-write", target = NAME, cause = cause.to_string()))
    };
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut table = csv::Writer::from_writer(&mut bytes);
    let credits = if entries.iter().any(Entry::has_credit) { CREDIT_COLUMNS.len() } else { 0 };
    table.write_record(COLUMNS.iter().chain(&CREDIT_COLUMNS[..credits])).map_err(failure)?;
    for (index, (entry, files)) in entries.iter().zip(files).enumerate() {
        let file = |place: usize| files.get(place).map(|name| name.display().to_string()).unwrap_or_default();
        let number = spec.puzzle_number(index).to_string();
        let date = entry.tag.date.map(|date| date.to_string()).unwrap_or_default();
        let level =
            if spec.is_blank { String::new() } else { escape_formula(spec.lang.level(entry.grade.level())) };
        let credit =
            [&entry.title, &entry.setter].map(|it| escape_formula(it.as_deref().unwrap_or_default()));
        table
            .write_record([number, date, level, file(0), file(1)].iter().chain(&credit[..credits]))
            .map_err(failure)?;
    }
    table.flush().map_err(|cause| failure(cause.into()))?;
    drop(table);
    Ok(bytes)
}
