//! Draws all of a grid's marks in the right order. The two simplest families, odd and even cells and a sandwich's
//! sums, are drawn here too.

use super::metrics::GridMetrics;
use super::{cages, edge_marks, extra_houses, line_marks, parity, sandwiches};
use crate::canvas::Frame;
use crate::sudoku::{CellSet, Rules};

/// Draws the grey marks and arrows, over which the grid's lines run unbroken. The `printed` cells will have digits.
pub(super) fn draw_under_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules, printed: CellSet) {
    line_marks::draw_renbans(frame, metrics, &rules.marks);
    parity::draw(frame, metrics, &rules.marks);
    line_marks::draw_stripes(frame, metrics, &rules.marks);
    line_marks::draw_arrows(frame, metrics, &rules.marks, printed);
}

pub(super) fn draw_over_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    extra_houses::draw_lines(frame, metrics, rules);
    cages::draw(frame, metrics, rules);
    edge_marks::draw(frame, metrics, &rules.marks);
    sandwiches::draw(frame, metrics, &rules.marks);
}
