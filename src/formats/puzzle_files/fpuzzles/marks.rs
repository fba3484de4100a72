//! Reads the keys that list marks, and works out which variants those marks imply.

use serde_json::Value;

use super::cells::{DIRECTIONS, areas, cell_of, cells_of, is_empty, items, number_of, place_of, text_of};
use crate::base::{message, quoted};
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::puzzle_json::listed_digits;
use crate::puzzle::sudoku::MarkKind::{self, *};
use crate::puzzle::sudoku::{Cell, CellSet, Mark, MarkForm, Reach, Size, Variant, Variants};

/// Returns each key, with the first kind of mark that it lists.
pub(super) fn keys() -> impl Iterator<Item = (&'static str, MarkKind)> {
    let key_of = |kind: &MarkKind| kind.descriptor().fpuzzles_key;
    let is_first =
        move |kind: &&MarkKind| MarkKind::ALL.iter().find(|it| key_of(it) == key_of(kind)) == Some(kind);
    MarkKind::ALL.iter().filter(is_first).filter_map(move |kind| Some((key_of(kind)?, *kind)))
}

pub(super) fn marks_of(puzzle: &Value, size: Size) -> Reading<Vec<Mark>> {
    let mut marks = Vec::new();
    for (key, kind) in keys() {
        let mut own = Vec::new();
        for entry in items(&puzzle[key]) {
            own.extend(
                marks_of_entry(kind, entry, size)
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

fn marks_of_entry(kind: MarkKind, entry: &Value, size: Size) -> Reading<Vec<Mark>> {
    let (value, side) = (&entry["value"], size.side());
    let usual_value = match kind {
        WhiteDot => Some(1),
        BlackDot => Some(2),
        Whisper => Some(5),
        _ => None,
    };
    if kind != X
        && !kind.form().is_outside()
        && !is_empty(value)
        && number_of(value).ok() != Some(usual_value)
    {
        return Err(message!("fpuzzles.unusual-value", value = quoted(&text_of(value))));
    }
    let cells = || cells_of(&entry["cells"], side);
    Ok(match (kind, kind.form()) {
        (X, _) => match text_of(value).to_ascii_uppercase().as_str() {
            "X" => vec![Mark::new(X, cells()?)],
            "V" => vec![Mark::new(V, cells()?)],
            _ => return Err(message!("fpuzzles.not-x-or-v")),
        },
        (Arrow, _) => arrows(cells()?, lines_of(kind, entry, side)?)?,
        (ExtraRegion, _) | (_, MarkForm::Edge) => vec![Mark::new(kind, cells()?)],
        (_, MarkForm::Cells) => vec![Mark::new(kind, [cell_of(&entry["cell"], side)?])],
        (_, MarkForm::Line) => lines_of(kind, entry, side)?,
        // A clue or a circle with nothing written at it sets no rule.
        (_, MarkForm::Corner) => {
            let values = items(&entry["values"]).iter().map(number_of).collect::<Reading<Vec<_>>>()?;
            let digits = listed_digits(values.into_iter().flatten())?;
            let mark = Mark { digits, ..Mark::new(kind, cells()?.into_iter().collect::<CellSet>().iter()) };
            Vec::from_iter(Some(mark).filter(|mark| !mark.digits.is_empty()))
        }
        (_, MarkForm::Outside(reach)) => match number_of(value)? {
            Some(number) => {
                vec![Mark { number: Some(number), ..Mark::new(kind, cells_seen(entry, reach, size)?) }]
            }
            None => Vec::new(),
        },
    })
}

/// Returns an arrow for each line that leaves the ring. A ring of two cells is read from the left or from the top.
fn arrows(mut ring: Vec<Cell>, lines: Vec<Mark>) -> Reading<Vec<Mark>> {
    ring.sort();
    let arrow = |line: Mark| match ring[..] {
        [] => Ok(line),
        [_, _, _, ..] => Err(message!("fpuzzles.wide-circle")),
        _ if !line.cells.first().is_some_and(|first| ring.contains(first)) => {
            Err(message!("fpuzzles.loose-arrow"))
        }
        [_] => Ok(line),
        [_, _] => {
            let shaft = line.cells.into_iter().skip_while(|cell| ring.contains(cell));
            Ok(Mark::new(TwoDigitArrow, ring.iter().copied().chain(shaft)))
        }
    };
    lines.into_iter().map(arrow).collect()
}

fn lines_of(kind: MarkKind, entry: &Value, side: usize) -> Reading<Vec<Mark>> {
    let lines = items(&entry["lines"]);
    if lines.is_empty() {
        return Err(message!("fpuzzles.no-line"));
    }
    lines.iter().map(|line| Ok(Mark::new(kind, cells_of(line, side)?))).collect()
}

/// Returns the cells that an outside clue speaks of, from its place and, for a diagonal, its direction.
fn cells_seen(entry: &Value, reach: Reach, size: Size) -> Reading<Vec<Cell>> {
    let side = size.side();
    if reach == Reach::Diagonal && !is_empty(&entry["cells"]) {
        return cells_of(&entry["cells"], side);
    }
    let inwards = |line: usize| isize::from(line == 0) - isize::from(line > side);
    let seen = place_of(&entry["cell"]).and_then(|(row, column)| {
        let step = match reach {
            Reach::Diagonal => DIRECTIONS.iter().find(|(name, _)| *name == text_of(&entry["direction"]))?.1,
            _ => Some((inwards(row), inwards(column))).filter(|step| (step.0 == 0) != (step.1 == 0))?,
        };
        let first = |line: usize, step: isize| {
            line.min(side + 1).checked_add_signed(step - 1).filter(|&it| it < side)
        };
        Some(reach.cells_from(Cell::new(first(row, step.0)?, first(column, step.1)?, side), step, size))
    });
    seen.ok_or_else(|| message!("fpuzzles.not-beside", name = quoted(&text_of(&entry["cell"]))))
}

/// Takes out the extra regions that make up a variant with a name, such as windoku, and returns that variant.
pub(super) fn take_areas(marks: &mut Vec<Mark>, size: Size) -> Option<Variant> {
    let is_area = |mark: &Mark, area| mark.kind == ExtraRegion && mark.set() == area;
    let count = marks.iter().filter(|mark| mark.kind == ExtraRegion).count();
    let is_there = |&variant: &Variant| {
        // Shaded cells that lie apart could not be told from those of further regions.
        let can_be_drawn = variant.areas().len() > 1 || variant.areas().len() == count && count == 1;
        size == Size::NINE
            && can_be_drawn
            && areas(variant).all(|area| marks.iter().any(|it| is_area(it, area)))
    };
    let variant = Variant::KNOWN.iter().copied().find(is_there)?;
    marks.retain(|mark| !areas(variant).any(|area| is_area(mark, area)));
    Some(variant)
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
