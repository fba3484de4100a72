//! Draws the marks that run through cells. Each kind has a form of its own, so that none depends on a colour: a
//! thermometer has a bulb, a whisper is a narrow stripe, a renban is a wide band with an outline, and an arrow is a
//! fine line.

use super::metrics::GridMetrics;
use crate::puzzle::sudoku::{CellSet, Mark, MarkKind};
use crate::render::canvas::{Frame, Path, Pen, Point};

// These greys run from 0 for black to 1 for white. Black digits must be easy to read on each.
pub(super) const MARK_GREY: f32 = 0.76;
pub(super) const PALE: f32 = 0.9;
const WHISPER_GREY: f32 = 0.72;
const RENBAN_OUTLINE_GREY: f32 = 0.4;

// These lengths are shares of a cell.
const THERMO_WIDTH: f32 = 0.34;
const BULB_RADIUS: f32 = 0.39;
/// How far a thermometer or a whisper goes on past the middle of an end cell, to show behind a digit.
const OVERSHOOT: f32 = 0.17;
const WHISPER_WIDTH: f32 = 0.2;
const RENBAN_WIDTH: f32 = 0.66;
const ARROW_LINE: f32 = 0.03;
const RING_RADIUS: f32 = 0.41;
/// How far an arrow's tip goes past the middle of its last cell.
const ARROW_TIP: f32 = 0.2;
/// The distance from a printed digit's middle at which a shaft stops.
const DIGIT_CLEARANCE: f32 = 0.28;
/// The size of an arrow's head: along the shaft, and to either side.
const ARROW_HEAD: (f32, f32) = (0.13, 0.125);
/// The size of a ring or a bulb in a grid with cages, as a share of its usual size.
const CAGED_SCALE: f32 = 0.86;

fn of(marks: &[Mark], kind: MarkKind) -> impl Iterator<Item = &Mark> + Clone {
    marks.iter().filter(move |mark| mark.kind == kind)
}

fn pen(metrics: &GridMetrics, width: f32, grey: f32) -> Pen {
    Pen { color: metrics.spec.shading(grey), ..Pen::new(metrics.line(width)).round() }
}

fn points(metrics: &GridMetrics, mark: &Mark) -> Vec<Point> {
    mark.cells.iter().map(|&cell| metrics.centre(cell)).collect()
}

/// Returns the unit vector from the mark's cell at index `from` towards the one at `to`.
fn direction(metrics: &GridMetrics, mark: &Mark, from: usize, to: usize) -> (f32, f32) {
    let (across, down) = metrics.step(mark.cells[from], mark.cells[to]);
    let length = (across * across + down * down).sqrt();
    (across / length, down / length)
}

fn scale(metrics: &GridMetrics) -> f32 {
    if metrics.style.is_caged() { CAGED_SCALE } else { 1.0 }
}

/// Draws the renbans one by one, so that where two cross, the later runs over the earlier.
pub(super) fn draw_renbans(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let outer = Pen::new(metrics.cell * RENBAN_WIDTH * scale(metrics)).round();
    let inner =
        Pen { width: outer.width - metrics.fine_line() * 2.0, color: metrics.spec.shading(PALE), ..outer };
    for mark in of(marks, MarkKind::Renban) {
        let path = Path::through(points(metrics, mark));
        frame.stroke(path.clone(), Pen { color: metrics.spec.shading(RENBAN_OUTLINE_GREY), ..outer });
        frame.stroke(path, inner);
    }
}

/// Draws thermometers and whispers.
pub(super) fn draw_stripes(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let stripe = |mark: &Mark| {
        let mut points = points(metrics, mark);
        for end in [0, mark.cells.len() - 1] {
            // A line does not overshoot where it closes a loop or branches.
            let is_free =
                of(marks, mark.kind).flat_map(|it| &it.cells).filter(|&&it| it == mark.cells[end]).count()
                    == 1;
            if is_free && (end > 0 || mark.kind == MarkKind::Whisper) {
                let (across, down) = direction(metrics, mark, if end == 0 { 1 } else { end - 1 }, end);
                points[end] = points[end].moved(metrics.cell * OVERSHOOT, across, down);
            }
        }
        Path::through(points)
    };
    let thermos = of(marks, MarkKind::Thermo);
    let glass = pen(metrics, THERMO_WIDTH * scale(metrics), MARK_GREY);
    let bulb = |mark: &Mark| {
        Path::circle(metrics.centre(mark.cells[0]), metrics.cell * BULB_RADIUS * scale(metrics))
    };
    frame.stroke(thermos.clone().map(stripe).collect(), glass);
    frame.fill(thermos.map(bulb).collect(), glass.color);
    frame.stroke(
        of(marks, MarkKind::Whisper).map(stripe).collect(),
        pen(metrics, WHISPER_WIDTH, WHISPER_GREY),
    );
}

/// Draws arrows, with gaps in their shafts for the digits in the `printed` cells.
pub(super) fn draw_arrows(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark], printed: CellSet) {
    let radius = RING_RADIUS * scale(metrics);
    let arrow = |mark: &Mark| {
        let last = mark.cells.len() - 1;
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        for (from, pair) in mark.cells.windows(2).enumerate() {
            let (across, down) = direction(metrics, mark, from, from + 1);
            let along = |cell, by: f32| metrics.centre(cell).moved(metrics.cell * by, across, down);
            let end = match (printed.contains(pair[1]), from + 1 == last) {
                (true, _) => along(pair[1], -DIGIT_CLEARANCE),
                (false, true) => along(pair[1], ARROW_TIP),
                (false, false) => along(pair[1], 0.0),
            };
            match pieces.last_mut() {
                Some(piece) if !printed.contains(pair[0]) => piece.push(end),
                Some(_) => pieces.push(vec![along(pair[0], DIGIT_CLEARANCE), end]),
                None => pieces.push(vec![along(pair[0], radius), end]),
            }
        }
        let tip = pieces.last().and_then(|piece| piece.last()).copied().unwrap_or_default();
        let (across, down) = direction(metrics, mark, last - 1, last);
        let barb = |aside: f32| {
            tip.moved(metrics.cell * -ARROW_HEAD.0, across, down).moved(metrics.cell * aside, -down, across)
        };
        pieces.push(vec![barb(ARROW_HEAD.1), tip, barb(-ARROW_HEAD.1)]);
        pieces.into_iter().map(Path::through).collect::<Path>()
    };
    let arrows = of(marks, MarkKind::Arrow);
    let ring = |mark: &Mark| Path::circle(metrics.centre(mark.cells[0]), metrics.cell * radius);
    let paths = arrows.clone().map(arrow).chain(arrows.map(ring));
    frame.stroke(paths.collect(), Pen::new(metrics.line(ARROW_LINE).max(metrics.fine_line())).round());
}
