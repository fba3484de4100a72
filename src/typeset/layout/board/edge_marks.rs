//! Draws the marks on the edge between two cells: a dot, an X or a V, or a greater-than sign.

use super::metrics::GridMetrics;
use crate::puzzle::sudoku::{Mark, MarkForm, MarkKind, Variant};
use crate::render::canvas::{Color, Frame, Length, Path, Pen, Point};

// These lengths are shares of a cell.
const DOT_RADIUS: f32 = 0.115;
/// The radius of the white disc that hides the grid's line behind a letter.
const CLEARING_RADIUS: f32 = 0.175;
const SIGN_CLEARING_RADIUS: f32 = 0.145;
const STROKE: f32 = 0.036;
/// Half of a letter's width, and half of its height.
const LETTER: (f32, f32) = (0.08, 0.1);
/// Half of a sign's depth, and half of its opening.
const SIGN: (f32, f32) = (0.075, 0.115);
/// The smallest dot, in wall widths. A black dot must stand out from the wall that it lies on.
const MIN_DOT_RADIUS: f32 = 1.25;
/// The white ring that separates a dot from the grid's lines, in wall widths.
const DOT_HALO: f32 = 0.35;

pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let of = |kinds: &'static [MarkKind]| marks.iter().filter(move |mark| kinds.contains(&mark.kind));
    let disc = |mark: &Mark, radius| Path::circle(middle(metrics, mark), radius);
    let dot = (metrics.cell * DOT_RADIUS)
        .max(metrics.wall.width * MIN_DOT_RADIUS)
        .min(metrics.cell * CLEARING_RADIUS);
    let clearing = metrics.cell * CLEARING_RADIUS;
    let cleared = |mark: &Mark| match mark.kind {
        MarkKind::WhiteDot | MarkKind::BlackDot => {
            disc(mark, (dot + metrics.wall.width * DOT_HALO).min(clearing))
        }
        MarkKind::Less => disc(mark, metrics.cell * SIGN_CLEARING_RADIUS),
        _ => disc(mark, clearing),
    };
    frame.fill(
        marks.iter().filter(|mark| mark.kind.form() == MarkForm::Edge).map(cleared).collect(),
        Color::WHITE,
    );

    let pen = Pen::new(metrics.line(STROKE)).round();
    let fine = Pen::new(metrics.fine_line());
    frame.fill(of(&[MarkKind::BlackDot]).map(|mark| disc(mark, dot)).collect(), Color::BLACK);
    frame.stroke(of(&[MarkKind::WhiteDot]).map(|mark| disc(mark, dot - fine.width / 2.0)).collect(), fine);
    let letters = of(&[MarkKind::X, MarkKind::V]);
    // Letters get a ring here, since a V could be mistaken for a sign that points down.
    if metrics.style.kind.has(Variant::GreaterThan) {
        frame.stroke(letters.clone().map(|mark| disc(mark, clearing)).collect(), fine);
    }
    let signs = of(&[MarkKind::Less]).map(|mark| sign(metrics, mark));
    frame.stroke(
        letters.map(|mark| letter(mark.kind, middle(metrics, mark), metrics.cell)).chain(signs).collect(),
        pen,
    );
}

fn middle(metrics: &GridMetrics, mark: &Mark) -> Point {
    let (across, down) = metrics.step(mark.cells[0], mark.cells[1]);
    metrics.centre(mark.cells[0]).moved(metrics.cell, across / 2.0, down / 2.0)
}

/// Returns an X or a V as a path, since type so small would be under a print shop's minimum.
fn letter(kind: MarkKind, centre: Point, cell: Length) -> Path {
    let at = |(across, down): (f32, f32)| centre.moved(cell, across * LETTER.0, down * LETTER.1);
    if kind == MarkKind::V {
        return Path::through([(-1.0, -1.0), (0.0, 1.0), (1.0, -1.0)].map(at));
    }
    [[(-1.0, -1.0), (1.0, 1.0)], [(1.0, -1.0), (-1.0, 1.0)]]
        .map(|ends| Path::through(ends.map(at)))
        .into_iter()
        .collect()
}

/// Returns a greater-than sign that points at the cell with the smaller digit.
fn sign(metrics: &GridMetrics, mark: &Mark) -> Path {
    let (across, down) = metrics.step(mark.cells[0], mark.cells[1]);
    let at = |(along, aside): (f32, f32)| {
        let (along, aside) = (along * SIGN.0, aside * SIGN.1);
        middle(metrics, mark).moved(
            metrics.cell,
            along * across + aside * down,
            along * down + aside * across,
        )
    };
    Path::through([(1.0, -1.0), (-1.0, 0.0), (1.0, 1.0)].map(at))
}
