//! Lines, shapes, texts and colours. Each must only show a rule that the puzzle has, or it may be another.

use std::collections::BTreeSet;

use serde_json::Value;

use super::cells::{cells_of, is_empty, items, name_of, text_of};
use crate::base::quoted;
use crate::formats::symbols::Reading;
use crate::sudoku::{Cell, CellSet, MarkKind, Rules, Shape};

pub(super) const KEYS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
/// SudokuPad takes a cage with no cells for a note, such as `title: Monday`.
const NOTES: [&str; 6] = ["title", "author", "rules", "solution", "msgcorrect", "msgincorrect"];
const WHITE: [&str; 2] = ["#FFFFFF", "#FFF"];

pub(super) fn check(puzzle: &Value, rules: &Rules) -> Reading<()> {
    for key in KEYS {
        if let Some(entry) = items(&puzzle[key]).iter().find(|entry| !is_accounted_for(key, entry, rules)) {
            let mut cells =
                items(&entry["cells"]).iter().chain(items(&entry["lines"]).iter().flat_map(items));
            let place = cells.next().map_or(String::new(), |cell| format!(" at {}", quoted(&text_of(cell))));
            return Err(format!("the {}{place} {ONLY_A_DRAWING}", quoted(key)));
        }
    }
    check_colours(puzzle, rules)
}

const ONLY_A_DRAWING: &str =
    "is a drawing, which may stand for a rule that sudokubook lacks; remove it if it is none";

/// The rules in words that stand among the drawings.
pub(super) fn rulesets(puzzle: &Value) -> impl Iterator<Item = String> {
    items(&puzzle["cage"])
        .iter()
        .filter_map(note_of)
        .filter(|(name, _)| name == "rules")
        .map(|(_, text)| text)
}

fn note_of(cage: &Value) -> Option<(String, String)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let name = name.trim().to_ascii_lowercase();
    NOTES.contains(&name.as_str()).then(|| (name, text.into()))
}

/// A drawing may say that it mirrors a rule whose own key has been left out, so it must lie on that rule too.
fn is_accounted_for(key: &str, entry: &Value, rules: &Rules) -> bool {
    let side = rules.kind.side();
    let is_a_mirror = !is_empty(&entry["fromConstraint"]);
    if key == "line" {
        let is_drawn_so = |kind| is_a_mirror || matches!(kind, MarkKind::Renban | MarkKind::Whisper);
        let marks = rules.marks.iter().filter(|mark| is_drawn_so(mark.kind));
        let known: BTreeSet<_> = marks.flat_map(|mark| steps(&mark.cells)).collect();
        let lies_on_marks =
            |line| cells_of(line, side).is_ok_and(|it| steps(&it).all(|step| known.contains(&step)));
        return items(&entry["lines"]).iter().all(lies_on_marks);
    }
    let Ok(cells) = cells_of(&entry["cells"], side).map(CellSet::from_iter) else { return false };
    let is_within_a_rule = || {
        let mut marked =
            rules.marks.iter().map(|mark| mark.set()).chain(rules.cages.iter().map(|cage| cage.cells));
        !cells.is_empty() && (marked.any(|own| cells.is_within(own)) || cells.is_within(extra_cells(rules)))
    };
    match key {
        "cage" if note_of(entry).is_some() => true,
        "text" if is_empty(&entry["value"]) => true,
        _ => is_a_mirror && is_within_a_rule(),
    }
}

/// From each cell to the next, whichever way the line runs.
fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
}

/// Those of diagonals, windows and extra regions.
fn extra_cells(rules: &Rules) -> CellSet {
    let shape = Shape::new(rules.clone());
    let houses = shape.houses().iter().filter(|house| house.kind.is_extra()).map(|house| house.set);
    let regions = rules.marks.iter().filter(|mark| mark.kind == MarkKind::ExtraRegion).map(|mark| mark.set());
    houses.chain(regions).fold(CellSet::EMPTY, |all, cells| all | cells)
}

/// Setters colour extra houses in, or whole regions to tell them apart.
fn check_colours(puzzle: &Value, rules: &Rules) -> Reading<()> {
    let side = rules.kind.side();
    let is_a_colour =
        |colour: &Value| !is_empty(colour) && !WHITE.contains(&text_of(colour).to_uppercase().as_str());
    let is_coloured =
        |cell: &Value| is_a_colour(&cell["c"]) || items(&cell["cArray"]).iter().any(is_a_colour);
    let cells = Cell::all(side).zip(items(&puzzle["grid"]).iter().flat_map(items));
    let coloured: CellSet = cells.filter(|(_, fields)| is_coloured(fields)).map(|(cell, _)| cell).collect();
    if coloured.is_empty() {
        return Ok(());
    }
    let whole = rules.region_cells().into_iter().filter(|region| region.is_within(coloured));
    match whole.fold(coloured - extra_cells(rules), |rest, region| rest - region).first() {
        Some(cell) => Err(format!("the colour of {} {ONLY_A_DRAWING}", name_of(cell, side))),
        None => Ok(()),
    }
}
