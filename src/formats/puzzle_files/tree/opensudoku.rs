//! Reads OpenSudoku's cell data: a saved game, with each cell's digit, notes and whether it may be changed.

use crate::base::message;
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::symbols::{Symbol, decode};
use crate::puzzle::sudoku::{Grid, Size};

const NOT_EDITABLE: &str = "0";
const EDITABLE: &str = "1";

/// Returns `None` if the text is not such data.
pub(super) fn givens_in(data: &str) -> Option<Reading<Grid>> {
    let rest = data.trim_start().strip_prefix("version:")?.trim_start();
    let (version, cells) = rest.split_at(rest.find(|character: char| !character.is_ascii_digit())?);
    cells.contains('|').then(|| givens_of(version, cells))
}

fn givens_of(version: &str, cells: &str) -> Reading<Grid> {
    let fields_per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(message!("structured.game-version", version)),
    };
    let is_whole = |fields: &[&str]| {
        fields.len().is_multiple_of(fields_per_cell)
            && Size::with_cells(fields.len() / fields_per_cell).is_some()
    };
    // An empty field is skipped, unless it is needed for a cell's notes.
    let mut fields: Vec<&str> = cells.trim().split_terminator('|').map(str::trim).collect();
    if !is_whole(&fields) {
        fields.retain(|field| !field.is_empty());
    }
    if !is_whole(&fields) {
        let (count, needed) = (fields.len(), fields_per_cell * Size::NINE.cells());
        return Err(message!("structured.game-fields", count, version, needed));
    }
    let given = |cell: &[&str]| match cell[fields_per_cell - 1] {
        NOT_EDITABLE => Symbol::parse(cell[0]),
        EDITABLE => Some(Symbol::VOID),
        _ => None,
    };
    let symbols: Option<Vec<Symbol>> = fields.chunks(fields_per_cell).map(given).collect();
    decode(&symbols.ok_or_else(|| message!("structured.game-cell"))?)
}
