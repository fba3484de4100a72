//! Reads OpenDocument's .ods. A few bytes of it can repeat a cell a million times, and calamine allocates each
//! sheet's whole rectangle of cells, so the file is checked against the limits before calamine sees it.

use std::io::Cursor;

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::fault::Fault;
use super::package::{Package, attribute};
use super::sheet::{Budget, MAX_AREA, Position, Sheet, visible_sheets};
use crate::base::message;
use crate::formats::input::Table;
use crate::formats::input::table::Cell;

const MAX_ROWS: usize = 1 << 20;

pub(super) fn read(bytes: &[u8], package: &mut Package) -> Result<Vec<Table>, Fault> {
    if package.text("META-INF/manifest.xml")?.contains("encryption-data") {
        return Err(Fault::Locked);
    }
    let mut sheets = scan_sheets(&package.text("content.xml")?)?;
    let mut workbook = Ods::new(Cursor::new(bytes))?;
    let mut budget = Budget::default();
    let mut tables = Vec::new();
    for (index, name) in visible_sheets(workbook.sheets_metadata()) {
        let Sheet { cells: scanned, hidden_rows } =
            sheets.get_mut(index).map(std::mem::take).unwrap_or_default();
        let mut sheet = Sheet { hidden_rows, ..Sheet::default() };
        sheet.add_all(&mut workbook, &name, &mut budget)?;
        for (position, cell) in scanned {
            sheet.cells.entry(position).and_modify(|it| it.link.clone_from(&cell.link)).or_insert(cell);
        }
        tables.push(sheet.into_table(name));
    }
    Ok(tables)
}

/// Checks the limits, and returns each sheet with what calamine would leave out: which rows are hidden, the
/// cells with a link, and those that have text but state no type.
fn scan_sheets(xml: &str) -> Result<Vec<Sheet>, Fault> {
    let mut reader = xml_reader(xml);
    let mut sheets: Vec<Sheet> = Vec::new();
    let mut budget = Budget::default();
    let (mut rows, mut column, mut is_hidden) = (0..0usize, 0usize, false);
    // The area of the earlier sheets, and the height and width of this one, as far as they hold something.
    let (mut earlier_area, mut extent): (usize, Position) = (0, (0, 0));
    loop {
        let element = match reader.read_event()? {
            Event::Start(element) => element,
            Event::Eof => return Ok(sheets),
            _ => continue,
        };
        match element.local_name().into_inner() {
            "table" if attribute(&element, "name").is_some() => {
                budget.spend(1, 0)?;
                sheets.push(Sheet::default());
                earlier_area += extent.0 * extent.1;
                (rows, extent) = (0..0, (0, 0));
            }
            "table-row" => {
                rows = rows.end..rows.end.saturating_add(repeat_count(&element, "number-rows-repeated"));
                is_hidden = attribute(&element, "visibility").is_some_and(|it| it != "visible");
                column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                let columns =
                    column..column.saturating_add(repeat_count(&element, "number-columns-repeated"));
                column = columns.end;
                let (cell, bytes) = read_cell(&mut reader, &element)?;
                let Some(sheet) = sheets.last_mut().filter(|_| bytes > 0) else { continue };
                let copies = rows.len().saturating_mul(columns.len());
                budget.spend(copies, copies.saturating_mul(bytes))?;
                extent = (rows.end, extent.1.max(column));
                if rows.end > MAX_ROWS || extent.0.saturating_mul(extent.1) > MAX_AREA - earlier_area {
                    return Err(Fault::TooLarge);
                }
                sheet.hidden_rows.extend(rows.clone().filter(|_| is_hidden));
                if !cell.text.is_empty()
                    && (cell.link.is_some() || attribute(&element, "value-type").is_none())
                {
                    for (row, column) in rows.clone().flat_map(|row| columns.clone().map(move |it| (row, it)))
                    {
                        sheet.cells.insert((row, column), Cell { column, ..cell.clone() });
                    }
                }
            }
            _ => {}
        }
    }
}

fn xml_reader(xml: &str) -> quick_xml::Reader<&[u8]> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader
}

/// Returns a count of repeats, which is 1 unless the element says otherwise.
fn repeat_count(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX).max(1))
}

/// Reads to the end of a cell. Returns it, and the most bytes that its contents can take, which is 0 if it is empty.
fn read_cell(reader: &mut quick_xml::Reader<&[u8]>, start: &BytesStart) -> Result<(Cell, usize), Fault> {
    let mut cell = Cell::default();
    let values = ["value", "string-value", "date-value", "time-value", "boolean-value", "formula"];
    let mut bytes: usize = values.iter().filter_map(|name| Some(attribute(start, name)?.len() + 1)).sum();
    loop {
        match reader.read_event()? {
            Event::Start(element) => match element.local_name().into_inner() {
                "annotation" => _ = reader.read_to_end(element.name())?,
                "a" => cell.link = attribute(&element, "href").map(String::from),
                "p" | "line-break" => cell.text.push('\n'),
                "s" | "tab" => {
                    cell.text.push(' ');
                    bytes = bytes.saturating_add(repeat_count(&element, "c"));
                }
                _ => {}
            },
            Event::Text(text) => cell.text += &text,
            Event::GeneralRef(entity) => {
                cell.text += &quick_xml::escape::unescape(&format!("&{};", &*entity))?
            }
            Event::End(element) if element.name() == start.name() => break,
            Event::Eof => return Err(Fault::Damaged(message!("workbook.truncated"))),
            _ => {}
        }
    }
    bytes = bytes.saturating_add(cell.text.len() + cell.link.as_ref().map_or(0, String::len));
    cell.text = cell.text.trim().into();
    Ok((cell, bytes))
}
