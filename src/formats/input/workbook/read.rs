//! Opens a workbook with the reader for its format.

use super::fault::Fault;
use super::package::Package;
use super::{ods, xls, xlsx};
use crate::base::{Message, Result, message};
use crate::formats::input::Table;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// A compound file is the container of an .xls file, and of any Excel workbook that has a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/// Returns the sheets that are visible and hold something, or `None` if the file is neither a zip file nor a
/// compound file.
pub(crate) fn read(name: &Message, bytes: &[u8]) -> Result<Option<Vec<Table>>> {
    let read = if bytes.starts_with(ZIP_SIGNATURE) {
        read_zip
    } else if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        xls::read
    } else {
        return Ok(None);
    };
    // calamine panics on some records that are cut short.
    let tables = std::panic::catch_unwind(|| read(bytes));
    let tables = tables.unwrap_or_else(|_| Err(Fault::Damaged(message!("workbook.part-truncated"))));
    let mut tables = tables.map_err(|fault| fault.into_error(name))?;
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
