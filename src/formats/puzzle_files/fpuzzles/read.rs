//! Reads the JSON as a puzzle with all its rules, or names a rule that sudokubook lacks.

use serde_json::Value;

use super::cells::{box_of, cells_of, is_empty, items, number_of, place_of, text_of};
use super::{drawings, marks};
use crate::base::{message, quoted};
use crate::formats::puzzle_files::conditions::unsupported;
use crate::formats::puzzle_files::keys::{Key, is_among};
use crate::formats::puzzle_files::symbols::{Symbol, decode};
use crate::formats::puzzle_files::{About, Reading, Unsolved};
use crate::puzzle::sudoku::{Cage, Cell, Digit, Grid, MarkKind, Size, Variant, Variants};

const OTHER_RULE_KEYS: &str = "diagonal+ diagonal- nonconsecutive negative killercage ruleset";
/// These keys say what the puzzle is called, what the editor was set to, and what a solver is told.
const HARMLESS_KEYS: &str = "size grid title author solution highlightConflicts disabledlogic \
    truecandidatesoptions successMessage msgcorrect msgincorrect source id";
/// The keys of a cell, with those for what a player has put in it.
const CELL_KEYS: &str = "value given region c cArray givenPencilMarks highlight centerPencilMarks \
    cornerPencilMarks candidates";

/// Returns each key that is a flag, with its variant.
fn flags() -> impl Iterator<Item = (&'static str, Variant)> {
    Variant::KNOWN.iter().filter_map(|&variant| Some((variant.descriptor().fpuzzles_flag?, variant)))
}

fn is_rule_key(key: &str) -> bool {
    let mut keys = flags().map(|(key, _)| key).chain(marks::keys().map(|(key, _)| key));
    keys.any(|other| other == key) || drawings::KEYS.contains(&key) || is_among(key, OTHER_RULE_KEYS)
}

fn cells_in(puzzle: &Value) -> impl Iterator<Item = &Value> {
    items(&puzzle["grid"]).iter().flat_map(items)
}

/// Returns whether the JSON is in this format. Other apps save grids of objects too, so one that has digits but
/// marks none as given must also have the key of a rule.
pub(in crate::formats::puzzle_files) fn is_puzzle(puzzle: &Value) -> bool {
    let is_a_cell =
        |cell: &Value| cell.as_object().is_some_and(|it| it.keys().all(|key| is_among(key, CELL_KEYS)));
    let has_a_rule = puzzle.as_object().is_some_and(|it| it.keys().any(|key| is_rule_key(key)));
    let has_givens = cells_in(puzzle).any(|cell| cell["given"] == true);
    let is_blank = cells_in(puzzle).all(|cell| is_empty(&cell["value"]));
    puzzle.get("size").is_some() && cells_in(puzzle).all(is_a_cell) && (has_a_rule || has_givens || is_blank)
}

pub(in crate::formats::puzzle_files) fn read(puzzle: &Value) -> Reading<Unsolved> {
    let fields = puzzle.as_object().ok_or_else(|| message!("fpuzzles.no-puzzle"))?;
    if let Some((key, _)) = fields.iter().find(|(key, value)| is_unknown_rule(key, value)) {
        return Err(unsupported(key));
    }
    let size = size_of(puzzle)?;
    let mut marks = marks::marks_of(puzzle, size)?;
    let (regions, cages) = (regions_of(puzzle, size)?, cages_of(puzzle, size.side())?);
    let with_areas = marks::take_areas(&mut marks, size);
    let denied = denied_marks(puzzle)?;
    let implied = [(Variant::Jigsaw, !regions.is_empty()), (Variant::Killer, !cages.is_empty())];
    let flagged = flags().map(|(key, variant)| (variant, !is_empty(&puzzle[key])));
    let variants: Variants = (implied.into_iter().chain(flagged))
        .filter_map(|(variant, holds)| holds.then_some(variant))
        .chain(marks::variants_of(&marks, |kind| denied.contains(&kind)).iter())
        .chain([diagonals_of(puzzle)])
        .chain(with_areas)
        .collect();
    let grid = Unsolved::new(givens_of(puzzle, size)?, variants, regions, cages, marks)?;
    // If the file's solution obeys the keys, and the solver finds no other, then the keys are the whole puzzle.
    if let Some(solution) = solution_of(puzzle).filter(|it| it.extent() == size.side() && it.is_full())
        && !grid.is_solved_by(&solution)
    {
        return Err(message!("fpuzzles.wrong-solution"));
    }
    let text = |key: &str, note| {
        Some(&puzzle[key]).filter(|it| !is_empty(it)).map(text_of).or_else(|| drawings::note(puzzle, note))
    };
    let about = About {
        title: text("title", "title"),
        author: text("author", "author"),
        ruleset: text("ruleset", "rules"),
        drawings: drawings::left_out(puzzle, &grid.rules),
    };
    Ok(grid.with_about(about))
}

/// Returns whether a key may set a rule that is not known. People add harmless keys such as a date or a level,
/// but any other key that is set may be a rule.
fn is_unknown_rule(name: &str, value: &Value) -> bool {
    if is_rule_key(name) || is_among(name, HARMLESS_KEYS) || is_empty(value) {
        return false;
    }
    let names_rule = || value.as_str().is_none_or(|text| Key::of(text).is_rule());
    match Key::of(name) {
        Key::Label | Key::Solution | Key::Progress | Key::Play | Key::History => false,
        Key::Variant => value != "classic",
        Key::Category => value.is_string() && names_rule(),
        Key::Options => value.as_object().is_some_and(|it| it.keys().any(|key| Key::of(key).is_rule())),
        key => key.is_rule() || names_a_cell(value) || !(value.is_string() || value.is_number()),
    }
}

/// Reads the solution, which is a list of digits or a string of them.
fn solution_of(puzzle: &Value) -> Option<Grid> {
    let text = puzzle["solution"].as_str().map(String::from).or_else(|| drawings::note(puzzle, "solution"));
    let digits =
        items(&puzzle["solution"]).iter().flat_map(items).map(|digit| Symbol::parse(&text_of(digit)));
    let symbols = text.map_or_else(|| digits.collect(), |text| Symbol::parse_packed(&text))?;
    decode(&symbols).ok()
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
        return Err(message!("fpuzzles.not-square", side));
    }
    Size::new(side).ok_or_else(|| message!("fpuzzles.unknown-size", side))
}

/// Reads the givens. A digit that is not marked as given is a player's entry.
fn givens_of(puzzle: &Value, size: Size) -> Reading<Grid> {
    let given = |cell: &Value| {
        let Some(fields) = cell.as_object() else {
            return Err(message!("fpuzzles.bad-cell"));
        };
        let is_a_rule = |key: &str| key == "givenPencilMarks" || !is_among(key, CELL_KEYS);
        if let Some((key, _)) = fields.iter().find(|(key, value)| is_a_rule(key) && !is_empty(value)) {
            return Err(unsupported(key));
        }
        if is_empty(&cell["given"]) || cell["given"] == 0 {
            return Ok(None);
        }
        match number_of(&cell["value"])? {
            None => Ok(None),
            Some(value) if (1..=size.side()).contains(&value) => Ok(Some(Digit::at(value - 1))),
            Some(value) => Err(message!("fpuzzles.no-such-digit", size, value)),
        }
    };
    cells_in(puzzle).map(given).collect()
}

/// Returns each cell's region, or an empty list if the regions are the boxes, whatever their numbers.
fn regions_of(puzzle: &Value, size: Size) -> Reading<Vec<u8>> {
    let mut regions = Vec::new();
    for (cell, fields) in Cell::all(size.side()).zip(cells_in(puzzle)) {
        let region = fields.get("region").map_or(Ok(Some(box_of(cell, size))), number_of)?;
        let region = region.filter(|&region| region < size.side());
        regions.push(region.ok_or_else(|| message!("fpuzzles.no-region"))? as u8);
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
        Some(Cage::NO_SUM) => Err(message!("fpuzzles.zero-sum")),
        sum => {
            Ok(Cage::new(sum.unwrap_or(Cage::NO_SUM), cells_of(&entry["cells"], side)?.into_iter().collect()))
        }
    };
    let cages: Reading<_> = items(&puzzle["killercage"]).iter().map(cage).collect();
    cages.map_err(|fault| message!("fpuzzles.in-key", key = quoted("killercage"), fault))
}

/// Returns the kinds of mark with a negative rule: neighbours without such a mark must not have its relation.
fn denied_marks(puzzle: &Value) -> Reading<Vec<MarkKind>> {
    let mut denied = Vec::from_iter((!is_empty(&puzzle["nonconsecutive"])).then_some(MarkKind::WhiteDot));
    for name in items(&puzzle["negative"]).iter().map(text_of) {
        denied.push(match name.as_str() {
            "difference" => MarkKind::WhiteDot,
            "ratio" => MarkKind::BlackDot,
            "xv" => MarkKind::X,
            _ => return Err(unsupported(&format!("negative {name}"))),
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
