//! Reads Excel's old .xls, which is a stream of records within a compound file.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile as Container;

use super::fault::{Fault, MAX_UNPACKED_BYTES};
use super::sheet::{Budget, MAX_AREA, Sheet, visible_sheets};
use crate::formats::input::Table;

// The types of the records that say which rows are hidden, by Microsoft's specification MS-XLS.
const BOUND_SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const END_OF_SHEET: u16 = 0x000a;
/// The bit of a row's thirteenth byte that hides it.
const HIDDEN: u8 = 0x20;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Table>, Fault> {
    if bytes.len() > MAX_UNPACKED_BYTES {
        return Err(Fault::TooLarge);
    }
    let stream = workbook_stream(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_AREA;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => Fault::Locked,
        XlsError::CellLimitExceeded { .. } => Fault::TooLarge,
        other => other.into(),
    })?;
    let starts: Vec<usize> = records(&stream, BOUND_SHEET)
        .filter_map(|record| Some(u32::from_le_bytes(*record.first_chunk()?) as usize))
        .collect();
    let mut budget = Budget::default();
    let mut tables = Vec::new();
    for (index, name) in visible_sheets(workbook.sheets_metadata()) {
        let own_records = starts.get(index).and_then(|&start| stream.get(start..)).unwrap_or_default();
        let mut sheet = Sheet { hidden_rows: hidden_rows(own_records), ..Sheet::default() };
        sheet.add_all(&mut workbook, &name, &mut budget)?;
        tables.push(sheet.into_table(name));
    }
    Ok(tables)
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut file = Container::open(Cursor::new(bytes))?;
    if file.is_stream("EncryptedPackage") {
        return Err(Fault::Locked);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let mut stream = Vec::new();
    file.open_stream(name.ok_or(Fault::NotAWorkbook)?)?.take(bytes.len() as u64).read_to_end(&mut stream)?;
    Ok(stream)
}

/// Returns the contents of the records of one type, up to the end of the sheet that the stream begins with.
fn records(mut stream: &[u8], wanted: u16) -> impl Iterator<Item = &[u8]> {
    let all = std::iter::from_fn(move || {
        let (kind, rest) = stream.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (contents, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        stream = rest;
        Some((u16::from_le_bytes(*kind), contents))
    });
    all.take_while(|&(kind, _)| kind != END_OF_SHEET).filter(move |it| it.0 == wanted).map(|it| it.1)
}

fn hidden_rows(stream: &[u8]) -> BTreeSet<usize> {
    let hidden = records(stream, ROW).filter(|row| row.get(12).is_some_and(|flags| flags & HIDDEN != 0));
    hidden.map(|row| u16::from_le_bytes([row[0], row[1]]).into()).collect()
}
