//! Adds marks that agree with an example's solved grid, and highlights the cells that its rule is about.

use crate::puzzle::sudoku::MarkKind::{self, *};
use crate::puzzle::sudoku::{Cell, CellSet, Mark, MarkForm, Variant};
use crate::typeset::layout::board::Excerpt;

/// Where a missing mark means nothing, one mark in so many is left out to show that.
const LEFT_OUT_EVERY: usize = 3;
/// The row and the column of the cell whose chess moves are shown, which is the corner of a box.
const MOVING_FROM: usize = 2;
/// The side of a box. Where grids share only a corner, the example starts so far in, which brings that to its middle.
const BOX: usize = 3;

/// Adds the marks of the excerpt's variant. Returns `None` if no lines are stored for a grid of its size.
pub(super) fn add(excerpt: &mut Excerpt) -> Option<()> {
    let kind = excerpt.rules.kind;
    let (variant, side) = (kind.variant().only()?, kind.side());
    for &mark in variant.marks() {
        let mut marks = match mark.form() {
            MarkForm::Edge => on_edges(excerpt, mark),
            MarkForm::Outside => sandwiches(excerpt),
            MarkForm::Cells if mark != ExtraRegion => vec![parity(excerpt, mark)],
            _ => stored_cells(mark, side)?
                .iter()
                .map(|cells| Mark::new(mark, cells.iter().copied().map(Cell::at)))
                .collect(),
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

fn is_a_crust(excerpt: &Excerpt, cell: Cell) -> bool {
    [1, excerpt.solution.extent()].contains(&value(excerpt, cell))
}

fn filling(excerpt: &Excerpt, line: &[Cell]) -> Vec<Cell> {
    line.split(|&cell| is_a_crust(excerpt, cell)).nth(1).unwrap_or_default().to_vec()
}

fn sandwiches(excerpt: &Excerpt) -> Vec<Mark> {
    let side = excerpt.solution.extent();
    let sandwich = |row: &[Cell]| Mark::new(Sandwich, row.to_vec()).labelled(&excerpt.solution);
    Vec::from_iter(Cell::all(side)).chunks(side).map(sandwich).collect()
}

/// Returns the cells of the stored lines or extra region. Only a 9x9 has lines below its top row of boxes.
fn stored_cells(kind: MarkKind, side: usize) -> Option<&'static [&'static [usize]]> {
    Some(match (kind, side) {
        (Thermo, 4) => &[&[1, 0, 4], &[7, 3, 2]],
        (Thermo, 6) => &[&[1, 0, 6, 7], &[10, 4, 3]],
        (Thermo, 9) => &[
            &[1, 0, 9, 10],
            &[21, 12, 3],
            &[17, 25, 24],
            &[5, 14, 23],
            &[34, 33, 42, 43, 52],
            &[38, 47, 46, 37],
            &[54, 63, 64, 73],
            &[58, 57, 66, 67],
            &[78, 79, 70],
        ],
        (Arrow, 4) => &[&[4, 5, 1], &[3, 7, 6]],
        (Arrow, 6) => &[&[7, 6, 1], &[11, 5, 4]],
        (Arrow, 9) => &[
            &[2, 1, 9],
            &[3, 12, 22],
            &[16, 7, 8, 17],
            &[31, 30, 29, 38, 47],
            &[49, 58, 59, 68],
            &[52, 51, 42, 33],
            &[45, 54, 63],
            &[70, 79, 78],
        ],
        (Renban, 4) => &[&[0, 4, 5], &[6, 7, 3]],
        (Renban, 6) => &[&[0, 6, 7], &[8, 9, 10]],
        (Renban, 9) => &[
            &[0, 9, 18],
            &[11, 12, 22, 21],
            &[24, 16, 6],
            &[27, 36, 37, 28, 29],
            &[33, 32, 41, 50, 59],
            &[35, 44, 53, 62, 61],
            &[48, 57, 66, 65, 64],
        ],
        (Whisper, 9) => &[
            &[1, 2, 11, 10, 19],
            &[4, 13, 23],
            &[6, 7, 16, 25, 26],
            &[49, 58, 67, 68, 77],
            &[47, 56, 65],
            &[52, 51, 60],
        ],
        (ExtraRegion, 4) => &[&[5, 6, 9, 10]],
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
        Variant::Sandwich => {
            excerpt.bold = excerpt.cells().iter().filter(|&cell| is_a_crust(excerpt, cell)).collect();
            excerpt.shaded =
                excerpt.rules.marks.iter().flat_map(|mark| filling(excerpt, &mark.cells)).collect();
        }
        _ if excerpt.rules.kind.is_overlapping() => {
            let board = excerpt.solution.topology();
            excerpt.skipped = if board.has_wide_overlaps() { 0 } else { BOX };
            excerpt.shaded = board.shared_cells();
        }
        _ => {}
    }
}
