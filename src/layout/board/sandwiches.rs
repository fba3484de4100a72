//! A sandwich's sums, above their columns and to the left of their rows.

use super::metrics::GridMetrics;
use super::style::SANDWICH_SUM;
use crate::canvas::{FontRole, Frame, Length, Point, TextStyle};
use crate::sudoku::Mark;

/// The gap between the wall and a sandwich's sum, as a share of a cell.
const GAP: f32 = 0.17;
/// The height of a figure, as a share of the type size.
const FIGURE_HEIGHT: f32 = 0.7;

/// Draws the sandwiches' sums, above their columns and to the left of their rows.
pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let fonts = &metrics.spec.fonts;
    let style = TextStyle::new(FontRole::Givens, metrics.type_size(SANDWICH_SUM));
    let outside = Length::ZERO - metrics.cell * GAP - metrics.wall.width / 2.0;
    for mark in marks {
        let Some(sum) = mark.sum.map(|sum| sum.to_string()) else { continue };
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
