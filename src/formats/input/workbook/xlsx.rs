//! Reads Excel's .xlsx. Its cells are read one by one, so cells that lie far apart cost no memory.

use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;

use calamine::{Reader, Xlsx, XlsxFormulaMetadata};
use quick_xml::events::BytesStart;

use super::fault::Fault;
use super::package::{Package, attribute};
use super::sheet::{Budget, Sheet, visible_sheets};
use crate::formats::input::Table;

pub(super) const WORKBOOK_PART: &str = "xl/workbook.xml";
const STYLES_PART: &str = "xl/styles.xml";
const MAX_STYLE_TAGS: usize = 1_000_000;
/// Each sheet, even an empty one, counts as this many cells, which limits the number of sheets.
const CELLS_PER_SHEET: usize = 200;

pub(super) fn read(bytes: &[u8], package: &mut Package) -> Result<Vec<Table>, Fault> {
    let parts = sheet_parts(package)?;
    let mut budget = Budget::default();
    budget.spend(parts.len() * CELLS_PER_SHEET, 0)?;
    // calamine keeps a large structure for each style, however little the file says of it.
    if package.has(STYLES_PART) && package.text(STYLES_PART)?.matches('<').count() > MAX_STYLE_TAGS {
        return Err(Fault::TooLarge);
    }
    let mut awaits_calculation = false;
    package.visit(WORKBOOK_PART, "calcPr", |it| awaits_calculation = is_true(it, "fullCalcOnLoad"))?;
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut tables = Vec::new();
    for (index, name) in visible_sheets(workbook.sheets_metadata()) {
        let part = parts.get(index).map_or("", String::as_str);
        let mut sheet = Sheet { hidden_rows: hidden_rows(package, part)?, ..Sheet::default() };
        add_cells(&mut sheet, &mut workbook, &name, awaits_calculation, &mut budget)?;
        for link in workbook.hyperlinks_by_sheet_name(&name)? {
            let (row, column) = link.range.start;
            if let Some((cell, target)) =
                sheet.cells.get_mut(&(row as usize, column as usize)).zip(link.target)
            {
                cell.link = Some(link.location.map_or(target.clone(), |place| format!("{target}#{place}")));
            }
        }
        tables.push(sheet.into_table(name));
    }
    Ok(tables)
}

/// Adds a worksheet's cells. `awaits_calculation` says that the workbook asks to be recalculated when it is opened.
fn add_cells(
    sheet: &mut Sheet,
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    awaits_calculation: bool,
    budget: &mut Budget,
) -> Result<(), Fault> {
    let mut cells = workbook.worksheet_cells_reader(name)?;
    let mut formulas = BTreeSet::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        let position = (cell.pos.0 as usize, cell.pos.1 as usize);
        let formula = match &cell.formula {
            Some(XlsxFormulaMetadata::Normal { formula } | XlsxFormulaMetadata::Shared { formula, .. }) => {
                formula
            }
            // The cell shares the formula of another.
            Some(_) => "=",
            None => "",
        };
        formulas.extend(cell.formula.is_some().then_some(position));
        sheet.add(position, &cell.value.into(), formula, budget)?;
    }
    // A program that leaves the formulas for Excel to work out saves 0 for each, which would pass for its value.
    let is_zero = |position| sheet.cells.get(position).is_none_or(|cell| cell.text == "0");
    if awaits_calculation && formulas.iter().all(is_zero) {
        for (_, cell) in sheet.cells.iter_mut().filter(|(position, _)| formulas.contains(position)) {
            cell.text.clear();
            cell.is_error = true;
        }
    }
    Ok(())
}

fn is_true(element: &BytesStart, name: &str) -> bool {
    matches!(attribute(element, name).as_deref(), Some("1" | "true"))
}

/// Returns the name of each sheet's part, in the order of the sheets.
fn sheet_parts(package: &mut Package) -> Result<Vec<String>, Fault> {
    let mut targets = HashMap::new();
    package.visit("xl/_rels/workbook.xml.rels", "Relationship", |element| {
        if let Some((id, target)) = attribute(element, "Id").zip(attribute(element, "Target")) {
            let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
            targets.insert(id.into_owned(), part);
        }
    })?;
    let mut parts = Vec::new();
    package.visit(WORKBOOK_PART, "sheet", |element| {
        parts.push(attribute(element, "id").and_then(|id| targets.remove(&*id)).unwrap_or_default());
    })?;
    Ok(parts)
}

/// Returns the hidden rows of a sheet, counted from 0.
fn hidden_rows(package: &mut Package, part: &str) -> Result<BTreeSet<usize>, Fault> {
    let mut hidden = BTreeSet::new();
    let mut number = 0usize;
    package.visit(part, "row", |row| {
        number = attribute(row, "r").and_then(|it| it.parse().ok()).unwrap_or(number.saturating_add(1));
        if is_true(row, "hidden") {
            hidden.insert(number.saturating_sub(1));
        }
    })?;
    Ok(hidden)
}
