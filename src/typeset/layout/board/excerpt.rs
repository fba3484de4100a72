//! Draws a part of a solved grid, or all of it, as an example of the rules.

use super::metrics::GridMetrics;
use super::outside_clues::outlook_of;
use super::{extra_houses, lines, marks, symbols};
use crate::puzzle::sudoku::{Cell, CellSet, Grid, Puzzle, Rules};
use crate::render::canvas::{Extent, Frame, Length, Path, Pen, Point};
use crate::typeset::spec::Symbols;

/// An excerpt with more rows than this gets dotted thin lines, so that nobody takes it for a puzzle or an answer.
const MAX_RULED_ROWS: usize = 3;
/// The lengths of a dot and of the gap after it, in line widths.
pub(super) const DOTS: [f32; 2] = [1.2, 1.8];

pub(crate) struct Excerpt {
    /// The grid's rules, with only the cages that are shown.
    pub rules: Rules,
    pub solution: Grid,
    pub rows: usize,
    pub columns: usize,
    /// The number of rows above the excerpt, which is also the number of columns to its left.
    pub skipped: usize,
    /// The cells in bold. These and the shaded cells point out what the rule is about.
    pub bold: CellSet,
    pub shaded: CellSet,
}

impl Excerpt {
    pub fn cells(&self) -> CellSet {
        let extent = self.solution.extent();
        let is_within = |line: usize, count: usize| (self.skipped..self.skipped + count).contains(&line);
        let is_shown = |cell: &Cell| {
            is_within(cell.row(extent), self.rows) && is_within(cell.column(extent), self.columns)
        };
        self.solution.filled().iter().filter(is_shown).collect()
    }

    /// Returns what the excerpt shows, with its bold digits as the givens.
    pub fn shown(&self) -> Puzzle {
        let cells = self.cells();
        let mut rules = self.rules.clone();
        rules.marks.retain(|mark| mark.set().is_within(cells));
        Puzzle { rules, givens: self.solution.keeping(self.bold), solution: self.solution.keeping(cells) }
    }

    /// Draws the excerpt. `metrics` must be those of an answer of the excerpt's kind.
    pub fn draw(&self, metrics: &GridMetrics, symbols: &Symbols) -> Frame {
        let (shown, cells) = (self.shown(), self.cells());
        let mut grid = Frame::default();
        extra_houses::shade(
            &mut grid,
            metrics,
            (extra_houses::shaded_cells(&self.rules) | self.shaded) & cells,
        );
        marks::draw_under_lines(&mut grid, metrics, &shown.rules, cells);
        grid.stroke(lines::thin_lines(metrics, cells), self.thin_pen(metrics));
        grid.stroke(self.walls(metrics), metrics.wall);
        marks::draw_over_lines(&mut grid, metrics, &shown.rules);
        symbols::draw(&mut grid, metrics, &shown, symbols);

        // An excerpt has room for outside clues only on the sides that show one.
        let outlooks = Vec::from_iter(shown.rules.marks.iter().filter_map(|mark| outlook_of(mark, metrics)));
        let room = |is_there: &dyn Fn(isize, isize) -> bool| {
            if outlooks.iter().any(|it| is_there(it.place.0, it.place.1)) {
                metrics.leading_clues()
            } else {
                Length::ZERO
            }
        };
        let side = metrics.side() as isize;
        let before = Point::new(room(&|_, column| column < 0), room(&|row, _| row < 0));
        let after = Point::new(room(&|_, column| column == side), room(&|row, _| row == side));
        let length = |cells: usize| metrics.cell * cells as f32 + metrics.wall.width;
        let mut frame = Frame::new(Extent::new(
            before.x + length(self.columns) + after.x,
            before.y + length(self.rows) + after.y,
        ));
        frame.place(
            before.moved(metrics.wall.width / 2.0 - metrics.cell * self.skipped as f32, 1.0, 1.0),
            grid,
        );
        frame
    }

    fn thin_pen(&self, metrics: &GridMetrics) -> Pen {
        let dots = DOTS.map(|widths| metrics.thin.width * widths);
        Pen { dashes: (self.rows > MAX_RULED_ROWS).then_some(dots), ..metrics.thin }
    }

    /// Returns the walls round the regions. A box that the excerpt cuts through is left open at the cut.
    fn walls(&self, metrics: &GridMetrics) -> Path {
        let (side, cell) = (metrics.extent(), metrics.cell);
        let mut walls = Vec::new();
        for region in self.rules.region_cells() {
            let shown = region & self.cells();
            let (Some(first), Some(last)) = (shown.first(), shown.iter().last()) else { continue };
            if shown == region {
                walls.push(metrics.outline(region));
                continue;
            }
            let (left, top) = (first.column(side), first.row(side));
            let (right, bottom) = (last.column(side) + 1, last.row(side) + 1);
            let (box_height, box_width) = self.rules.kind.size().box_shape();
            let mut corners = vec![at(cell, left, bottom), at(cell, left, top), at(cell, right, top)];
            if right - left == box_width {
                corners.push(at(cell, right, bottom));
            } else if bottom - top == box_height {
                corners.insert(0, at(cell, right, bottom));
            }
            walls.push(Path::through(corners));
        }
        Path::from_iter(walls)
    }
}

fn at(cell: Length, column: usize, row: usize) -> Point {
    Point::ORIGIN.moved(cell, column as f32, row as f32)
}
