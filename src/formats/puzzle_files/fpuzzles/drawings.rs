//! Finds the lines, shapes, texts and colours, which set no rule by themselves and are left out.

use std::collections::BTreeSet;

use serde_json::Value;

use super::cells::{cells_of, is_empty, items, text_of};
use crate::formats::puzzle_files::About;
use crate::puzzle::sudoku::{Cell, Rules};

pub(super) const KEYS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
const WHITE: [&str; 2] = ["#FFFFFF", "#FFF"];

/// Returns the kinds of drawing that the puzzle has, apart from those that only show one of its rules.
pub(super) fn left_out(puzzle: &Value, rules: &Rules) -> Vec<&'static str> {
    let is_left_out = |key: &&str| items(&puzzle[key]).iter().any(|entry| !is_redundant(key, entry, rules));
    let is_colour = |it: &Value| !is_empty(it) && !WHITE.contains(&text_of(it).to_uppercase().as_str());
    let mut cells = items(&puzzle["grid"]).iter().flat_map(items);
    let has_colours = cells.any(|cell| is_colour(&cell["c"]) || items(&cell["cArray"]).iter().any(is_colour));
    KEYS.into_iter().filter(is_left_out).chain(has_colours.then_some(About::CELL_COLOUR)).collect()
}

/// Returns a note such as `title: Monday`, which SudokuPad keeps as the value of a cage.
pub(super) fn note(puzzle: &Value, wanted: &str) -> Option<String> {
    let mut notes = items(&puzzle["cage"]).iter().filter_map(note_of);
    notes.find(|(name, _)| name.trim().eq_ignore_ascii_case(wanted)).map(|(_, text)| text.trim().into())
}

fn note_of(cage: &Value) -> Option<(&str, &str)> {
    cage["value"].as_str()?.split_once(':')
}

/// Returns whether the drawing is a note, or shows what we draw ourselves.
fn is_redundant(key: &str, entry: &Value, rules: &Rules) -> bool {
    let is_mirror = !is_empty(&entry["fromConstraint"]);
    match key {
        "line" => {
            let marks = rules.marks.iter().filter(|it| is_mirror || it.kind.descriptor().link_line.is_some());
            let known: BTreeSet<_> = marks.flat_map(|mark| steps(&mark.cells)).collect();
            let is_known = |line| {
                cells_of(line, rules.kind.side()).is_ok_and(|it| steps(&it).all(|step| known.contains(&step)))
            };
            items(&entry["lines"]).iter().all(is_known)
        }
        "cage" if note_of(entry).is_some() => true,
        "text" if is_empty(&entry["value"]) => true,
        _ => is_mirror && !rules.marks.is_empty(),
    }
}

/// Returns the steps from each cell to the next, whichever way the line runs.
fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
}
