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
use super::marking::{Event, Marker};
use super::text;
use crate::render::canvas::{
    Color, ColorModel, Element, Frame, GlyphRun, Item, Paint, Path, Pen, PlacedImage, Placing, Point,
    Primitive, Rect, Segment, Turn, pt,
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
    ops: Ops,
    /// Where the frame that is being written lies on the page.
    placing: Placing,
    /// The marker of a page that is tagged.
    marker: Option<Marker<'a>>,
}

/// A list of operations. Text and tags, for which printpdf has none that suit, are written out between them.
#[derive(Default)]
struct Ops {
    list: Vec<Op>,
    /// The operators that follow the list.
    written: String,
}

impl Ops {
    fn extend(&mut self, ops: impl IntoIterator<Item = Op>) {
        if !self.written.is_empty() {
            self.list.push(Op::Unknown { key: self.written.trim_end().into(), value: Vec::new() });
            self.written.clear();
        }
        self.list.extend(ops);
    }

    fn push(&mut self, op: Op) {
        self.extend([op]);
    }

    fn finish(mut self) -> Vec<Op> {
        self.extend([]);
        self.list
    }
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
        Self {
            fonts,
            stamps,
            images,
            colors,
            state: State::initial(),
            ops: Ops::default(),
            placing: Placing::default(),
            marker: None,
        }
    }

    /// Returns the operations that draw a page, and its tags if it is to have any. `sheet` is the page's area
    /// with its bleed.
    pub fn page(mut self, page: &'a Frame, sheet: Rect, is_tagged: bool) -> (Vec<Op>, Vec<Event<'a>>) {
        self.marker = is_tagged.then(Marker::default);
        self.group(Placing { origin: Point::new(-sheet.left, -sheet.bottom), turn: Turn::None }, page);
        (self.ops.finish(), self.marker.unwrap_or_default().events)
    }

    pub fn form(mut self, stamp: &'a Frame) -> Vec<Op> {
        self.frame(stamp);
        self.ops.finish()
    }

    fn group(&mut self, placing: Placing, frame: &'a Frame) {
        if placing == Placing::default() {
            return self.frame(frame);
        }
        let (cos, sin) = placing.turn.cos_and_sin();
        let origin = point(placing.origin);
        let outer = self.state;
        let matrix = CurTransMat::Raw([cos, 0.0 - sin, sin, cos, origin.x.0, origin.y.0]);
        self.ops.extend([Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }]);
        self.frame(frame);
        self.ops.push(Op::RestoreGraphicsState);
        self.state = outer;
    }

    fn frame(&mut self, frame: &'a Frame) {
        for item in &frame.items {
            match item {
                Item::Primitive(Primitive::Path(path, paint)) => self.ornament(|it| it.path(path, *paint)),
                Item::Primitive(Primitive::Text(run)) => self.text(run),
                Item::Primitive(Primitive::Image(image)) => self.ornament(|it| it.image(image)),
                Item::Primitive(Primitive::Link(area, target)) => self.link(*area, *target),
                Item::Group(placing, inner) => {
                    let outer = self.placing;
                    self.placing = outer.then(*placing);
                    self.group(*placing, inner);
                    self.placing = outer;
                }
                Item::Stamp(stamp) => self.ornament(|it| it.stamp(stamp)),
                Item::Begin(element) => self.begin(element),
                Item::End => self.end(),
            }
        }
    }

    fn begin(&mut self, element: &'a Element) {
        if let Some(marker) = &mut self.marker {
            marker.begin(element, self.placing, &mut self.ops.written);
        }
    }

    fn end(&mut self) {
        if let Some(marker) = &mut self.marker {
            marker.end(self.fonts, &mut self.ops.written);
        }
    }

    /// Draws something that is read only as a part of a figure.
    fn ornament(&mut self, draw: impl FnOnce(&mut Self)) {
        self.begin(&Element::Ornament);
        draw(self);
        self.end();
    }

    fn link(&mut self, area: Rect, target: usize) {
        if let Some(marker) = &mut self.marker {
            marker.events.push(Event::Link(self.placing.rect(area), target));
        }
    }

    fn stamp(&mut self, stamp: &'a Arc<Frame>) {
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

    fn text(&mut self, run: &'a GlyphRun) {
        self.set_fill(run.style.color);
        let tracking = rounded(run.style.tracking);
        if std::mem::replace(&mut self.state.tracking, tracking) != tracking {
            self.ops.push(Op::SetCharacterSpacing { multiplier: tracking });
        }
        match self.marker.as_mut().filter(|marker| !marker.is_hidden()) {
            Some(marker) => marker.text(run, self.fonts, &mut self.ops.written),
            None => text::write(run, self.fonts, false, &mut self.ops.written),
        }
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
