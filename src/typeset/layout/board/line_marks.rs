//! Draws the marks that run through cells. Each kind has a form of its own, so that none depends on a colour.
//!
//! | Kind | Form |
//! | --- | --- |
//! | Renban | A wide pale band with a fine outline |
//! | Thermometer | A thick grey line with a bulb |
//! | Palindrome | A double grey line |
//! | Whisper | A narrow grey stripe |
//! | Region sum | A row of grey beads |
//! | Between line | A thin dark line with a ring at each end |
//! | Arrow | A fine black line with a ring and a head |
//!
//! They are drawn in that order, so that where two cross, the narrower lies on top.

use super::metrics::GridMetrics;
use crate::puzzle::sudoku::{Cell, CellSet, Mark, MarkForm, MarkKind};
use crate::render::canvas::{Color, Frame, Length, Path, Pen, Point};

// These greys run from 0 for black to 1 for white. Black digits must be easy to read on each.
pub(super) const MARK_GREY: f32 = 0.76;
pub(super) const PALE: f32 = 0.9;
const STRIPE_GREY: f32 = 0.72;
const DARK_GREY: f32 = 0.4;

// These lengths are shares of a cell.
const RENBAN_WIDTH: f32 = 0.66;
const THERMO_WIDTH: f32 = 0.34;
const BULB_RADIUS: f32 = 0.39;
/// The width of a double line, and of the gap within it.
const RAILS: (f32, f32) = (0.36, 0.21);
const WHISPER_WIDTH: f32 = 0.2;
const BEAD_RADIUS: f32 = 0.088;
const BETWEEN_LINE: f32 = 0.06;
const ARROW_LINE: f32 = 0.03;
const RING_RADIUS: f32 = 0.41;
/// How far a line goes on past the middle of an end cell, to show behind a digit.
const OVERSHOOT: f32 = 0.17;
/// How far an arrow's tip goes past the middle of its last cell.
const ARROW_TIP: f32 = 0.2;
/// The distance from a printed digit's middle at which a thin line stops.
const DIGIT_CLEARANCE: f32 = 0.28;
/// The size of an arrow's head: along the shaft, and to either side.
const ARROW_HEAD: (f32, f32) = (0.13, 0.125);
/// The white edge on either side of a line that crosses one of another kind.
const CASING: f32 = 0.035;
/// The size of a ring or a bulb in a grid with cages, as a share of its usual size.
const CAGED_SCALE: f32 = 0.86;

/// Draws the wide bands, which lie under the shapes in single cells.
pub(super) fn draw_bands(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let lines = Lines { frame, metrics, marks, printed: CellSet::EMPTY };
    let outer = lines.pen(RENBAN_WIDTH * lines.scale(), DARK_GREY);
    let inner =
        Pen { width: outer.width - metrics.fine_line() * 2.0, color: metrics.spec.shading(PALE), ..outer };
    for mark in lines.of(MarkKind::Renban) {
        let path = Path::through(lines.points(mark));
        lines.frame.stroke(path.clone(), outer);
        lines.frame.stroke(path, inner);
    }
}

/// Draws the other lines. The thin ones have gaps for the digits in the `printed` cells.
pub(super) fn draw_lines(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark], printed: CellSet) {
    let mut lines = Lines { frame, metrics, marks, printed };
    lines.thermometers();
    lines.palindromes();
    lines.whispers();
    lines.region_sums();
    lines.between_lines();
    lines.arrows();
}

struct Lines<'a> {
    frame: &'a mut Frame,
    metrics: &'a GridMetrics<'a>,
    marks: &'a [Mark],
    printed: CellSet,
}

impl<'a> Lines<'a> {
    fn thermometers(&mut self) {
        let thermos = self.of(MarkKind::Thermo);
        let glass = self.pen(THERMO_WIDTH * self.scale(), MARK_GREY);
        let radius = self.metrics.cell * BULB_RADIUS * self.scale();
        let bulbs =
            thermos.clone().map(|mark| Path::circle(self.metrics.centre(mark.cells[0]), radius)).collect();
        self.stroke(MarkKind::Thermo, thermos.map(|mark| Path::through(self.stripe(mark))).collect(), glass);
        self.frame.fill(bulbs, glass.color);
    }

    /// Draws them one by one, so that where two cross, the later runs over the earlier.
    fn palindromes(&mut self) {
        for mark in self.of(MarkKind::Palindrome) {
            let path = Path::through(self.stripe(mark));
            self.stroke(mark.kind, path.clone(), self.pen(RAILS.0, STRIPE_GREY));
            self.frame.stroke(path, Pen { color: Color::WHITE, ..self.pen(RAILS.1, STRIPE_GREY) });
        }
    }

    fn whispers(&mut self) {
        let stripes = self.of(MarkKind::Whisper).map(|mark| Path::through(self.stripe(mark))).collect();
        self.stroke(MarkKind::Whisper, stripes, self.pen(WHISPER_WIDTH, STRIPE_GREY));
    }

    /// Spaces the beads so that none lies on an edge, where it would look like a dot.
    fn region_sums(&mut self) {
        const BEADS_PER_STEP: usize = 5;
        let mut beads = Vec::new();
        for mark in self.of(MarkKind::RegionSum) {
            for pair in mark.cells.windows(2) {
                let (across, down) = self.metrics.step(pair[0], pair[1]);
                let count = BEADS_PER_STEP + if across * down == 0.0 { 0 } else { 2 };
                let at = |nth| {
                    self.metrics.centre(pair[0]).moved(
                        self.metrics.cell * (nth as f32 / count as f32),
                        across,
                        down,
                    )
                };
                beads.extend((0..=count).map(at));
            }
        }
        beads.dedup();
        let discs =
            |radius| beads.iter().map(|&bead| Path::circle(bead, self.metrics.cell * radius)).collect();
        if self.is_crossed(MarkKind::RegionSum) {
            self.frame.fill(discs(BEAD_RADIUS + CASING), Color::WHITE);
        }
        self.frame.fill(discs(BEAD_RADIUS), self.metrics.spec.shading(STRIPE_GREY));
    }

    fn between_lines(&mut self) {
        let line = |mark: &Mark| {
            let rings = mark.rings().iter().map(|cell| self.ring(cell, cell));
            self.thin_line(&mark.cells, Some(self.ring_radius()))
                .into_iter()
                .map(Path::through)
                .chain(rings)
                .collect::<Path>()
        };
        let lines = self.of(MarkKind::Between).map(line).collect();
        self.stroke(MarkKind::Between, lines, self.pen(BETWEEN_LINE, DARK_GREY));
    }

    fn arrows(&mut self) {
        let arrow = |mark: &Mark| {
            let (ring, shaft) = mark.cells.split_at(mark.rings().len());
            let cells = [&[mark.shaft_start(self.metrics.side())], shaft].concat();
            let mut pieces = self.thin_line(&cells, None);
            let tip = pieces.last().and_then(|piece| piece.last()).copied().unwrap_or_default();
            let (across, down) = self.direction(cells[cells.len() - 2], cells[cells.len() - 1]);
            let cell = self.metrics.cell;
            let barb =
                |aside: f32| tip.moved(cell * -ARROW_HEAD.0, across, down).moved(cell * aside, -down, across);
            pieces.push(vec![barb(ARROW_HEAD.1), tip, barb(-ARROW_HEAD.1)]);
            pieces
                .into_iter()
                .map(Path::through)
                .chain([self.ring(ring[0], ring[ring.len() - 1])])
                .collect::<Path>()
        };
        let arrows = self.of(MarkKind::Arrow).chain(self.of(MarkKind::TwoDigitArrow)).map(arrow).collect();
        let width = self.metrics.line(ARROW_LINE).max(self.metrics.fine_line());
        self.stroke(MarkKind::Arrow, arrows, Pen::new(width).round());
    }

    fn of(&self, kind: MarkKind) -> impl Iterator<Item = &'a Mark> + Clone + use<'a> {
        self.marks.iter().filter(move |mark| mark.kind == kind)
    }

    fn pen(&self, width: f32, grey: f32) -> Pen {
        Pen { color: self.metrics.spec.shading(grey), ..Pen::new(self.metrics.line(width)).round() }
    }

    fn scale(&self) -> f32 {
        if self.metrics.style.is_caged() { CAGED_SCALE } else { 1.0 }
    }

    fn ring_radius(&self) -> f32 {
        RING_RADIUS * self.scale()
    }

    fn points(&self, mark: &Mark) -> Vec<Point> {
        mark.cells.iter().map(|&cell| self.metrics.centre(cell)).collect()
    }

    /// Returns the unit vector from one cell towards another.
    fn direction(&self, from: Cell, to: Cell) -> (f32, f32) {
        let (across, down) = self.metrics.step(from, to);
        let length = (across * across + down * down).sqrt();
        (across / length, down / length)
    }

    /// Returns whether a line of this kind shares a cell or a crossing with a line of another kind.
    fn is_crossed(&self, kind: MarkKind) -> bool {
        let side = self.metrics.side();
        // Doubled coordinates name both the middle of a cell and the middle of a step.
        let spots = |mark: &'a Mark| {
            let pairs =
                mark.cells.windows(2).flat_map(|pair| [[pair[0]; 2], [pair[0], pair[1]], [pair[1]; 2]]);
            pairs.map(move |[a, b]| (a.row(side) + b.row(side), a.column(side) + b.column(side)))
        };
        let others = self.marks.iter().filter(|mark| mark.kind != kind && mark.kind.form() == MarkForm::Line);
        let others = Vec::from_iter(others.flat_map(spots));
        self.of(kind).flat_map(spots).any(|spot| others.contains(&spot))
    }

    fn stroke(&mut self, kind: MarkKind, path: Path, pen: Pen) {
        if self.is_crossed(kind) {
            let width = pen.width + self.metrics.cell * CASING * 2.0;
            self.frame.stroke(path.clone(), Pen { width, color: Color::WHITE, ..pen });
        }
        self.frame.stroke(path, pen);
    }

    /// Returns the points of a line that overshoots its ends, except where it has a bulb, closes a loop or branches.
    fn stripe(&self, mark: &Mark) -> Vec<Point> {
        let mut points = self.points(mark);
        let last = mark.cells.len() - 1;
        for (end, before) in [(0, 1), (last, last - 1)] {
            let uses =
                self.of(mark.kind).flat_map(|it| &it.cells).filter(|&&it| it == mark.cells[end]).count();
            if uses == 1 && (end > 0 || mark.kind != MarkKind::Thermo) {
                let (across, down) = self.direction(mark.cells[before], mark.cells[end]);
                points[end] = points[end].moved(self.metrics.cell * OVERSHOOT, across, down);
            }
        }
        points
    }

    /// Returns the pieces of a line that starts at a ring and avoids the printed digits. It stops at a ring of the
    /// `last_radius`, or else runs on as an arrow does.
    fn thin_line(&self, cells: &[Cell], last_radius: Option<f32>) -> Vec<Vec<Point>> {
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        for (from, pair) in cells.windows(2).enumerate() {
            let (across, down) = self.direction(pair[0], pair[1]);
            let along = |cell, by: f32| self.metrics.centre(cell).moved(self.metrics.cell * by, across, down);
            let end = match (from + 2 == cells.len(), last_radius) {
                (true, Some(radius)) => along(pair[1], -radius),
                _ if self.printed.contains(pair[1]) => along(pair[1], -DIGIT_CLEARANCE),
                (true, None) => along(pair[1], ARROW_TIP),
                (false, _) => along(pair[1], 0.0),
            };
            match pieces.last_mut() {
                Some(piece) if !self.printed.contains(pair[0]) => piece.push(end),
                Some(_) => pieces.push(vec![along(pair[0], DIGIT_CLEARANCE), end]),
                None => pieces.push(vec![along(pair[0], self.ring_radius()), end]),
            }
        }
        pieces
    }

    /// Returns the ring round one cell, or round two neighbours in reading order.
    fn ring(&self, first: Cell, last: Cell) -> Path {
        /// The share of the radius at which the handles of a quarter circle's curve lie.
        const HANDLE: f32 = 0.5523;
        let radius: Length = self.metrics.cell * self.ring_radius();
        if first == last {
            return Path::circle(self.metrics.centre(first), radius);
        }
        let (across, down) = self.direction(first, last);
        let far = 1.0 / self.ring_radius();
        let curves = [
            [(0.0, -1.0), (far, -1.0), (far, -1.0)],
            [(far + HANDLE, -1.0), (far + 1.0, -HANDLE), (far + 1.0, 0.0)],
            [(far + 1.0, HANDLE), (far + HANDLE, 1.0), (far, 1.0)],
            [(far, 1.0), (0.0, 1.0), (0.0, 1.0)],
            [(-HANDLE, 1.0), (-1.0, HANDLE), (-1.0, 0.0)],
            [(-1.0, -HANDLE), (-HANDLE, -1.0), (0.0, -1.0)],
        ];
        let turned =
            |(along, aside): (f32, f32)| (along * across - aside * down, along * down + aside * across);
        Path::curves(self.metrics.centre(first), radius, &curves.map(|curve| curve.map(turned)))
    }
}
