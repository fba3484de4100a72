//! Draws a grid's thin lines, and its *walls*: the heavy lines round its boxes or regions.

use super::metrics::GridMetrics;
use crate::puzzle::sudoku::{Cell, CellSet, Rules};
use crate::render::canvas::{Extent, Frame, Path, Point};

/// Draws the lines that all grids of the kind share.
pub(super) fn shared(metrics: &GridMetrics) -> Frame {
    let kind = metrics.style.kind;
    let length = metrics.cell * kind.extent() as f32;
    let mut frame = Frame::new(Extent::new(length, length));
    frame.stroke(thin_lines(metrics, kind.topology().cells()), metrics.thin);
    if !kind.variant().has_regions() {
        draw_walls(&mut frame, metrics, &Rules::plain(kind));
    }
    frame
}

/// Returns the lines at the right of each of these cells and under it, wherever another cell lies beyond.
pub(super) fn thin_lines(metrics: &GridMetrics, cells: CellSet) -> Path {
    let (extent, board) = (metrics.extent(), metrics.style.kind.topology().cells());
    let mut lines = Vec::new();
    for line in 1..extent {
        for is_upright in [true, false] {
            // This gives the row and the column of a point so far along the line.
            let place = |line: usize, along: usize| if is_upright { (along, line) } else { (line, along) };
            let cell = |(row, column)| Cell::new(row, column, extent);
            let point =
                |(row, column): (usize, usize)| Point::ORIGIN.moved(metrics.cell, column as f32, row as f32);
            let is_drawn = |&along: &usize| {
                cells.contains(cell(place(line - 1, along))) && board.contains(cell(place(line, along)))
            };
            let drawn = Vec::from_iter((0..extent).filter(is_drawn));
            for run in drawn.chunk_by(|a, b| a + 1 == *b) {
                lines
                    .push(Path::through([run[0], run[0] + run.len()].map(|along| point(place(line, along)))));
            }
        }
    }
    Path::from_iter(lines)
}

pub(super) fn draw_walls(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    let walls = rules.region_cells().into_iter().map(|region| metrics.outline(region));
    frame.stroke(walls.collect(), metrics.wall);
}
