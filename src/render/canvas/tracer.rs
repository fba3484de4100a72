//! Converts a glyph's outline to a path.

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::{Length, Path, Point, Segment};

pub(super) fn trace(face: &Face, id: GlyphId, origin: Point, size: Length) -> Path {
    let unit = size / f32::from(face.units_per_em());
    let mut tracer = Tracer { origin, unit, last: (0.0, 0.0), path: Path::default() };
    face.outline_glyph(id, &mut tracer);
    tracer.path
}

struct Tracer {
    origin: Point,
    unit: Length,
    last: (f32, f32),
    path: Path,
}

impl Tracer {
    fn point(&mut self, x: f32, y: f32) -> Point {
        self.last = (x, y);
        self.origin.moved(self.unit, x, -y)
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let point = self.point(x, y);
        self.path.0.push(Segment::Move(point));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let point = self.point(x, y);
        self.path.0.push(Segment::Line(point));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (x0, y0) = self.last;
        let towards = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(towards(x0, x1), towards(y0, y1), towards(x, x1), towards(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.point(x1, y1), self.point(x2, y2), self.point(x, y)];
        self.path.0.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
