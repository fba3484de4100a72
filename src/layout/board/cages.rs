//! A killer's cages: dashed outlines, each broken at its first corner to let the sum in.

use super::metrics::GridMetrics;
use super::style::CAGE_SUM;
use super::{extra_houses, outline};
use crate::canvas::{
    Color, Extent, FontRole, Frame, GlyphRun, Length, Path, Pen, Point, Rect, TextStyle, pt,
};
use crate::sudoku::{Cage, Cell, CellSet, DigitSet, MarkKind, Rules, Shape};

// As shares of a cell.
const INSET: f32 = 0.09;
const DASH: f32 = 0.075;
const DASH_GAP: f32 = 0.055;
const DIGIT_DROP: f32 = 0.06;
/// The outline, as a share of the grid's thin line.
const LINE: f32 = 0.8;
const THINNEST_LINE: Length = pt(0.45);
/// From a wall's edge to the middle of an outline, in widths of the outline.
const WALL_CLEARANCE: f32 = 1.3;
// As shares of the sum's type size.
const SUM_HEIGHT: f32 = 0.73;
const SUM_CLEARANCE: f32 = 0.2;
const SUM_SHIFT_LEFT: f32 = 0.06;
const SUM_SHIFT_UP: f32 = 0.04;

pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    let fonts = &metrics.spec.fonts;
    let pen = pen(metrics);
    let inset = (metrics.cell * INSET).max(metrics.wall.width * 0.5 + pen.width * WALL_CLEARANCE);
    let style = TextStyle::new(FontRole::Givens, metrics.type_size(CAGE_SUM));
    let height = style.size * SUM_HEIGHT;
    let clearance = style.size * SUM_CLEARANCE;
    let mut outlines = Vec::new();
    let mut sums = GlyphRun::new(style);
    let near_arrows = corners_on_arrows(rules);
    for cage in &rules.cages {
        let mut loops = outline::corners(cage.cells, metrics.side(), metrics.cell, inset).into_iter();
        if cage.stated_sum().is_none() {
            outlines.extend(loops.map(Path::polygon));
            continue;
        }
        let Some(mut corners) = loops.next() else { continue };
        let corner = corners[0];
        let sum = cage.sum.to_string();
        let start =
            Point::new(corner.x - style.size * SUM_SHIFT_LEFT, corner.y + height - style.size * SUM_SHIFT_UP);
        if let Some(cell) = cage.cells.first().filter(|&cell| near_arrows.contains(cell)) {
            let patch = Extent::new(fonts.width(&sum, style) + clearance / 2.0, height + clearance / 2.0);
            let is_shaded = extra_houses::shaded_cells(rules).contains(cell);
            let color = if is_shaded { extra_houses::shade_color(metrics) } else { Color::WHITE };
            frame.fill(Path::rect(Rect::new(Point::new(start.x, start.y - height), patch)), color);
        }
        sums.append(fonts.line(&sum, style, start));
        corners[0].x += fonts.width(&sum, style) + clearance / 2.0;
        corners.push(Point::new(corner.x, corner.y + height + clearance));
        outlines.push(Path::through(corners));
        outlines.extend(loops.map(Path::polygon));
    }
    frame.stroke(Path::from_iter(outlines), pen);
    frame.text(sums);
}

/// How far a digit sits below the middle of its cell, in cells. It makes way for a sum in a tight cell.
pub(super) fn digit_drop(metrics: &GridMetrics) -> f32 {
    let excess = metrics.type_size(CAGE_SUM) / metrics.cell - CAGE_SUM.most;
    DIGIT_DROP + excess.max(0.0) * SUM_HEIGHT
}

/// The cells whose top left corner an arrow's ring or shaft may cross. A sum there gets a clear ground.
fn corners_on_arrows(rules: &Rules) -> CellSet {
    let side = rules.kind.side();
    let mut cells = CellSet::EMPTY;
    for arrow in rules.marks.iter().filter(|mark| mark.kind == MarkKind::Arrow) {
        cells |= arrow.set();
        for step in arrow.cells.windows(2) {
            let row = step[0].row(side).max(step[1].row(side));
            cells.insert(Cell::new(row, step[0].column(side).max(step[1].column(side)), side));
        }
    }
    cells
}

fn pen(metrics: &GridMetrics) -> Pen {
    let width = (metrics.thin.width * LINE).max(THINNEST_LINE).max(metrics.spec.printer.least_line());
    Pen { dashes: Some([metrics.cell * DASH, metrics.cell * DASH_GAP]), ..Pen::new(width) }
}

/// The digits that can be part of the sum of a cell's cage, or all if it has none.
pub(super) fn digits_allowed(shape: &Shape, cell: Cell) -> DigitSet {
    let Some(cage) = shape.cages().find(|cage| cage.cells.contains(cell) && cage.stated_sum().is_some())
    else {
        return shape.digits();
    };
    let sets = Cage::combinations(cage.cells.len(), cage.sum).iter();
    sets.filter(|set| set.is_within(shape.digits())).fold(DigitSet::EMPTY, |all, &set| all | set)
}
