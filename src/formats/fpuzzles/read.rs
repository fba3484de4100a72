//! From the JSON to a puzzle with all its rules, or to the name of one that we lack.

use serde_json::Value;

use super::cells::{box_of, cells_of, is_empty, items, number_of, place_of, text_of};
use super::{drawings, marks, ruleset};
use crate::base::quoted;
use crate::formats::symbols::Reading;
use crate::formats::{Unsolved, cells};
use crate::sudoku::{Cage, Cell, Digit, Grid, MarkKind, Size, Variant, Variants};

const FLAGS: [(&str, Variant); 2] = [("antiknight", Variant::AntiKnight), ("antiking", Variant::AntiKing)];
const OTHER_RULE_KEYS: &str = "diagonal+ diagonal- nonconsecutive negative killercage ruleset";
/// What it is called, what the editor was set to, and what a solver is told.
const HARMLESS_KEYS: &str = "size grid title author solution highlightConflicts disabledlogic \
    truecandidatesoptions successMessage msgcorrect msgincorrect source id";
/// A cell's own, and what a player has put in it.
const CELL_KEYS: &str = "value given region c cArray givenPencilMarks highlight centerPencilMarks \
    cornerPencilMarks candidates";

fn is_among(key: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == key)
}

fn is_a_rule_key(key: &str) -> bool {
    let mut keys = FLAGS.map(|(key, _)| key).into_iter().chain(marks::KEYS.map(|(key, _)| key));
    keys.any(|other| other == key) || drawings::KEYS.contains(&key) || is_among(key, OTHER_RULE_KEYS)
}

fn cells_in(puzzle: &Value) -> impl Iterator<Item = &Value> {
    items(&puzzle["grid"]).iter().flat_map(items)
}

/// Apps save grids of objects too. Where no cell is marked as given, only a rule tells that this is not one.
pub(in crate::formats) fn is_a_puzzle(puzzle: &Value) -> bool {
    let is_a_cell =
        |cell: &Value| cell.as_object().is_some_and(|it| it.keys().all(|key| is_among(key, CELL_KEYS)));
    let has_a_rule = puzzle.as_object().is_some_and(|it| it.keys().any(|key| is_a_rule_key(key)));
    let has_givens = cells_in(puzzle).any(|cell| cell["given"] == true);
    let is_blank = cells_in(puzzle).all(|cell| is_empty(&cell["value"]));
    puzzle.get("size").is_some() && cells_in(puzzle).all(is_a_cell) && (has_a_rule || has_givens || is_blank)
}

/// `is_harmless` is asked about each field that f-puzzles itself does not have.
pub(in crate::formats) fn read(
    puzzle: &Value,
    is_harmless: impl Fn(&str, &Value) -> bool,
) -> Reading<Unsolved> {
    let fields = puzzle.as_object().ok_or("this f-puzzles data holds no puzzle")?;
    let is_lacking = |(key, value): &(&String, &Value)| {
        let is_known = is_a_rule_key(key) || is_among(key, HARMLESS_KEYS);
        !is_known && !is_empty(value) && (names_a_cell(value) || !is_harmless(key, value))
    };
    if let Some((key, _)) = fields.iter().find(is_lacking) {
        return Err(lacking(key));
    }
    let size = size_of(puzzle)?;
    let mut marks = marks::marks_of(puzzle, size.side())?;
    let (regions, cages) = (regions_of(puzzle, size)?, cages_of(puzzle, size.side())?);
    let has_windows = marks::take_windows(&mut marks, size);
    let denied = denied_marks(puzzle)?;
    let implied = [
        (Variant::Jigsaw, !regions.is_empty()),
        (Variant::Killer, !cages.is_empty()),
        (Variant::Windoku, has_windows),
    ];
    let flagged = FLAGS.map(|(key, variant)| (variant, !is_empty(&puzzle[key])));
    let variants: Variants = (implied.into_iter().chain(flagged))
        .filter_map(|(variant, holds)| holds.then_some(variant))
        .chain(marks::variants_of(&marks, |kind| denied.contains(&kind)).iter())
        .chain([diagonals_of(puzzle)])
        .collect();
    let grid = cells::unsolved(givens_of(puzzle, size)?, variants, regions, cages, marks)?;
    drawings::check(puzzle, &grid.rules)?;
    for text in items(&puzzle["ruleset"]).iter().map(text_of).chain(drawings::rulesets(puzzle)) {
        ruleset::check(&text, grid.rules.kind)?;
    }
    Ok(grid)
}

fn lacking(key: &str) -> String {
    format!("{} is a rule that sudokubook lacks, and the puzzle may depend on it", quoted(key))
}

fn names_a_cell(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(names_a_cell),
        Value::Object(fields) => fields.values().any(names_a_cell),
        _ => place_of(value).is_some(),
    }
}

fn size_of(puzzle: &Value) -> Reading<Size> {
    let rows = items(&puzzle["grid"]);
    let side = number_of(&puzzle["size"])?.unwrap_or(rows.len());
    if rows.len() != side || rows.iter().any(|row| items(row).len() != side) {
        return Err(format!("the f-puzzles grid does not have {side} rows of {side} cells"));
    }
    Size::new(side).ok_or(format!("there is no sudoku of {side} rows"))
}

/// A digit that is not marked as given is a player's.
fn givens_of(puzzle: &Value, size: Size) -> Reading<Grid> {
    let given = |cell: &Value| {
        let Some(fields) = cell.as_object() else {
            return Err("a cell of the f-puzzles grid is no object".into());
        };
        let is_a_rule = |key: &str| key == "givenPencilMarks" || !is_among(key, CELL_KEYS);
        if let Some((key, _)) = fields.iter().find(|(key, value)| is_a_rule(key) && !is_empty(value)) {
            return Err(lacking(key));
        }
        if is_empty(&cell["given"]) || cell["given"] == 0 {
            return Ok(None);
        }
        match number_of(&cell["value"])? {
            None => Ok(None),
            Some(value) if (1..=size.side()).contains(&value) => Ok(Some(Digit::at(value - 1))),
            Some(value) => Err(format!("a {size} grid has no {value}")),
        }
    };
    cells_in(puzzle).map(given).collect()
}

/// Nothing if they are the boxes, whatever their numbers.
fn regions_of(puzzle: &Value, size: Size) -> Reading<Vec<u8>> {
    let mut regions = Vec::new();
    for (cell, fields) in Cell::all(size.side()).zip(cells_in(puzzle)) {
        let region = fields.get("region").map_or(Ok(Some(box_of(cell, size))), number_of)?;
        let region = region.filter(|&region| region < size.side());
        regions
            .push(region.ok_or("a cell is in none of the regions, which is a rule that sudokubook lacks")?
                as u8);
    }
    let mut pairs =
        Vec::from_iter(Cell::all(size.side()).map(|cell| (box_of(cell, size), regions[cell.index()])));
    pairs.sort_unstable();
    pairs.dedup();
    let has_each = (0..size.side()).all(|region| regions.contains(&(region as u8)));
    Ok(if pairs.len() == size.side() && has_each { Vec::new() } else { regions })
}

fn cages_of(puzzle: &Value, side: usize) -> Reading<Vec<Cage>> {
    let cage = |entry: &Value| match number_of(&entry["value"])? {
        Some(Cage::NO_SUM) => Err("no digits add up to 0".into()),
        sum => Ok(Cage {
            sum: sum.unwrap_or(Cage::NO_SUM),
            cells: cells_of(&entry["cells"], side)?.into_iter().collect(),
        }),
    };
    let cages: Reading<_> = items(&puzzle["killercage"]).iter().map(cage).collect();
    cages.map_err(|fault| format!("in \"killercage\", {fault}"))
}

/// The marks that neighbours without one are known not to fit.
fn denied_marks(puzzle: &Value) -> Reading<Vec<MarkKind>> {
    let mut denied = Vec::from_iter((!is_empty(&puzzle["nonconsecutive"])).then_some(MarkKind::WhiteDot));
    for name in items(&puzzle["negative"]).iter().map(text_of) {
        denied.push(match name.as_str() {
            "difference" => MarkKind::WhiteDot,
            "ratio" => MarkKind::BlackDot,
            "xv" => MarkKind::X,
            _ => return Err(lacking(&format!("negative {name}"))),
        });
    }
    Ok(denied)
}

fn diagonals_of(puzzle: &Value) -> Variant {
    match ["diagonal+", "diagonal-"].map(|key| !is_empty(&puzzle[key])) {
        [true, true] => Variant::Diagonal,
        [true, false] => Variant::RisingDiagonal,
        [false, true] => Variant::FallingDiagonal,
        [false, false] => Variant::Classic,
    }
}
