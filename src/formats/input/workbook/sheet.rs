//! Builds a table from the cells that calamine gives.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek};

use calamine::{Data, Reader, SheetType, SheetVisible};

use super::fault::{Fault, MAX_UNPACKED_BYTES};
use crate::formats::input::table::{Cell, Row, Table};

/// The most cells that a workbook may hold, not counting empty ones.
const MAX_CELLS: usize = 2_000_000;
/// The limit on the area, empty cells included, of the .xls and .ods sheets that calamine holds in memory.
pub(super) const MAX_AREA: usize = 2 * MAX_CELLS;
/// A spreadsheet keeps only fifteen digits of a number, so one this large may have been rounded.
const MIN_ROUNDED_NUMBER: f64 = 1e15;

/// A cell's row and column, both counted from 0.
pub(super) type Position = (usize, usize);

/// Counts a workbook's cells and their texts against the limits.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Fault> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > MAX_CELLS || self.bytes > MAX_UNPACKED_BYTES { Err(Fault::TooLarge) } else { Ok(()) }
    }
}

/// A sheet while it is being read. Its rows are counted from 0.
#[derive(Default)]
pub(super) struct Sheet {
    pub cells: BTreeMap<Position, Cell>,
    pub hidden_rows: BTreeSet<usize>,
}

impl Sheet {
    pub fn add(
        &mut self,
        at: Position,
        value: &Data,
        formula: &str,
        budget: &mut Budget,
    ) -> Result<(), Fault> {
        let text = cell_text(value);
        let is_error = matches!(value, Data::Error(_)) || *value == Data::Empty && !formula.is_empty();
        if is_error || !text.is_empty() {
            budget.spend(1, text.len() + formula.len())?;
            self.cells.insert(at, Cell { column: at.1, text, link: hyperlink_target(formula), is_error });
        }
        Ok(())
    }

    /// Adds the cells of a sheet that calamine has read whole, as it does for .xls and .ods.
    pub fn add_all<S, W>(&mut self, workbook: &mut W, name: &str, budget: &mut Budget) -> Result<(), Fault>
    where
        S: Read + Seek,
        W: Reader<S, Error: std::error::Error>,
    {
        let (values, formulas) = (workbook.worksheet_range(name)?, workbook.worksheet_formula(name)?);
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            self.add((top as usize + row, left as usize + column), value, "", budget)?;
        }
        let (top, left) = formulas.start().unwrap_or_default();
        for (row, column, formula) in formulas.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let value = values.get_value((row as u32, column as u32)).unwrap_or(&Data::Empty);
            self.add((row, column), value, formula, budget)?;
        }
        Ok(())
    }

    pub fn into_table(self, name: String) -> Table {
        let mut table = Table { sheet: Some(name), ..Table::default() };
        for ((row, column), cell) in self.cells {
            let number = row + 1;
            if self.hidden_rows.contains(&row) {
                table.hidden_rows.push(number);
            } else if let Some(last) = table.rows.last_mut().filter(|last| last.number == number) {
                last.width = column + 1;
                last.cells.push(cell);
            } else {
                table.rows.push(Row { number, width: column + 1, cells: vec![cell] });
            }
        }
        table.hidden_rows.dedup();
        table
    }
}

/// Returns the index and name of each worksheet that is not hidden.
pub(super) fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let is_read =
        |sheet: &calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    let visible = sheets.iter().enumerate().filter(|(_, sheet)| is_read(sheet));
    visible.map(|(index, sheet)| (index, sheet.name.clone())).collect()
}

/// Writes a value as a spreadsheet shows it: `7`, `0.3333`, or `4.3E+80` once it has lost digits.
fn cell_text(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= MIN_ROUNDED_NUMBER => {
            format!("{number:.13E}").replace('E', "E+")
        }
        Data::Float(number) => format!("{number:.4}").trim_end_matches('0').trim_end_matches('.').into(),
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, second, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}:{second:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        other => other.to_string().trim().into(),
    }
}

/// Returns the address in `HYPERLINK("address", "label")`.
fn hyperlink_target(formula: &str) -> Option<String> {
    Some(formula.split_once("HYPERLINK(\"")?.1.split('"').next()?.into())
}
