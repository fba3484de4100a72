//! Draws all of a grid's marks in the right order. The two simplest families, odd and even cells and a sandwich's
//! sums, are drawn here too.

use super::line_marks::{MARK_GREY, PALE};
use super::metrics::GridMetrics;
use super::style::SANDWICH_SUM;
use super::{cages, edge_marks, extra_houses, line_marks};
use crate::puzzle::sudoku::{CellSet, Mark, MarkKind, Rules, Variant};
use crate::render::canvas::{FontRole, Frame, Length, Path, Pen, Point, Rect, TextStyle};

/// Draws the grey marks and arrows, over which the grid's lines run unbroken. The `printed` cells will have digits.
pub(super) fn draw_under_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules, printed: CellSet) {
    line_marks::draw_renbans(frame, metrics, &rules.marks);
    draw_parity(frame, metrics, &rules.marks);
    line_marks::draw_stripes(frame, metrics, &rules.marks);
    line_marks::draw_arrows(frame, metrics, &rules.marks, printed);
}

pub(super) fn draw_over_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    extra_houses::draw_lines(frame, metrics, rules);
    cages::draw(frame, metrics, rules);
    edge_marks::draw(frame, metrics, &rules.marks);
    draw_sandwich_sums(frame, metrics, &rules.marks);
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

/// The gap between the wall and a sandwich's sum, as a share of a cell.
const GAP: f32 = 0.17;
/// The height of a figure, as a share of the type size.
const FIGURE_HEIGHT: f32 = 0.7;

/// Draws the sandwiches' sums, above their columns and to the left of their rows.
fn draw_sandwich_sums(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let fonts = &metrics.spec.fonts;
    let style = TextStyle::new(FontRole::Givens, metrics.type_size(SANDWICH_SUM));
    let outside = Length::ZERO - metrics.cell * GAP - metrics.wall.width / 2.0;
    for mark in marks {
        let Some(sum) = mark.number.map(|sum| sum.to_string()) else { continue };
        let centre = metrics.centre(mark.cells[0]);
        let is_a_row = metrics.step(mark.cells[0], mark.cells[1]).1 == 0.0;
        let run = if is_a_row {
            fonts.line_to(&sum, style, Point::new(outside, centre.y + style.size * FIGURE_HEIGHT / 2.0))
        } else {
            fonts.line(&sum, style, Point::new(centre.x - fonts.width(&sum, style) / 2.0, outside))
        };
        frame.text(run);
    }
}
