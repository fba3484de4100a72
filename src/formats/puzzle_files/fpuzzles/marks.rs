//! Reads the keys that list marks, and works out which variants those marks imply.

use serde_json::Value;

use super::cells::{cell_of, cells_of, is_empty, items, number_of, place_of, text_of, windows};
use crate::base::{message, quoted};
use crate::formats::puzzle_files::Reading;
use crate::puzzle::sudoku::MarkKind::{self, *};
use crate::puzzle::sudoku::{Cell, CellSet, Mark, Size, Variant, Variants};

/// Returns each key, with the kind of mark that it lists. `xv` lists both letters, and stands here for X.
pub(super) fn keys() -> impl Iterator<Item = (&'static str, MarkKind)> {
    MarkKind::ALL
        .iter()
        .filter(|&&kind| kind != V)
        .filter_map(|&kind| Some((kind.descriptor().fpuzzles_key?, kind)))
}

pub(super) fn marks_of(puzzle: &Value, side: usize) -> Reading<Vec<Mark>> {
    let mut marks = Vec::new();
    for (key, kind) in keys() {
        let mut own = Vec::new();
        for entry in items(&puzzle[key]) {
            own.extend(
                marks_of_entry(kind, entry, side)
                    .map_err(|fault| message!("fpuzzles.in-key", key = quoted(key), fault))?,
            );
        }
        if matches!(kind, Odd | Even) && !own.is_empty() {
            let cells = own.iter().flat_map(|mark| mark.cells.iter().copied());
            own = vec![Mark::new(kind, cells.collect::<CellSet>().iter())];
        }
        // An editor keeps a mark that was set twice.
        own.dedup();
        marks.extend(own);
    }
    Ok(marks)
}

fn marks_of_entry(kind: MarkKind, entry: &Value, side: usize) -> Reading<Vec<Mark>> {
    let value = &entry["value"];
    let usual_value = match kind {
        WhiteDot => Some(1),
        BlackDot => Some(2),
        Whisper => Some(5),
        _ => None,
    };
    if !matches!(kind, X | Sandwich) && !is_empty(value) && number_of(value).ok() != Some(usual_value) {
        return Err(message!("fpuzzles.unusual-value", value = quoted(&text_of(value))));
    }
    let cells = || cells_of(&entry["cells"], side);
    Ok(match kind {
        X | V => match text_of(value).to_ascii_uppercase().as_str() {
            "X" => vec![Mark::new(X, cells()?)],
            "V" => vec![Mark::new(V, cells()?)],
            _ => return Err(message!("fpuzzles.not-x-or-v")),
        },
        WhiteDot | BlackDot | Less | ExtraRegion => vec![Mark::new(kind, cells()?)],
        Odd | Even => vec![Mark::new(kind, [cell_of(&entry["cell"], side)?])],
        Thermo | Renban | Whisper => lines_of(kind, entry, side)?,
        Arrow => match (&cells()?[..], lines_of(kind, entry, side)?) {
            ([_, _, ..], _) => {
                return Err(message!("fpuzzles.wide-circle"));
            }
            (circle, lines) if lines.iter().all(|line| line.cells.starts_with(circle)) => lines,
            _ => return Err(message!("fpuzzles.loose-arrow")),
        },
        // A sandwich clue without a sum is not drawn, and sets no rule.
        Sandwich => match number_of(value)? {
            Some(sum) => vec![Mark { number: Some(sum), ..Mark::new(kind, line_at(&entry["cell"], side)?) }],
            None => Vec::new(),
        },
    })
}

fn lines_of(kind: MarkKind, entry: &Value, side: usize) -> Reading<Vec<Mark>> {
    let lines = items(&entry["lines"]);
    if lines.is_empty() {
        return Err(message!("fpuzzles.no-line"));
    }
    lines.iter().map(|line| Ok(Mark::new(kind, cells_of(line, side)?))).collect()
}

/// Returns the cells of the row or column that a place outside the grid lies beside.
fn line_at(place: &Value, side: usize) -> Reading<Vec<Cell>> {
    let is_inside = |line| (1..=side).contains(&line);
    match place_of(place) {
        Some((row, column)) if is_inside(row) && !is_inside(column) => {
            Ok((0..side).map(|column| Cell::new(row - 1, column, side)).collect())
        }
        Some((row, column)) if is_inside(column) && !is_inside(row) => {
            Ok((0..side).map(|row| Cell::new(row, column - 1, side)).collect())
        }
        _ => Err(message!("fpuzzles.not-beside", name = quoted(&text_of(place)))),
    }
}

/// Takes the extra regions out if they are a windoku's windows, and says whether they were.
pub(super) fn take_windows(marks: &mut Vec<Mark>, size: Size) -> bool {
    let is_window = |mark: &Mark, window| mark.kind == ExtraRegion && mark.set() == window;
    let has_all = size == Size::NINE
        && windows().into_iter().all(|window| marks.iter().any(|mark| is_window(mark, window)));
    if has_all {
        marks.retain(|mark| !windows().into_iter().any(|window| is_window(mark, window)));
    }
    has_all
}

/// Returns the variants that the marks imply.
/// `is_denied` says whether neighbours without a mark are known not to fit it.
pub(super) fn variants_of(marks: &[Mark], is_denied: impl Fn(MarkKind) -> bool) -> Variants {
    let has = |kind| marks.iter().any(|mark| mark.kind == kind);
    let dots: &[Variant] = match ([WhiteDot, BlackDot].map(has), [WhiteDot, BlackDot].map(&is_denied)) {
        ([false, false], [true, true]) => &[Variant::NonConsecutive, Variant::NonDouble],
        ([false, false], [true, false]) => &[Variant::NonConsecutive],
        ([false, false], [false, true]) => &[Variant::NonDouble],
        ([false, false], [false, false]) => &[],
        (_, [true, true]) => &[Variant::Kropki],
        ([true, false], [true, false]) => &[Variant::Consecutive],
        ([true, false], [false, false]) => &[Variant::ConsecutivePairs],
        (_, [true, false]) => &[Variant::KropkiPairs, Variant::NonConsecutive],
        (_, [false, true]) => &[Variant::KropkiPairs, Variant::NonDouble],
        (_, [false, false]) => &[Variant::KropkiPairs],
    };
    let letters =
        if is_denied(X) { Some(Variant::Xv) } else { (has(X) || has(V)).then_some(Variant::XvPairs) };
    let others =
        marks.iter().map(|mark| mark.kind).filter(|kind| !matches!(kind, WhiteDot | BlackDot | X | V));
    others.map(Variant::for_mark).chain(dots.iter().copied()).chain(letters).collect()
}
