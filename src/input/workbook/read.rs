//! Opens a workbook with the reader for its format, and words the errors.

use super::package::Package;
use super::{ods, xls, xlsx};
use crate::base::{Error, Result};
use crate::input::Table;

/// The limit on a workbook's unpacked size, and again on the texts of its cells.
pub(in crate::input) const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// A library's message may quote the file at any length, and is cut to this many characters.
const MAX_CAUSE_LENGTH: usize = 120;

const ZIP_FILE: &[u8] = b"PK\x03\x04";
/// The container of an .xls file, and of any Excel workbook that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

pub(super) enum Fault {
    TooLarge,
    Locked,
    NotAWorkbook,
    Damaged(String),
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(cause: E) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// Returns the sheets that are visible and hold something, or `None` if the file is in neither container.
pub(in crate::input) fn read(name: &str, bytes: &[u8]) -> Result<Option<Vec<Table>>> {
    let tables = if bytes.starts_with(ZIP_FILE) {
        read_zip(bytes)
    } else if bytes.starts_with(COMPOUND_FILE) {
        xls::read(bytes)
    } else {
        return Ok(None);
    };
    let mut tables = tables.map_err(|fault| error(name, fault))?;
    tables.retain(|table| !table.rows.is_empty());
    Ok(Some(tables))
}

fn read_zip(bytes: &[u8]) -> std::result::Result<Vec<Table>, Fault> {
    let mut package = Package::open(bytes)?;
    if package.has(xlsx::WORKBOOK_PART) {
        xlsx::read(bytes, &mut package)
    } else if package.has("mimetype") && package.text("mimetype")?.contains("opendocument.spreadsheet") {
        ods::read(bytes, &mut package)
    } else {
        Err(Fault::NotAWorkbook)
    }
}

pub(in crate::input) fn too_large(name: &str) -> Error {
    Error::request(format!("{name} is too large a workbook, once it is unpacked"))
        .with_hint("check that it is the right file, and save the sheet that you need as CSV")
}

fn error(name: &str, fault: Fault) -> Error {
    match fault {
        Fault::TooLarge => too_large(name),
        Fault::Locked => Error::request(format!("{name} is locked with a password"))
            .with_hint("open it, and save a copy without one"),
        Fault::NotAWorkbook => {
            Error::request(format!("{name} is a document or an archive, not a text file or a workbook"))
                .with_hint("open it, and save what you need as plain text, CSV, .xlsx or .ods")
        }
        Fault::Damaged(cause) => {
            let cause: String = cause.chars().filter(|c| !c.is_control()).take(MAX_CAUSE_LENGTH).collect();
            Error::request(format!("{name} is a damaged workbook or zip archive: {cause}"))
                .with_hint("copy it again, or open it and save it anew")
        }
    }
}
