//! Converts a frame to printpdf's drawing operations. A PDF's `y` runs up the page, so every `y` changes
//! sign.

use std::sync::Arc;

use printpdf::{
    Cmyk, CurTransMat, DictItem, Greyscale, Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint,
    Op, PaintMode, Polygon, PolygonRing, Pt, Rgb, WindingOrder, XObjectId, XObjectTransform,
};

use super::cmyk::inks_of;
use super::conventions::{form_name, image_name, point, rounded};
use super::fonts::EmbeddedFonts;
use super::images::Images;
use super::text;
use crate::render::canvas::{
    Color, ColorModel, Frame, GlyphRun, Item, Paint, Path, Pen, PlacedImage, Placing, Point, Primitive, Rect,
    Segment, Turn, pt,
};

/// The current graphics state, which is tracked so that only changes are written.
#[derive(Clone, Copy)]
struct State {
    fill: Color,
    pen: Pen,
    tracking: f32,
}

impl State {
    /// Returns the state in which a page or a form begins.
    fn initial() -> Self {
        Self { fill: Color::BLACK, pen: Pen::new(pt(1.0)), tracking: 0.0 }
    }
}

/// Collects the operations of one page or form. A form is a drawing that a PDF stores once and reuses.
pub(super) struct Content<'a> {
    fonts: &'a EmbeddedFonts,
    stamps: &'a [Arc<Frame>],
    images: &'a Images<'a>,
    colors: ColorModel,
    state: State,
    ops: Vec<Op>,
}

fn color(color: Color, colors: ColorModel) -> printpdf::Color {
    match colors.printed(color) {
        Color::Grey(level) => printpdf::Color::Greyscale(Greyscale::new(level, None)),
        Color::Rgb(_) if colors == ColorModel::Cmyk => {
            let [cyan, magenta, yellow, black] = inks_of(color);
            printpdf::Color::Cmyk(Cmyk::new(cyan, magenta, yellow, black, None))
        }
        Color::Rgb(channels) => {
            let [red, green, blue] = channels.map(|channel| f32::from(channel) / 255.0);
            printpdf::Color::Rgb(Rgb::new(red, green, blue, None))
        }
    }
}

impl<'a> Content<'a> {
    pub fn new(
        fonts: &'a EmbeddedFonts,
        stamps: &'a [Arc<Frame>],
        images: &'a Images,
        colors: ColorModel,
    ) -> Self {
        Self { fonts, stamps, images, colors, state: State::initial(), ops: Vec::new() }
    }

    /// Returns the operations that draw a page. `sheet` is the page's area with its bleed.
    pub fn page(mut self, page: &Frame, sheet: Rect) -> Vec<Op> {
        self.group(Placing { origin: Point::new(-sheet.left, -sheet.bottom), turn: Turn::None }, page);
        self.ops
    }

    pub fn form(mut self, stamp: &Frame) -> Vec<Op> {
        self.frame(stamp);
        self.ops
    }

    fn group(&mut self, placing: Placing, frame: &Frame) {
        let (cos, sin) = placing.turn.cos_and_sin();
        let origin = point(placing.origin);
        let outer = self.state;
        let matrix = CurTransMat::Raw([cos, 0.0 - sin, sin, cos, origin.x.0, origin.y.0]);
        self.ops.extend([Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }]);
        self.frame(frame);
        self.ops.push(Op::RestoreGraphicsState);
        self.state = outer;
    }

    fn frame(&mut self, frame: &Frame) {
        for item in &frame.items {
            match item {
                Item::Primitive(Primitive::Path(path, paint)) => self.path(path, *paint),
                Item::Primitive(Primitive::Text(run)) => self.text(run),
                Item::Primitive(Primitive::Image(image)) => self.image(image),
                Item::Primitive(Primitive::Link(..)) | Item::Begin(_) | Item::End => {}
                Item::Group(placing, inner) => self.group(*placing, inner),
                Item::Stamp(stamp) => self.stamp(stamp),
            }
        }
    }

    fn stamp(&mut self, stamp: &Arc<Frame>) {
        let Some(index) = self.stamps.iter().position(|known| Arc::ptr_eq(known, stamp)) else {
            // A stamp within a stamp has no form of its own.
            return self.frame(stamp);
        };
        // A form inherits the graphics state, and was written for the initial one.
        self.set_fill(State::initial().fill);
        self.set_pen(State::initial().pen);
        self.ops
            .push(Op::UseXobject { id: XObjectId(form_name(index)), transform: XObjectTransform::default() });
    }

    fn image(&mut self, placed: &PlacedImage) {
        let Some(index) = self.images.index_of(placed) else { return };
        let raw = |key: &str, value: Vec<DictItem>| Op::Unknown { key: key.into(), value };
        let numbers = |numbers: &[f32]| numbers.iter().copied().map(DictItem::Real).collect();
        self.ops.push(Op::SaveGraphicsState);
        if placed.window != placed.area {
            let window = placed.window;
            let sides = [window.left, -window.bottom, window.width(), window.height()].map(rounded);
            self.ops.extend([raw("re", numbers(&sides)), raw("W", Vec::new()), raw("n", Vec::new())]);
        }
        self.ops.extend([
            raw("cm", numbers(&self.images.matrix(placed))),
            raw("Do", vec![DictItem::Name(image_name(index).into_bytes())]),
            Op::RestoreGraphicsState,
        ]);
    }

    fn set_fill(&mut self, fill: Color) {
        if std::mem::replace(&mut self.state.fill, fill) != fill {
            self.ops.push(Op::SetFillColor { col: color(fill, self.colors) });
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        let old = std::mem::replace(&mut self.state.pen, pen);
        if old.width != pen.width {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(rounded(pen.width)) });
        }
        if old.color != pen.color {
            self.ops.push(Op::SetOutlineColor { col: color(pen.color, self.colors) });
        }
        if old.dashes != pen.dashes {
            let pattern = pen.dashes.into_iter().flatten().map(rounded).collect();
            self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
        }
        if old.round != pen.round {
            let cap = if pen.round { LineCapStyle::Round } else { LineCapStyle::Butt };
            let join = if pen.round { LineJoinStyle::Round } else { LineJoinStyle::Miter };
            self.ops.extend([Op::SetLineCapStyle { cap }, Op::SetLineJoinStyle { join }]);
        }
    }

    fn path(&mut self, path: &Path, paint: Paint) {
        let lines = path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))).map(line_of);
        match paint {
            Paint::Stroke(pen) => {
                self.set_pen(pen);
                self.ops.extend(lines.map(|line| Op::DrawLine { line }));
            }
            Paint::Fill(fill) => {
                self.set_fill(fill);
                let rings = lines.map(|line| PolygonRing { points: line.points }).collect();
                let polygon = Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero };
                self.ops.push(Op::DrawPolygon { polygon });
            }
        }
    }

    fn text(&mut self, run: &GlyphRun) {
        self.set_fill(run.style.color);
        let tracking = rounded(run.style.tracking);
        if std::mem::replace(&mut self.state.tracking, tracking) != tracking {
            self.ops.push(Op::SetCharacterSpacing { multiplier: tracking });
        }
        text::write(run, self.fonts, &mut self.ops);
    }
}

/// Converts one subpath, which is the segments from one move to the next.
fn line_of(segments: &[Segment]) -> Line {
    let end = |at| LinePoint { p: point(at), bezier: false };
    let control = |at| LinePoint { p: point(at), bezier: true };
    let mut points = Vec::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) | Segment::Line(to) => points.push(end(to)),
            Segment::Curve([first, second, to]) => points.extend([control(first), control(second), end(to)]),
            Segment::Close => {}
        }
    }
    Line { points, is_closed: segments.last() == Some(&Segment::Close) }
}
