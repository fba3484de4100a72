//! Draws the marks on a crossing of the grid's lines: a circle with small digits.

use super::metrics::GridMetrics;
use super::style::CORNER_DIGIT;
use crate::puzzle::sudoku::{Mark, MarkForm};
use crate::render::canvas::{Color, FontRole, Frame, GlyphRun, Path, Pen, TextStyle};

// These lengths are shares of the digits' type size.
pub(super) const RADIUS: f32 = 1.24;
/// The distance between digits, across and down.
const PITCH: (f32, f32) = (0.72, 0.9);
const DIGITS_IN_A_ROW: usize = 2;

pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    // Without its digits, a circle would only be in the way.
    if metrics.style.hides_sums {
        return;
    }
    let size = metrics.type_size(CORNER_DIGIT);
    let mut run = GlyphRun::new(TextStyle::new(FontRole::Givens, size));
    let mut circles = Vec::new();
    for mark in marks.iter().filter(|mark| mark.kind.form() == MarkForm::Corner) {
        let centre = metrics.centre(mark.cells[0]).moved(metrics.cell, 0.5, 0.5);
        circles.push(Path::circle(centre, size * RADIUS));
        let from_middle = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
        let rows = mark.digits.chunks(DIGITS_IN_A_ROW);
        for (row, digits) in rows.clone().enumerate() {
            for (column, digit) in digits.iter().enumerate() {
                let (across, down) = (from_middle(column, digits.len()), from_middle(row, rows.len()));
                let place = centre.moved(size, across * PITCH.0, down * PITCH.1);
                run.push_centred(&metrics.spec.fonts[FontRole::Givens], digit.symbol(), place);
            }
        }
    }
    let circles = Path::from_iter(circles);
    frame.fill(circles.clone(), Color::WHITE);
    frame.stroke(circles, Pen::new(metrics.fine_line()));
    frame.text(run);
}
