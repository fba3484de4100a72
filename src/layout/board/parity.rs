//! A grey circle in a cell with an odd digit, and a grey square in one with an even digit.

use super::line_marks::{MARK_GREY, PALE};
use super::metrics::GridMetrics;
use crate::canvas::{Frame, Path, Pen, Point, Rect};
use crate::sudoku::{Mark, MarkKind, Variant};

// These lengths are shares of a cell.
const CIRCLE_RADIUS: f32 = 0.41;
const HALF_SQUARE: f32 = 0.38;
const DOT_GAP: f32 = 0.07;
/// The size of a circle or a square in a grid with cages, as a share of its usual size.
const IN_A_CAGE: f32 = 0.85;

/// Draws a grey circle in each cell that is marked as odd, and a grey square in each that is marked as even.
pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let unit = metrics.cell * if metrics.style.is_caged() { IN_A_CAGE } else { 1.0 };
    let mut shapes = Vec::new();
    for mark in marks {
        let centres = mark.cells.iter().map(|&cell| metrics.centre(cell));
        let square = |centre: Point| {
            Rect::square(centre.moved(unit, -HALF_SQUARE, -HALF_SQUARE), unit * HALF_SQUARE * 2.0)
        };
        match mark.kind {
            MarkKind::Odd => shapes.extend(centres.map(|centre| Path::circle(centre, unit * CIRCLE_RADIUS))),
            MarkKind::Even => shapes.extend(centres.map(square).map(Path::rect)),
            _ => {}
        }
    }
    let shapes = Path::from_iter(shapes);
    let kind = metrics.style.kind;
    if kind.has(Variant::Thermo) || kind.has(Variant::Whispers) {
        // A plain circle on a grey line would be mistaken for a bulb, so the shapes get a dotted outline.
        let width = metrics.fine_line();
        frame.fill(shapes.clone(), metrics.spec.shading(PALE));
        frame.stroke(shapes, Pen { dashes: Some([width, (unit * DOT_GAP).max(width)]), ..Pen::new(width) });
    } else {
        frame.fill(shapes, metrics.spec.shading(MARK_GREY));
    }
}
