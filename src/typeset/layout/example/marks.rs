//! Adds marks that agree with an example's solved grid, and highlights the cells that its rule is about.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::puzzle::generate::example_lines;
use crate::puzzle::sudoku::MarkKind::{self, *};
use crate::puzzle::sudoku::{Cell, CellSet, Digit, ExtraHouses, Kind, Label, Mark, MarkForm, Reach, Variant};
use crate::typeset::layout::board::Excerpt;

/// Where a missing mark means nothing, one mark in so many is left out to show that.
const LEFT_OUT_EVERY: usize = 3;
/// The row and the column of the cell whose chess moves are shown, which is the corner of a box.
const MOVING_FROM: usize = 2;
/// The side of a box. Where grids share only a corner, the example starts so far in, which brings that to its middle.
const BOX: usize = 3;

/// Adds the marks of the excerpt's variant. Returns `None` if it has no room for any.
pub(super) fn add(excerpt: &mut Excerpt) -> Option<()> {
    let kind = excerpt.rules.kind;
    let (variant, side) = (kind.variant().only()?, kind.side());
    for &mark in variant.marks() {
        let mut marks = match mark.form() {
            MarkForm::Edge => on_edges(excerpt, mark),
            _ if mark.has_label() => labelled(excerpt, mark),
            _ if !Variant::GENERATED.contains(&variant) => {
                vec![Mark::new(mark, stored_cells(mark, side)?.iter().copied().map(Cell::at))]
            }
            MarkForm::Line => Some(lines(excerpt, mark)).filter(|lines| !lines.is_empty())?,
            _ => vec![parity(excerpt, mark)],
        };
        if mark.form() == MarkForm::Edge && mark != Less && variant.denied().is_empty() {
            marks = (1..).zip(marks).filter(|(nth, _)| nth % LEFT_OUT_EVERY != 0).map(|(_, it)| it).collect();
        }
        excerpt.rules.marks.extend(marks.into_iter().filter(|it| !it.cells.is_empty()));
    }
    highlight(excerpt, variant);
    Some(())
}

fn value(excerpt: &Excerpt, cell: Cell) -> usize {
    excerpt.solution[cell].map_or(0, |digit| digit.value())
}

fn on_edges(excerpt: &Excerpt, kind: MarkKind) -> Vec<Mark> {
    let boxes = excerpt.rules.region_cells();
    let fits = |&[first, second]: &[Cell; 2]| {
        let [low, high] = [first, second].map(|cell| value(excerpt, cell));
        low < high
            && match kind {
                // 1 and 2 could have either dot.
                WhiteDot => high == low + 1,
                BlackDot => high == 2 * low && low > 1,
                X => low + high == 10,
                V => low + high == 5,
                _ => boxes.iter().any(|cells| cells.contains(first) && cells.contains(second)),
            }
    };
    let side = excerpt.solution.extent();
    let edges = Cell::all(side).flat_map(|cell| cell.neighbours(side).map(move |next| [cell, next]));
    edges.filter(fits).map(|edge| Mark::new(kind, edge)).collect()
}

/// Returns a mark on some of the odd or even cells, no two of which are neighbours.
fn parity(excerpt: &Excerpt, kind: MarkKind) -> Mark {
    let side = excerpt.solution.extent();
    let is_marked = |&cell: &Cell| {
        (cell.row(side) + cell.column(side)).is_multiple_of(2)
            && value(excerpt, cell).is_multiple_of(2) == (kind == Even)
    };
    Mark::new(kind, excerpt.cells().iter().filter(is_marked))
}

/// Returns marks with labels that share no cell, so that each can be checked at a glance. Outside clues stand
/// beside rows, or else look along diagonals.
fn labelled(excerpt: &Excerpt, kind: MarkKind) -> Vec<Mark> {
    let (shown, size) = (excerpt.cells(), excerpt.rules.kind.size());
    let mut marks = Vec::from_iter(kind.form().places(size).into_iter().map(|cells| Mark::new(kind, cells)));
    marks.retain(|mark| mark.set().is_within(shown) && mark.cells.len() > 1);
    match kind.form() {
        MarkForm::Outside(Reach::Diagonal) => marks.sort_by_key(|mark| Reverse(mark.cells.len())),
        MarkForm::Outside(_) => {
            marks.retain(|it| it.cells[0].row(size.side()) == it.cells[1].row(size.side()))
        }
        _ => {}
    }
    let is_spread = matches!(kind.form(), MarkForm::Corner | MarkForm::Outside(Reach::Diagonal));
    let mut taken = CellSet::EMPTY;
    marks.retain(|mark| {
        let is_free = !mark.set().intersects(taken);
        if is_free {
            let beside =
                mark.cells.iter().filter(|_| is_spread).flat_map(|cell| cell.neighbours(size.side()));
            taken |= mark.set() | beside.collect();
        }
        is_free
    });
    if let Label::Digits(counts) = kind.descriptor().label {
        for (mark, &count) in marks.iter_mut().zip(counts.iter().rev().step_by(2).cycle()) {
            mark.digits = vec![Digit::at(0); count.min(mark.cells.len())];
        }
    }
    marks.into_iter().map(|mark| mark.labelled(&excerpt.solution)).collect()
}

/// Returns the generator's lines for the excerpt. They are kept, since a book lays its rules out many times.
fn lines(excerpt: &Excerpt, kind: MarkKind) -> Vec<Mark> {
    type Found = HashMap<(Kind, CellSet), Vec<Mark>>;
    static FOUND: LazyLock<Mutex<Found>> = LazyLock::new(Mutex::default);
    let Excerpt { rules, solution, .. } = excerpt;
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let search = || example_lines(kind, rules, solution, excerpt.cells());
    found.entry((rules.kind, excerpt.cells())).or_insert_with(search).clone()
}

/// Returns the cells of a mark that the generator does not draw, if they are stored for this side.
fn stored_cells(kind: MarkKind, side: usize) -> Option<&'static [usize]> {
    Some(match (kind, side) {
        (TwoDigitArrow, 6) => &[1, 2, 3, 4, 10, 11],
        (TwoDigitArrow, 9) => &[19, 20, 11, 12, 3],
        (ExtraRegion, 4) => &[5, 6, 9, 10],
        _ => return None,
    })
}

fn highlight(excerpt: &mut Excerpt, variant: Variant) {
    let extent = excerpt.solution.extent();
    match variant {
        Variant::AntiKnight | Variant::AntiKing => {
            let from = Cell::new(MOVING_FROM, MOVING_FROM, extent);
            let is_a_move = |&to: &Cell| match from.distance(to, extent) {
                (1, 2) | (2, 1) => variant == Variant::AntiKnight,
                (0, 1) | (1, 0) | (1, 1) => variant == Variant::AntiKing,
                _ => false,
            };
            excerpt.bold = CellSet::of(from);
            excerpt.shaded = Cell::all(extent).filter(is_a_move).collect();
        }
        _ if variant.marks().iter().any(|mark| mark.form().is_outside()) => {
            let counted = excerpt.rules.marks.iter().map(|mark| mark.counted(&excerpt.solution));
            excerpt.shaded = counted.fold(CellSet::EMPTY, |all, cells| all | cells);
            let is_a_crust =
                |&cell: &Cell| variant == Variant::Sandwich && [1, extent].contains(&value(excerpt, cell));
            excerpt.bold = excerpt.cells().iter().filter(is_a_crust).collect();
        }
        _ if variant.descriptor().houses == ExtraHouses::SamePlaceInBoxes => {
            excerpt.shaded = excerpt.rules.region_cells().iter().filter_map(CellSet::first).collect();
        }
        _ if excerpt.rules.kind.is_overlapping() => {
            let board = excerpt.solution.topology();
            excerpt.skipped = if board.has_wide_overlaps() { 0 } else { BOX };
            excerpt.shaded = board.shared_cells();
        }
        _ => {}
    }
}
