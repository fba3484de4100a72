//! Writes a puzzle as the JSON of f-puzzles.

use serde_json::{Map, Value, json};

use super::cells::{DIRECTIONS, areas, box_of, name_of};
use crate::base::{Message, message};
use crate::formats::puzzle_files::About;

use crate::puzzle::sudoku::MarkKind::*;
use crate::puzzle::sudoku::{Cell, Grid, Kind, Mark, MarkForm, Outlook, Reach, Rules, Variant};

/// The title and the rules that SudokuPad shows with a puzzle. The caller words them, since it knows the language.
pub(crate) struct LinkText {
    pub title: String,
    pub rules: String,
}

const MAX_SIDE: usize = 16;

/// Returns the reason why the format cannot hold a puzzle of this kind, if there is one.
pub(in crate::formats::puzzle_files) fn obstacle(kind: Kind) -> Option<Message> {
    let lacks_a_key = |it: &Variant| it.marks().iter().any(|mark| mark.descriptor().fpuzzles_key.is_none());
    if kind.is_overlapping() {
        Some(message!("fpuzzles.one-grid"))
    } else if let Some(variant) = kind.variant().iter().find(lacks_a_key) {
        Some(message!("fpuzzles.no-such-rule", variant))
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
    for area in rules.kind.variant().iter().flat_map(areas) {
        entries.push(("extraregion", json!({"cells": names(area.iter(), side)})));
    }
    for mark in &rules.marks {
        let descriptor = mark.kind.descriptor();
        if let Some(key) = descriptor.fpuzzles_key {
            entries.extend(mark_json(mark, side).into_iter().map(|entry| (key, entry)));
        }
        if mark.kind.form() == MarkForm::Outside(Reach::WholeLine) {
            // SudokuPad does not know these clues, so each is also written as a text.
            let clue = &mark_json(mark, side)[0];
            let text = json!({"cells": [clue["cell"]], "value": clue["value"], "fontC": "#000000", "size": 0.7, "fromConstraint": descriptor.name});
            entries.push(("text", text));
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
    let entry = match (mark.kind, mark.kind.form()) {
        (X | V, _) => json!({"cells": cells, "value": mark.kind.name().to_uppercase()}),
        (Arrow, _) => json!({"cells": [cells[0]], "lines": [cells]}),
        (TwoDigitArrow, _) => {
            let line = [&[name_of(mark.shaft_start(side), side)], &cells[2..]].concat();
            json!({"cells": cells[..2], "lines": [line]})
        }
        (ExtraRegion, _) | (_, MarkForm::Edge) => json!({"cells": cells}),
        (_, MarkForm::Cells) => return cells.iter().map(|cell| json!({"cell": cell})).collect(),
        (_, MarkForm::Line) => json!({"lines": [cells]}),
        (_, MarkForm::Corner) => {
            json!({"cells": cells, "values": Vec::from_iter(mark.digits.iter().map(|it| it.value()))})
        }
        (_, MarkForm::Outside(_)) => {
            let Outlook { place: (row, column), step } = Outlook::of(&mark.cells, side);
            let value = mark.number.unwrap_or_default().to_string();
            let mut entry = json!({"cell": format!("R{}C{}", row + 1, column + 1), "value": value});
            if let Some(&(direction, _)) = DIRECTIONS.iter().find(|(_, other)| *other == step) {
                (entry["direction"], entry["cells"]) = (direction.into(), cells.into());
            }
            entry
        }
    };
    vec![entry]
}
