//! Draws a killer's cages as dashed outlines, each broken at its first corner to let the sum in.
//!
//! Other people's cages may overlap, and are then drawn one inside the other. Cells that touch only at a corner
//! are tied together by a short stroke.

use super::metrics::GridMetrics;
use super::style::{CAGE_SUM, CORNER_DIGIT};
use super::{corner_marks, extra_houses, outline};
use crate::puzzle::sudoku::{Cage, Cell, CellSet, DigitSet, MarkForm, Rules, Shape};
use crate::render::canvas::{
    Color, Extent, FontRole, Frame, GlyphRun, Length, Path, Pen, Point, Rect, TextStyle, pt,
};

// These are fractions of a cell's width.
const INSET: f32 = 0.09;
/// How much further in each of the cages that overlap is drawn.
const NESTING: f32 = 0.07;
const DASH: f32 = 0.075;
const DASH_GAP: f32 = 0.055;
const DIGIT_DROP: f32 = 0.06;
/// The width of the outline, as a fraction of the grid's thin line.
const LINE: f32 = 0.8;
const MIN_LINE_WIDTH: Length = pt(0.45);
/// Overlapping grids have small cells, so a sum takes more of its cell until it has this size.
const READABLE_SUM: Length = pt(7.0);
const MAX_DEPTH: usize = 2;
/// The stroke at a corner, in widths of the outline.
const TIE: f32 = 2.0;
/// The distance from a wall's edge to the middle of an outline, in widths of the outline.
const WALL_CLEARANCE: f32 = 1.3;
// These are fractions of the sum's type size.
const SUM_HEIGHT: f32 = 0.73;
const SUM_CLEARANCE: f32 = 0.2;
const SUM_SHIFT_LEFT: f32 = 0.06;
const SUM_SHIFT_UP: f32 = 0.04;

pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    let fonts = &metrics.spec.fonts;
    let pen = pen(metrics);
    let inset = (metrics.cell * INSET).max(metrics.wall.width * 0.5 + pen.width * WALL_CLEARANCE);
    let style = TextStyle::new(FontRole::Givens, sum_size(metrics));
    let height = style.size * SUM_HEIGHT;
    let clearance = style.size * SUM_CLEARANCE;
    let mut outlines = Vec::new();
    let mut ties = Vec::new();
    let mut patches = Vec::new();
    let mut sums = GlyphRun::new(style);
    let near_arrows = corners_on_arrows(rules);
    let side = metrics.extent();
    let top_left =
        |cell: Cell| Point::ORIGIN.moved(metrics.cell, cell.column(side) as f32, cell.row(side) as f32);
    for (cage, Placing { depth, sum_cell, overlaps }) in rules.cages.iter().zip(placings(&rules.cages)) {
        let inset = inset + metrics.cell * (NESTING * depth as f32);
        for (upper, lower) in cage.corner_joins(side) {
            let rightward = if lower.column(side) > upper.column(side) { 1.0 } else { -1.0 };
            let corner =
                top_left(Cell::new(lower.row(side), upper.column(side).max(lower.column(side)), side));
            ties.push(Path::through([
                corner.moved(inset, -rightward, -1.0),
                corner.moved(inset, rightward, 1.0),
            ]));
        }
        let mut loops = outline::corners(cage.cells, side, metrics.cell, inset).into_iter();
        let Some(cell) = sum_cell.filter(|_| !metrics.style.hides_sums) else {
            outlines.extend(loops.map(Path::polygon));
            continue;
        };
        let Some(mut corners) = loops.next() else { continue };
        let corner = if overlaps { top_left(cell).moved(inset, 1.0, 1.0) } else { corners[0] };
        let sum = cage.sum.to_string();
        let mut start =
            Point::new(corner.x - style.size * SUM_SHIFT_LEFT, corner.y + height - style.size * SUM_SHIFT_UP);
        // The sum moves along the outline if a circle stands on its corner.
        let is_moved = rules.marks.iter().any(|it| it.kind.form() == MarkForm::Corner && it.cells[3] == cell);
        if is_moved {
            start.x = top_left(cell).x + metrics.type_size(CORNER_DIGIT) * corner_marks::RADIUS + clearance;
        }
        let overlaps = overlaps || is_moved;
        if overlaps || near_arrows.contains(cell) {
            let patch = Extent::new(fonts.width(&sum, style) + clearance / 2.0, height + clearance / 2.0);
            let is_shaded = extra_houses::shaded_cells(rules).contains(cell);
            let color = if is_shaded { extra_houses::shade_color(metrics) } else { Color::WHITE };
            let patch = Path::rect(Rect::new(Point::new(start.x, start.y - height), patch));
            if overlaps { patches.push((patch, color)) } else { frame.fill(patch, color) }
        }
        sums.append(fonts.line(&sum, style, start));
        if overlaps {
            // The sum may lie anywhere along the outline, so its patch is painted over that.
            outlines.push(Path::polygon(corners));
        } else {
            corners[0].x += fonts.width(&sum, style) + clearance / 2.0;
            corners.push(Point::new(corner.x, corner.y + height + clearance));
            outlines.push(Path::through(corners));
        }
        outlines.extend(loops.map(Path::polygon));
    }
    frame.stroke(Path::from_iter(outlines), pen);
    if !ties.is_empty() {
        frame.stroke(Path::from_iter(ties), Pen::new(pen.width * TIE));
    }
    for (patch, color) in patches {
        frame.fill(patch, color);
    }
    frame.text(sums);
}

fn sum_size(metrics: &GridMetrics) -> Length {
    let usual = metrics.type_size(CAGE_SUM);
    let readable = READABLE_SUM.min(metrics.cell * CAGE_SUM.most);
    if metrics.style.kind.is_overlapping() { usual.max(readable) } else { usual }
}

/// Where a cage is drawn among those that it overlaps.
struct Placing {
    /// How many steps further in than usual its outline lies.
    depth: usize,
    /// The cell that shows its sum, if it has one.
    sum_cell: Option<Cell>,
    overlaps: bool,
}

/// A sum goes in the cage's first cell that no other cage has, so that it is plain whose sum it is.
fn placings(cages: &[Cage]) -> Vec<Placing> {
    let mut covered = CellSet::EMPTY;
    let mut shared = CellSet::EMPTY;
    for cage in cages {
        shared |= covered & cage.cells;
        covered |= cage.cells;
    }
    let mut with_sums = CellSet::EMPTY;
    let mut at_depth = [CellSet::EMPTY; MAX_DEPTH + 1];
    let place = |cage: &Cage| {
        let depth = at_depth.iter().position(|cells| !cells.intersects(cage.cells)).unwrap_or(MAX_DEPTH);
        at_depth[depth] |= cage.cells;
        let choices = [cage.cells - shared, cage.cells - with_sums, cage.cells];
        let sum_cell = cage.stated_sum().and_then(|_| choices.iter().find_map(CellSet::first));
        with_sums |= sum_cell.into_iter().collect();
        Placing { depth, sum_cell, overlaps: cage.cells.intersects(shared) }
    };
    cages.iter().map(place).collect()
}

/// Returns how far a digit sits below the middle of its cell, in cells. It makes way for a sum in a tight cell.
pub(super) fn digit_drop(metrics: &GridMetrics) -> f32 {
    if metrics.style.hides_sums {
        return 0.0;
    }
    let excess = metrics.type_size(CAGE_SUM) / metrics.cell - CAGE_SUM.most;
    DIGIT_DROP + excess.max(0.0) * SUM_HEIGHT
}

/// Returns the cells whose top left corner a ring or its thin line may cross. A sum there gets a clear ground.
fn corners_on_arrows(rules: &Rules) -> CellSet {
    let side = rules.kind.side();
    let mut cells = CellSet::EMPTY;
    for arrow in rules.marks.iter().filter(|mark| !mark.kind.descriptor().rings.is_empty()) {
        cells |= arrow.set();
        for step in arrow.cells.windows(2) {
            let row = step[0].row(side).max(step[1].row(side));
            cells.insert(Cell::new(row, step[0].column(side).max(step[1].column(side)), side));
        }
    }
    cells
}

fn pen(metrics: &GridMetrics) -> Pen {
    let width = (metrics.thin.width * LINE).max(MIN_LINE_WIDTH).max(metrics.spec.printer.min_line());
    Pen { dashes: Some([metrics.cell * DASH, metrics.cell * DASH_GAP]), ..Pen::new(width) }
}

/// Returns the digits that can be part of the sum of each of a cell's cages.
pub(super) fn digits_allowed(shape: &Shape, cell: Cell) -> DigitSet {
    let allowed_by = |cage: &Cage| {
        let sets = DigitSet::combinations_for(shape.side(), cage.cells.len(), cage.sum).iter();
        sets.filter(|set| set.is_within(shape.digits())).fold(DigitSet::EMPTY, |all, &set| all | set)
    };
    shape
        .cages()
        .filter(|cage| cage.cells.contains(cell))
        .fold(shape.digits(), |digits, cage| digits & allowed_by(cage))
}
