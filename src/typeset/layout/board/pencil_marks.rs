//! Draws pencil marks: the small symbols that show what an empty cell may hold.

use super::cages;
use super::metrics::GridMetrics;
use super::symbol_writer::SymbolWriter;
use crate::puzzle::grade::Candidates;
use crate::puzzle::sudoku::{Candidate, Cell, Digit, Puzzle};
use crate::render::canvas::{FontRole, Frame, GlyphRun, Point, TextStyle};
use crate::typeset::spec::Symbols;

const WHOLE_CELL: MarkArea = MarkArea { width: 0.87, height: 0.87, drop: 0.0 };
const WITHIN_EDGE_MARKS: MarkArea = MarkArea { width: 0.7, height: 0.66, drop: 0.0 };
/// The area inside a cage's outline and below its sum.
const CAGED_CELL: MarkArea = MarkArea { width: 0.66, height: 0.54, drop: 0.11 };
/// The size of a shape, as a share of a cell.
const SHAPE: f32 = 0.2;
/// The largest share of its place that a number of two figures may take.
const MAX_NUMBER_WIDTH: f32 = 0.75;

/// The part of a cell that its pencil marks share, measured in cells.
struct MarkArea {
    width: f32,
    height: f32,
    /// How far the area's middle lies below the cell's.
    drop: f32,
}

/// Returns every candidate that the givens and the cages' sums leave, in order.
pub(crate) fn pencil_marks(puzzle: &Puzzle) -> Vec<Candidate> {
    let shape = puzzle.shape();
    let marks = Candidates::new(&shape, &puzzle.givens);
    let in_cell = |cell| {
        let digits = marks.candidates(cell) & cages::digits_allowed(&shape, cell);
        digits.iter().map(move |digit| Candidate { cell, digit })
    };
    marks.empty().iter().flat_map(in_cell).collect()
}

pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, puzzle: &Puzzle, symbols: &Symbols) {
    let characters = symbols.characters(puzzle);
    let mut style = mark_run(metrics, FontRole::Digits).style;
    if *symbols == Symbols::Shapes {
        style.size = metrics.cell * SHAPE;
    }
    let widest = metrics.cell * MAX_NUMBER_WIDTH / metrics.style.marks_across() as f32;
    let mut writer = SymbolWriter::new(metrics.spec, symbols, style).within(widest, metrics.side());
    for Candidate { cell, digit } in pencil_marks(puzzle) {
        // Marks are placed in alphabetical order, since the digits' order would give a word away.
        let character = characters[digit.index()];
        let place = characters.iter().filter(|&&other| other < character).count();
        writer.put(character, mark_centre(metrics, cell, Digit::at(place)));
    }
    writer.finish(frame, metrics.thin.width);
}

/// Returns an empty glyph run in the pencil marks' type.
fn mark_run(metrics: &GridMetrics, role: FontRole) -> GlyphRun {
    GlyphRun::new(TextStyle::new(role, metrics.type_size(metrics.style.mark_share())))
}

/// Returns the centre of a pencil mark. Each digit has a fixed place in the cell.
fn mark_centre(metrics: &GridMetrics, cell: Cell, digit: Digit) -> Point {
    let area = if metrics.style.is_caged() {
        CAGED_CELL
    } else if metrics.style.has_edge_marks() {
        WITHIN_EDGE_MARKS
    } else {
        WHOLE_CELL
    };
    let across = metrics.style.marks_across();
    let down = metrics.side().div_ceil(across);
    let from_middle = |place: usize, places: usize| (place as f32 + 0.5) / places as f32 - 0.5;
    let x = from_middle(digit.index() % across, across);
    let y = from_middle(digit.index() / across, down);
    metrics.centre(cell).moved(metrics.cell, x * area.width, y * area.height + area.drop)
}
