//! Writes a puzzle as the JSON of f-puzzles.

use serde_json::{Map, Value, json};

use super::cells::{box_of, name_of, windows};
use crate::base::{Message, message};
use crate::formats::puzzle_files::About;

use crate::puzzle::sudoku::MarkKind::*;
use crate::puzzle::sudoku::{Cell, Grid, Kind, Mark, Rules, Variant};

/// The title and the rules that SudokuPad shows with a puzzle. The caller words them, since it knows the language.
pub(crate) struct LinkText {
    pub title: String,
    pub rules: String,
}

const MAX_SIDE: usize = 16;

/// Returns the reason why the format cannot hold a puzzle of this kind, if there is one.
pub(in crate::formats::puzzle_files) fn obstacle(kind: Kind) -> Option<Message> {
    if kind.is_overlapping() {
        Some(message!("fpuzzles.one-grid"))
    } else if kind.has(Variant::GreaterThan) {
        Some(message!("fpuzzles.no-greater-than"))
    } else {
        (kind.side() > MAX_SIDE).then(|| message!("fpuzzles.too-large", side = MAX_SIDE))
    }
}

/// Converts a puzzle whose kind has no [`obstacle`]. The title and the rules come from `about`, or else from
/// `describe`, since SudokuPad would otherwise say that the puzzle has none.
pub(in crate::formats::puzzle_files) fn json_of(
    rules: &Rules,
    givens: &Grid,
    solution: Option<&Grid>,
    about: Option<&About>,
    describe: impl FnOnce(Kind) -> LinkText,
) -> Value {
    let kind = rules.kind;
    let side = kind.side();
    let cells = Vec::from_iter(Cell::all(side).map(|cell| cell_json(rules, givens, cell)));
    let mut puzzle = Map::new();
    puzzle.insert("size".into(), side.into());
    puzzle.insert("grid".into(), cells.chunks(side).map(Value::from).collect());
    for key in flags(kind) {
        puzzle.insert(key.into(), true.into());
    }
    for (key, entry) in entries(rules) {
        if let Value::Array(list) = puzzle.entry(key).or_insert(json!([])) {
            list.push(entry);
        }
    }
    let About { title, author, ruleset, .. } = about.cloned().unwrap_or_default();
    let usual = describe(kind);
    puzzle.insert("title".into(), title.unwrap_or(usual.title).into());
    puzzle.extend(author.map(|author| ("author".into(), author.into())));
    puzzle.insert("ruleset".into(), ruleset.unwrap_or(usual.rules).into());
    if let Some(solution) = solution {
        puzzle.insert("solution".into(), solution.digits().map(|(_, digit)| digit.value()).collect());
    }
    puzzle.into()
}

fn cell_json(rules: &Rules, givens: &Grid, cell: Cell) -> Value {
    let mut fields = givens[cell].map_or(json!({}), |digit| json!({"value": digit.value(), "given": true}));
    if let Some(&region) = rules.regions.get(cell.index())
        && usize::from(region) != box_of(cell, rules.kind.size())
    {
        fields["region"] = region.into();
    }
    fields
}

/// Returns the keys that are set to `true` for this kind.
fn flags(kind: Kind) -> impl Iterator<Item = &'static str> {
    let flags = [
        ("diagonal+", kind.has(Variant::Diagonal) || kind.has(Variant::RisingDiagonal)),
        ("diagonal-", kind.has(Variant::Diagonal) || kind.has(Variant::FallingDiagonal)),
        ("nonconsecutive", kind.variant().denies(WhiteDot)),
    ];
    let own = kind.variant().iter().filter_map(|variant| variant.descriptor().fpuzzles_flag);
    flags.into_iter().filter_map(|(key, holds)| holds.then_some(key)).chain(own)
}

/// Returns the items of all the lists in the JSON, each with the key of its list.
fn entries(rules: &Rules) -> Vec<(&'static str, Value)> {
    let side = rules.kind.side();
    let mut entries = Vec::new();
    for (mark, name) in [(BlackDot, "ratio"), (X, "xv")] {
        entries.extend(rules.kind.variant().denies(mark).then(|| ("negative", name.into())));
    }
    for cage in &rules.cages {
        let mut entry = json!({"cells": names(cage.cells.iter(), side)});
        if let Some(sum) = cage.stated_sum() {
            entry["value"] = sum.to_string().into();
        }
        entries.push(("killercage", entry));
    }
    for window in windows().into_iter().filter(|_| rules.kind.has(Variant::Windoku)) {
        entries.push(("extraregion", json!({"cells": names(window.iter(), side)})));
    }
    for mark in &rules.marks {
        let descriptor = mark.kind.descriptor();
        if let Some(key) = descriptor.fpuzzles_key {
            entries.extend(mark_json(mark, side).into_iter().map(|entry| (key, entry)));
        }
        let Some((colour, width)) = descriptor.link_line else { continue };
        let line = names(mark.cells.iter().copied(), side);
        entries.push(("line", json!({"lines": [line], "outlineC": colour, "width": width})));
    }
    entries
}

fn names(cells: impl Iterator<Item = Cell>, side: usize) -> Vec<String> {
    cells.map(|cell| name_of(cell, side)).collect()
}

fn mark_json(mark: &Mark, side: usize) -> Vec<Value> {
    let cells = names(mark.cells.iter().copied(), side);
    let entry = match mark.kind {
        Odd | Even => return cells.iter().map(|cell| json!({"cell": cell})).collect(),
        WhiteDot | BlackDot | Less | ExtraRegion => json!({"cells": cells}),
        X | V => json!({"cells": cells, "value": mark.kind.name().to_uppercase()}),
        Thermo | Renban | Whisper => json!({"lines": [cells]}),
        Arrow => json!({"cells": [cells[0]], "lines": [cells]}),
        Sandwich => {
            let (row, column) = (mark.cells[0].row(side) + 1, mark.cells[0].column(side) + 1);
            let is_a_row = mark.cells[1].row(side) + 1 == row;
            let place = if is_a_row { format!("R{row}C0") } else { format!("R0C{column}") };
            json!({"cell": place, "value": mark.number.unwrap_or_default().to_string()})
        }
    };
    vec![entry]
}
