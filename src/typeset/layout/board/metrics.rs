//! Defines the measurements that all the layers of a grid share.

use super::outline;
use super::style::{GridStyle, TypeShare};
use crate::puzzle::sudoku::{Cell, CellSet};
use crate::render::canvas::{Length, Path, Pen, Point, pt};
use crate::typeset::spec::BookSpec;

const MIN_MARK_LINE: Length = pt(0.5);
/// The width of a mark's outline, as a share of a cell.
const FINE_LINE: f32 = 0.022;

/// The measurements of a grid of one style at one size. Its coordinates start in the middle of the outer wall, at
/// the top left.
pub(crate) struct GridMetrics<'a> {
    pub spec: &'a BookSpec,
    pub style: GridStyle,
    /// The grid's width, including its outer walls.
    pub width: Length,
    pub cell: Length,
    pub thin: Pen,
    pub wall: Pen,
}

impl<'a> GridMetrics<'a> {
    pub fn new(spec: &'a BookSpec, style: GridStyle, width: Length) -> Self {
        Self {
            spec,
            style,
            width,
            cell: style.cell_in(spec, width),
            thin: style.thin_pen(spec),
            wall: style.wall_pen(spec, width),
        }
    }

    /// Returns the number of digits.
    pub fn side(&self) -> usize {
        self.style.kind.side()
    }

    /// Returns the number of rows of the whole board, which is also its number of columns.
    pub fn extent(&self) -> usize {
        self.style.kind.extent()
    }

    /// Returns whether the coordinates stand at the right and below, since clues have the other two sides.
    pub(super) fn has_trailing_coordinates(&self) -> bool {
        self.style.cells_outside() > 0.0 && !self.style.has_clues_all_round()
    }

    /// Returns the room that outside clues take above the grid and at its left.
    pub fn leading_clues(&self) -> Length {
        self.cell * self.style.cells_outside()
    }

    /// Returns the room that outside clues take below the grid and at its right.
    pub fn trailing_clues(&self) -> Length {
        if self.style.has_clues_all_round() { self.leading_clues() } else { Length::ZERO }
    }

    /// Returns the room that clues and coordinates take above the grid and at its left.
    pub fn margin(&self) -> Length {
        let coordinates = if self.has_trailing_coordinates() {
            Length::ZERO
        } else {
            self.style.coordinate_room(self.spec)
        };
        self.leading_clues() + coordinates
    }

    /// Returns the distance from the left edge, with any margin, to the middle of the cells.
    pub fn middle(&self) -> Length {
        self.margin() + (self.wall.width + self.cell * self.extent() as f32) / 2.0
    }

    /// Returns where to place the grid so that its outer edge, with any sums outside it, lies at `corner`.
    pub fn origin(&self, corner: Point) -> Point {
        corner.moved(self.wall.width / 2.0 + self.margin(), 1.0, 1.0)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let extent = self.extent();
        Point::ORIGIN.moved(self.cell, cell.column(extent) as f32 + 0.5, cell.row(extent) as f32 + 0.5)
    }

    /// Returns the offset from one cell to another, in cells across and down.
    pub(super) fn step(&self, from: Cell, to: Cell) -> (f32, f32) {
        let along = |line: fn(Cell, usize) -> usize| {
            line(to, self.extent()) as f32 - line(from, self.extent()) as f32
        };
        (along(Cell::column), along(Cell::row))
    }

    /// Returns the path along the edges of these cells.
    pub fn outline(&self, cells: CellSet) -> Path {
        outline::corners(cells, self.extent(), self.cell, Length::ZERO)
            .into_iter()
            .map(Path::polygon)
            .collect()
    }

    /// Returns a line width of this share of a cell, but never one too thin to print.
    pub(super) fn line(&self, share: f32) -> Length {
        (self.cell * share).max(MIN_MARK_LINE).max(self.spec.printer.min_line())
    }

    /// Returns the line width for a mark's outline.
    pub(super) fn fine_line(&self) -> Length {
        self.line(FINE_LINE).max(self.thin.width.min(self.cell * 2.0 * FINE_LINE))
    }

    pub fn type_size(&self, share: TypeShare) -> Length {
        (self.cell * share.usual).max(self.spec.min_type)
    }
}
