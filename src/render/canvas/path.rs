//! Defines paths of straight lines and cubic curves, and how they are filled or stroked.

use super::{Color, Length, Point, Rect};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve, given by its two control points and its end.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
            Self::Close => &[],
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Path(pub Vec<Segment>);

impl Path {
    /// Returns an open path of straight lines through the points.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::through(points).closed()
    }

    pub fn rect(rect: Rect) -> Self {
        let mut path = Self::default();
        path.push_rect(rect);
        path
    }

    pub fn push_rect(&mut self, rect: Rect) {
        let [a, b, c, d] = rect.corners();
        self.0.extend([
            Segment::Move(a),
            Segment::Line(b),
            Segment::Line(c),
            Segment::Line(d),
            Segment::Close,
        ]);
    }

    pub fn circle(centre: Point, radius: Length) -> Self {
        // Control points this far along the tangents make the closest cubic to a quarter circle.
        const CONTROL_DISTANCE: f32 = 0.552_285;
        let quarter = |(x, y): (f32, f32)| {
            [
                (x - y * CONTROL_DISTANCE, y + x * CONTROL_DISTANCE),
                (-y + x * CONTROL_DISTANCE, x + y * CONTROL_DISTANCE),
                (-y, x),
            ]
        };
        Self::curves(centre, radius, &[(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter))
    }

    /// Returns a closed path of curves, whose points are in `unit`s from `origin`. It starts where the last
    /// curve ends.
    pub fn curves(origin: Point, unit: Length, curves: &[[(f32, f32); 3]]) -> Self {
        let point = |(across, down)| origin.moved(unit, across, down);
        let start = curves.last().map(|last| Segment::Move(point(last[2])));
        Self(start.into_iter().chain(curves.iter().map(|curve| Segment::Curve(curve.map(point)))).collect())
            .closed()
    }

    fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    pub fn map(&self, moved: impl Fn(Point) -> Point) -> Self {
        let segment = |segment: &Segment| match *segment {
            Segment::Move(point) => Segment::Move(moved(point)),
            Segment::Line(point) => Segment::Line(moved(point)),
            Segment::Curve(points) => Segment::Curve(points.map(&moved)),
            Segment::Close => Segment::Close,
        };
        Self(self.0.iter().map(segment).collect())
    }

    /// Returns the segments from each move to the next.
    pub fn subpaths(&self) -> impl Iterator<Item = &[Segment]> {
        self.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)))
    }

    /// Returns the bounding box of the path, including its control points.
    pub fn bounds(&self) -> Option<Rect> {
        Rect::around(self.0.iter().flat_map(Segment::points).copied())
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Pen {
    pub width: Length,
    pub color: Color,
    /// The length of a dash and the length of a gap, if the line is dashed.
    pub dashes: Option<[Length; 2]>,
    /// Whether ends and corners are round, rather than square and sharp.
    pub round: bool,
}

impl Pen {
    pub const fn new(width: Length) -> Self {
        Self { width, color: Color::BLACK, dashes: None, round: false }
    }

    pub fn round(self) -> Self {
        Self { round: true, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Paint {
    Fill(Color),
    Stroke(Pen),
}

impl Paint {
    pub fn color(self) -> Color {
        match self {
            Self::Fill(color) => color,
            Self::Stroke(pen) => pen.color,
        }
    }
}
