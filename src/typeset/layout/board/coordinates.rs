//! Numbers a grid's rows and columns as hints do: from 1, and across all the grids that overlap.

use super::metrics::GridMetrics;
use super::style::{COORDINATE_GAP, coordinate_size};
use crate::puzzle::sudoku::{Cell, CellSet};
use crate::render::canvas::{FontRole, Frame, GlyphRun, Length, Point, TextStyle};

/// If numbers are wider than this share of a cell, only every other column has one.
const MAX_WIDTH: f32 = 0.85;

/// Draws each number beside the outermost cell of its row or column. `cells` holds all the cells of the board.
pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, cells: CellSet) {
    let (fonts, extent) = (&metrics.spec.fonts, metrics.extent());
    let style = TextStyle::new(FontRole::Regular, coordinate_size(metrics.spec));
    let reach =
        (metrics.cell + metrics.wall.width) / 2.0 + metrics.trailing_clues() + style.size * COORDINATE_GAP;
    let height = style.figure_height();
    let is_trailing = metrics.has_trailing_coordinates();
    let outermost = |line_of: fn(Cell, usize) -> usize, line: usize| {
        let mut in_line = cells.iter().filter(|&cell| line_of(cell, extent) == line);
        if is_trailing { in_line.last() } else { in_line.next() }.map(|cell| metrics.centre(cell))
    };
    let is_crowded = fonts.width(&extent.to_string(), style) > metrics.cell * MAX_WIDTH;
    let mut run = GlyphRun::new(style);
    for line in 0..extent {
        let number = (line + 1).to_string();
        let width = fonts.width(&number, style);
        let mut write = |centre: Point, across: Length, down: Length| {
            run.append(fonts.line(&number, style, centre + Point::new(across, down)));
        };
        if let Some(centre) = outermost(Cell::row, line) {
            write(centre, if is_trailing { reach } else { -reach - width }, height / 2.0);
        }
        if let Some(centre) = outermost(Cell::column, line).filter(|_| !is_crowded || line % 2 == 0) {
            write(centre, -width / 2.0, if is_trailing { reach + height } else { -reach });
        }
    }
    frame.text(run);
}
