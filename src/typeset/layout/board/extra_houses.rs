//! Draws diagonals, windows and extra regions. They are shaded, and get lines or letters where shading alone would
//! not tell them apart.

use super::line_marks::PALE;
use super::metrics::GridMetrics;
use super::outline;
use super::style::CAGE_SUM;
use crate::puzzle::sudoku::{CellSet, HouseKind, Mark, MarkKind, Rules, Shape};
use crate::render::canvas::{Color, FontRole, Frame, GlyphRun, Path, Pen, TextStyle};

// These lengths are shares of a cell.
const REGION_INSET: f32 = 0.03;
/// The distance from a cell's middle to a region's letter, both across and down.
const LETTER_PLACE: f32 = 0.28;
/// The distance from a cell's middle at which a diagonal's line stops, to leave the digit clear.
const CLEAR_MIDDLE: f32 = 0.27;
/// The corners that letters go in. The top left is for a cage's sum.
const CORNERS: [(f32, f32); 3] = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0)];

fn regions(marks: &[Mark]) -> impl Iterator<Item = CellSet> + Clone {
    marks.iter().filter(|mark| mark.kind == MarkKind::ExtraRegion).map(Mark::set)
}

pub(super) fn shaded_cells(rules: &Rules) -> CellSet {
    let is_shaded = |house: HouseKind| {
        house.is_shaded() && !(house == HouseKind::Diagonal && rules.kind.has_shaded_areas())
    };
    let shape = Shape::plain(rules.kind);
    let houses = shape.houses().iter().filter(|house| is_shaded(house.kind)).map(|house| house.set);
    let overlaps = shape.topology().has_wide_overlaps().then(|| shape.topology().shared_cells());
    houses.chain(overlaps).chain(regions(&rules.marks)).fold(CellSet::EMPTY, |all, cells| all | cells)
}

pub(super) fn shade_color(metrics: &GridMetrics) -> Color {
    // Wide overlaps cover much of the board, so they are pale too.
    let is_pale = metrics.style.has_grey_marks() || metrics.style.kind.topology().has_wide_overlaps();
    if is_pale { metrics.spec.shading(PALE) } else { metrics.spec.colors.shade }
}

pub(super) fn shade(frame: &mut Frame, metrics: &GridMetrics, cells: CellSet) {
    frame.fill(metrics.outline(cells), shade_color(metrics));
}

pub(super) fn draw_lines(frame: &mut Frame, metrics: &GridMetrics, rules: &Rules) {
    if !rules.kind.has_shaded_areas() {
        return;
    }
    let shape = Shape::plain(rules.kind);
    let mut lines = Vec::new();
    for house in shape.houses().iter().filter(|house| house.kind == HouseKind::Diagonal) {
        let (across, down) = metrics.step(house.cells[0], house.cells[1]);
        for &cell in &house.cells {
            let at = |reach: f32| metrics.centre(cell).moved(metrics.cell * reach, across, down);
            lines.extend([-1.0, 1.0].map(|way| Path::through([at(way * CLEAR_MIDDLE), at(way / 2.0)])));
        }
    }
    let inset = metrics.wall.width + metrics.cell * REGION_INSET;
    let loops = regions(&rules.marks)
        .flat_map(|cells| outline::corners(cells, metrics.extent(), metrics.cell, inset));
    lines.extend(loops.map(Path::polygon));
    frame.stroke(Path::from_iter(lines), Pen::new(metrics.fine_line()));
    frame.text(letters(metrics, &rules.marks));
}

/// Letters the cells of each region that an outline cannot show clearly, because its cells lie apart or are shared
/// with another region.
fn letters(metrics: &GridMetrics, marks: &[Mark]) -> GlyphRun {
    let mut run = GlyphRun::new(TextStyle::new(FontRole::Digits, metrics.type_size(CAGE_SUM)));
    let is_unclear = |cells: &CellSet| {
        !cells.is_connected(metrics.extent())
            || regions(marks).filter(|other| other.intersects(*cells)).count() > 1
    };
    let mut used = vec![0; metrics.extent().pow(2)];
    for (cells, letter) in regions(marks).filter(is_unclear).zip(('A'..='Z').chain('a'..='z')) {
        for cell in cells.iter() {
            let (across, down) = CORNERS[used[cell.index()] % CORNERS.len()];
            let place = metrics.centre(cell).moved(metrics.cell * LETTER_PLACE, across, down);
            run.push_centred(&metrics.spec.fonts[FontRole::Digits], letter, place);
            used[cell.index()] += 1;
        }
    }
    run
}
