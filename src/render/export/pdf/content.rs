//! Writes a page's content stream.

use super::conventions::{FORM_PREFIX, IMAGE_PREFIX, color, hundredths, rounded};
use super::fonts::EmbeddedFonts;
use super::forms::Forms;
use super::images::Images;
use super::marking::{Event, Marker};
use super::syntax::Syntax;
use super::text;
use crate::render::canvas::{
    Color, ColorModel, Document, Element, Frame, GlyphRun, Item, Length, Paint, Path, Pen, PlacedImage,
    Placing, Point, Primitive, Rect, Segment, Turn, pt,
};

/// Most pages fit in this many bytes.
const USUAL_LENGTH: usize = 16 << 10;

/// What a document's pages refer to.
pub(super) struct Resources<'a> {
    fonts: &'a EmbeddedFonts,
    pub forms: Forms,
    pub images: Images<'a>,
    colors: ColorModel,
}

impl<'a> Resources<'a> {
    pub fn new(document: &'a Document, fonts: &'a EmbeddedFonts) -> Self {
        Self { fonts, forms: Forms::default(), images: Images::new(document), colors: document.colors }
    }

    /// Adds a frame's stamps and pictures, which must be done before it is written.
    pub fn add(&mut self, frame: &Frame) {
        for item in &frame.items {
            match item {
                Item::Stamp(stamp) => self.forms.add(stamp),
                Item::Primitive(Primitive::Image(placed)) => self.images.add(placed),
                Item::Group(_, inner) => self.add(inner),
                _ => {}
            }
        }
    }
}

/// Returns the operators that draw a page, and its tags if it is to have any. `sheet` is the page's area with its
/// bleed.
pub(super) fn page<'a>(
    page: &'a Frame,
    sheet: Rect,
    is_tagged: bool,
    resources: &'a Resources<'a>,
) -> (Vec<u8>, Vec<Event<'a>>) {
    let mut content = Content {
        resources,
        state: State { fill: Color::BLACK, pen: Pen::new(pt(1.0)), tracking: Length::ZERO },
        out: Vec::with_capacity(USUAL_LENGTH),
        placing: Placing::default(),
        marker: is_tagged.then(Marker::default),
    };
    content.group(Placing { origin: Point::new(-sheet.left, -sheet.bottom), turn: Turn::None }, page);
    (content.out, content.marker.unwrap_or_default().events)
}

/// The current graphics state, which is tracked so that only changes are written.
#[derive(Clone, Copy)]
struct State {
    fill: Color,
    pen: Pen,
    tracking: Length,
}

struct Content<'a> {
    resources: &'a Resources<'a>,
    state: State,
    out: Vec<u8>,
    /// Where the frame that is being written lies on the page.
    placing: Placing,
    /// The marker of a page that is tagged.
    marker: Option<Marker<'a>>,
}

impl<'a> Content<'a> {
    fn group(&mut self, placing: Placing, frame: &'a Frame) {
        if placing == Placing::default() {
            return self.frame(frame);
        }
        let outer = self.state;
        match placing.turn {
            Turn::None => self.out.raw(b"q 1 0 0 1 "),
            turn => {
                let (cos, sin) = turn.cos_and_sin();
                [cos, -sin, sin, cos].into_iter().fold(self.out.raw(b"q "), Syntax::decimal)
            }
        };
        self.out.point(placing.origin).raw(b"cm\n");
        self.frame(frame);
        self.out.raw(b"Q\n");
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
                Item::Stamp(stamp) => {
                    self.ornament(|it| it.show(FORM_PREFIX, it.resources.forms.index_of(stamp)))
                }
                Item::Begin(element) => self.begin(element),
                Item::End => self.end(),
            }
        }
    }

    fn begin(&mut self, element: &'a Element) {
        if let Some(marker) = &mut self.marker {
            marker.begin(element, self.placing, &mut self.out);
        }
    }

    fn end(&mut self) {
        if let Some(marker) = &mut self.marker {
            marker.end(self.resources.fonts, &mut self.out);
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

    /// Shows the form or the picture whose name has this prefix and this index.
    fn show(&mut self, prefix: &str, index: usize) {
        self.out.raw(b"/").raw(prefix).integer(index).raw(b"Do\n");
    }

    fn image(&mut self, placed: &PlacedImage) {
        let Some(index) = self.resources.images.index_of(placed) else { return };
        self.out.raw(b"q ");
        if placed.window != placed.area {
            let [corner, _, opposite, _] = placed.window.corners();
            self.rectangle(corner, opposite);
            self.out.raw(b"W n\n");
        }
        self.resources.images.matrix(placed).into_iter().fold(&mut self.out, Syntax::length).raw(b"cm\n");
        self.show(IMAGE_PREFIX, index);
        self.out.raw(b"Q\n");
    }

    /// Writes a colour, and then the one of the `operators` that is for grey, for RGB or for CMYK.
    fn color(&mut self, drawn: Color, [grey, rgb, cmyk]: [&str; 3]) {
        let components = color(drawn, self.resources.colors).into_vec();
        let operator = match components.len() {
            1 => grey,
            3 => rgb,
            _ => cmyk,
        };
        components.into_iter().fold(&mut self.out, Syntax::component).raw(operator).raw(b"\n");
    }

    fn set_fill(&mut self, fill: Color) {
        if std::mem::replace(&mut self.state.fill, fill) != fill {
            self.color(fill, ["g", "rg", "k"]);
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        let old = std::mem::replace(&mut self.state.pen, pen);
        if old.width != pen.width {
            self.out.length(pen.width).raw(b"w\n");
        }
        if old.color != pen.color {
            self.color(pen.color, ["G", "RG", "K"]);
        }
        if old.dashes != pen.dashes {
            pen.dashes.into_iter().flatten().fold(self.out.raw(b"["), Syntax::length).raw(b"]0 d\n");
        }
        if old.round != pen.round {
            self.out.raw(if pen.round { b"1 J 1 j\n" } else { b"0 J 0 j\n" });
        }
    }

    fn path(&mut self, path: &Path, paint: Paint) {
        match paint {
            Paint::Stroke(pen) => {
                self.set_pen(pen);
                path.subpaths().for_each(|subpath| self.segments(subpath, b"S\n"));
            }
            Paint::Fill(fill) => {
                self.set_fill(fill);
                self.segments(&path.0, b"f\n");
            }
        }
    }

    /// Writes segments, and then the operator that paints them.
    fn segments(&mut self, mut segments: &[Segment], painting: &[u8; 2]) {
        while let [segment, rest @ ..] = segments {
            if let [
                Segment::Move(a),
                Segment::Line(b),
                Segment::Line(c),
                Segment::Line(d),
                Segment::Close,
                rest @ ..,
            ] = segments
                && (a.y, b.x, c.y, d.x) == (b.y, c.x, d.y, a.x)
            {
                self.rectangle(*a, *c);
                segments = rest;
                continue;
            }
            segments = rest;
            let operator = match segment {
                Segment::Move(_) => b"m\n",
                Segment::Line(_) => b"l\n",
                Segment::Curve(_) => b"c\n",
                Segment::Close => b"h\n",
            };
            segment.points().iter().copied().fold(&mut self.out, Syntax::point).raw(operator);
        }
        self.out.raw(painting);
    }

    /// Adds a rectangle to the path, in far fewer bytes than its sides would take. A QR code has thousands.
    fn rectangle(&mut self, corner: Point, opposite: Point) {
        // The corners are rounded first, so that neighbours still meet.
        let span = |from, to| hundredths(to).saturating_sub(hundredths(from));
        self.out.point(corner).hundredths(span(corner.x, opposite.x)).hundredths(span(opposite.y, corner.y));
        self.out.raw(b"re\n");
    }

    fn text(&mut self, run: &'a GlyphRun) {
        self.set_fill(run.style.color);
        let tracking = pt(rounded(run.style.tracking));
        if std::mem::replace(&mut self.state.tracking, tracking) != tracking {
            self.out.length(tracking).raw(b"Tc\n");
        }
        match self.marker.as_mut().filter(|marker| !marker.is_hidden()) {
            Some(marker) => marker.text(run, self.resources.fonts, &mut self.out),
            None => text::write(run, self.resources.fonts, false, &mut self.out),
        }
    }
}
