//! Decides how much of a lesson's grid is shown, and how small and how large its cells may be.

use super::spots::{CAGED_MARK, MAX_CAGED_MARK, MAX_MARK};
use crate::puzzle::sudoku::{Kind, Variant};
use crate::render::canvas::{Length, mm};
use crate::typeset::layout::board::{GridPainter, GridRole, GridStyle, Window};
use crate::typeset::spec::{BookSpec, Symbols};
use crate::typeset::teach::Diagram;

/// The smallest cell with pencil marks or a sum in it.
const MIN_BUSY_CELL: Length = mm(6.0);
const MAX_CELL: Length = mm(19.0);
/// The smallest cell of overlapping grids, in multiples of the minimum type size. It keeps the numbers of columns 10 and up
/// apart.
const MIN_OVERLAPPING_CELL: f32 = 1.4;
/// A part of a single grid shows at least two boxes across and down.
const MIN_WINDOW: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    spec: &'a BookSpec,
    grid: GridStyle,
    pub window: Window,
    pub min_cell: Length,
}

impl<'a> View<'a> {
    pub fn whole(spec: &'a BookSpec, kind: Kind, has_marks: bool) -> Self {
        // A lesson draws its few pencil marks itself.
        let grid = GridStyle::plain(kind, GridRole::Puzzle);
        Self { spec, grid, window: Window::whole(kind), min_cell: min_cell(spec, grid, has_marks) }
    }

    /// Shows the whole position if it fits in `width`. Otherwise a killer, quadruples and overlapping grids show only
    /// the part that the step is about.
    pub fn of(spec: &'a BookSpec, diagram: &Diagram, width: Length) -> Self {
        let kind = diagram.rules.kind;
        let whole = Self::whole(spec, kind, !diagram.shown.is_empty());
        let window = if whole.min_width() <= width {
            whole.window
        } else if kind.is_overlapping() {
            Window::on_grids_with(diagram.focus(), kind)
        } else if matches!(kind.variant().only(), Some(Variant::Killer | Variant::Quadruples)) {
            Window::around(diagram.focus(), MIN_WINDOW, kind)
        } else {
            whole.window
        };
        Self { window, ..whole }
    }

    pub fn is_whole(&self) -> bool {
        self.window == Window::whole(self.grid.kind)
    }

    pub fn min_width(&self) -> Length {
        self.width_with(self.min_cell)
    }

    /// Returns the largest width to draw at. A part of a grid may grow until its pencil marks have their usual
    /// room.
    pub fn max_width(&self) -> Length {
        let cell = if self.is_whole() { MAX_CELL } else { MAX_CELL.max(self.spec.min_type / CAGED_MARK) };
        self.width_with(cell).max(self.min_width())
    }

    /// Returns the painter of the whole grid, sized so that the window is `width` wide.
    pub fn painter(&self, width: Length) -> GridPainter<'a> {
        let hidden = self.hidden_lines() / self.window.side as f32;
        let cells = width - self.grid.wall_pen(self.spec, width * (1.0 + hidden)).width;
        GridPainter::new(self.spec, self.grid, width + cells * hidden)
    }

    fn width_with(&self, cell: Length) -> Length {
        self.grid.width_with(self.spec, cell) - cell * self.hidden_lines()
    }

    fn hidden_lines(&self) -> f32 {
        (self.grid.kind.extent() - self.window.side) as f32
    }
}

fn min_cell(spec: &BookSpec, grid: GridStyle, has_marks: bool) -> Length {
    if has_marks {
        let largest = if grid.has_corner_type() { MAX_CAGED_MARK } else { MAX_MARK };
        (spec.min_type / largest).max(MIN_BUSY_CELL)
    } else if grid.has_corner_type() {
        grid.tight_cell_for_type(spec, &Symbols::Digits).max(MIN_BUSY_CELL)
    } else {
        // Nobody writes in a lesson's grid, so its cells may be as small as an answer's.
        let least = grid.cell_for_type(spec).max(GridStyle { role: GridRole::Answer, ..grid }.min_cell());
        if grid.kind.is_overlapping() { least.max(spec.min_type * MIN_OVERLAPPING_CELL) } else { least }
    }
}
