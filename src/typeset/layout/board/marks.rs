//! Draws all of a grid's marks in the right order. The simplest, which are odd and even cells, are drawn
//! here too.

use super::line_marks::{MARK_GREY, PALE};
use super::metrics::GridMetrics;
use super::{cages, corner_marks, edge_marks, extra_houses, line_marks, outside_clues};
use crate::puzzle::sudoku::{CellSet, Mark, MarkForm, MarkKind, Rules};
use crate::render::canvas::{Frame, Path, Pen, Point, Rect};

/// Draws the grey marks and arrows, over which the grid's lines run unbroken. The `printed` cells will have digits.
pub(super) fn draw_under_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules, printed: CellSet) {
    line_marks::draw_bands(frame, metrics, &rules.marks);
    draw_parity(frame, metrics, &rules.marks);
    line_marks::draw_lines(frame, metrics, &rules.marks, printed);
}

pub(super) fn draw_over_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    extra_houses::draw_lines(frame, metrics, rules);
    cages::draw(frame, metrics, rules);
    edge_marks::draw(frame, metrics, &rules.marks);
    corner_marks::draw(frame, metrics, &rules.marks);
    outside_clues::draw(frame, metrics, &rules.marks);
}

// These lengths are shares of a cell.
const CIRCLE_RADIUS: f32 = 0.41;
const HALF_SQUARE: f32 = 0.38;
const DOT_GAP: f32 = 0.07;
/// The size of a circle or a square in a grid with cages, as a share of its usual size.
const CAGED_SCALE: f32 = 0.85;

/// Draws a grey circle in each cell that is marked as odd, and a grey square in each that is marked as even.
fn draw_parity(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let unit = metrics.cell * if metrics.style.is_caged() { CAGED_SCALE } else { 1.0 };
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
    if marks.iter().any(|mark| mark.kind.form() == MarkForm::Line && mark.kind != MarkKind::Renban) {
        // A plain circle on a grey line would be mistaken for a bulb, so the shapes get a dotted outline.
        let width = metrics.fine_line();
        frame.fill(shapes.clone(), metrics.spec.shading(PALE));
        frame.stroke(shapes, Pen { dashes: Some([width, (unit * DOT_GAP).max(width)]), ..Pen::new(width) });
    } else {
        frame.fill(shapes, metrics.spec.shading(MARK_GREY));
    }
}
