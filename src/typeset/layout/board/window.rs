//! Draws a square part of a puzzle, for a lesson whose whole grid would be too small to read.

use super::metrics::GridMetrics;
use super::painter::Shading;
use super::{cages, corner_marks, lines};
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Kind, Rules};
use crate::render::canvas::{Frame, Item, Length, Path, Point, Primitive, Rect, Segment};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Window {
    /// The number of rows above the window.
    pub top: usize,
    /// The number of columns to the left of the window.
    pub left: usize,
    /// The window's number of rows, which is also its number of columns.
    pub side: usize,
    /// The cells that are shown. Where grids overlap, they do not fill the square.
    pub cells: CellSet,
}

impl Window {
    pub fn whole(kind: Kind) -> Self {
        Self { top: 0, left: 0, side: kind.extent(), cells: kind.topology().cells() }
    }

    /// Returns the smallest window that holds `focus` and has at least `min_side` rows. It begins at the edge of
    /// a box if it can.
    pub fn around(focus: CellSet, min_side: usize, kind: Kind) -> Self {
        let extent = kind.extent();
        let span = |line: fn(Cell, usize) -> usize| {
            let all = || focus.iter().map(|cell| line(cell, extent));
            all().min().unwrap_or(0)..all().max().map_or(0, |last| last + 1)
        };
        let (rows, columns) = (span(Cell::row), span(Cell::column));
        let side = min_side.max(rows.len()).max(columns.len()).min(extent);
        let start = |span: std::ops::Range<usize>, box_side: usize| {
            let (earliest, latest) = (span.end.saturating_sub(side), span.start.min(extent - side));
            (earliest..=latest).rfind(|start| start.is_multiple_of(box_side)).unwrap_or(latest)
        };
        let (box_height, box_width) = kind.size().box_shape();
        let (top, left) = (start(rows, box_height), start(columns, box_width));
        let is_shown = |cell: &Cell| {
            (top..top + side).contains(&cell.row(extent))
                && (left..left + side).contains(&cell.column(extent))
        };
        Self { top, left, side, cells: kind.topology().cells().iter().filter(is_shown).collect() }
    }

    /// Returns the window on those of the overlapping grids that have any cell of `focus`. A grid is left out if
    /// another has all its cells of `focus` and more.
    pub fn on_grids_with(focus: CellSet, kind: Kind) -> Self {
        let grids = kind.topology().grids();
        let is_needed = |&grid: &CellSet| {
            let own = grid & focus;
            !own.is_empty() && !grids.clone().any(|other| own.is_within(other) && own != other & focus)
        };
        let cells = grids.clone().filter(is_needed).fold(CellSet::EMPTY, |all, grid| all | grid);
        Self { cells, ..Self::around(cells, 0, kind) }
    }

    /// Returns the window's square, in the whole grid's coordinates.
    pub fn area(&self, metrics: &GridMetrics) -> Rect {
        let corner = Point::ORIGIN.moved(metrics.cell, self.left as f32, self.top as f32);
        Rect::square(corner, metrics.cell * self.side as f32)
    }

    /// Draws the window's shading, lines, cages and circles, in the whole grid's coordinates. A box or a cage is left
    /// open where the window cuts it.
    pub fn draw(&self, metrics: &GridMetrics, rules: &Rules, shadings: &[Shading]) -> Frame {
        let mut frame = Frame::default();
        for shading in shadings {
            frame.fill(metrics.outline(shading.cells & self.cells), shading.color);
        }
        let area = self.area(metrics).inset(-metrics.thin.width / 2.0);
        frame.stroke(
            Path::from_iter([lines::thin_lines(metrics, self.cells), metrics.outline(self.cells)]),
            metrics.thin,
        );
        let boxes = rules.region_cells().into_iter().filter(|region| region.intersects(self.cells));
        let walls = boxes.map(|region| metrics.outline(region)).collect();
        frame.stroke(cropped(&walls, self.wall_clip_area(area, metrics, rules.kind)), metrics.wall);

        // A cage's sum stands in its first cell, so the sum is left out if that cell is not shown.
        let mut rules = rules.clone();
        for cage in &mut rules.cages {
            if !cage.cells.first().is_some_and(|corner| self.cells.contains(corner)) {
                cage.sum = Cage::NO_SUM;
            }
        }
        let mut cages = Frame::default();
        cages::draw(&mut cages, metrics, &rules);
        for item in &mut cages.items {
            if let Item::Primitive(Primitive::Path(outlines, _)) = item {
                *outlines = cropped(outlines, area);
            }
        }
        frame.items.extend(cages.items);
        rules.marks.retain(|mark| mark.set().is_within(self.cells));
        corner_marks::draw(&mut frame, metrics, &rules.marks);
        frame
    }

    /// Shrinks `area` where the window cuts the grid, since a wall there would make the part look like a whole
    /// grid. Overlapping grids keep their walls, since they are shown whole.
    fn wall_clip_area(&self, area: Rect, metrics: &GridMetrics, kind: Kind) -> Rect {
        let inner = area.inset(metrics.thin.width);
        let is_cut = |line: usize| !kind.is_overlapping() && 0 < line && line < kind.side();
        Rect {
            left: if is_cut(self.left) { inner.left } else { area.left },
            top: if is_cut(self.top) { inner.top } else { area.top },
            right: if is_cut(self.left + self.side) { inner.right } else { area.right },
            bottom: if is_cut(self.top + self.side) { inner.bottom } else { area.bottom },
        }
    }
}

/// Crops a path of horizontal and vertical lines to `area`.
fn cropped(path: &Path, area: Rect) -> Path {
    let within = |point: Point| {
        let between = |at: Length, least, most| at.max(least).min(most);
        Point::new(between(point.x, area.left, area.right), between(point.y, area.top, area.bottom))
    };
    let mut kept = Vec::new();
    // Each piece is a subpath, which runs from one `Move` to the next.
    for piece in path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
        let mut points = Vec::from_iter(piece.iter().flat_map(Segment::points).copied());
        if points.iter().all(|&point| within(point) == point) {
            kept.extend(piece);
            continue;
        }
        if piece.last() == Some(&Segment::Close) {
            points.push(points[0]);
        }
        for line in points.windows(2) {
            let [from, to] = [line[0], line[1]].map(within);
            // A line misses the area if clamping moved it sideways, rather than only shortening it.
            let crosses_area = if line[0].x == line[1].x { from.x == line[0].x } else { from.y == line[0].y };
            if crosses_area && from != to {
                if kept.last() != Some(&Segment::Line(from)) {
                    kept.push(Segment::Move(from));
                }
                kept.push(Segment::Line(to));
            }
        }
    }
    Path(kept)
}
