//! Defines the `Frame`, a finished drawing that every export format reads and none changes.

use std::sync::Arc;

use super::{
    Color, Element, Extent, GlyphRun, Length, Paint, Path, Pen, PlacedImage, Placing, Point, Rect, Turn,
};

/// One thing on a page: a path, some text, a picture or a link.
#[derive(Debug, Clone)]
pub(crate) enum Primitive {
    Path(Path, Paint),
    Text(GlyphRun),
    Image(PlacedImage),
    /// A clickable area that leads to a page, counted from 0.
    Link(Rect, usize),
}

impl Primitive {
    /// Returns whether printing the primitive takes more than black ink.
    pub fn has_color(&self) -> bool {
        let is_colored = |color: Color| color.rgb() != [color.rgb()[0]; 3];
        match self {
            Self::Path(_, paint) => is_colored(paint.color()),
            Self::Text(run) => is_colored(run.style.color),
            Self::Image(placed) => placed.image.has_color(),
            Self::Link(..) => false,
        }
    }

    /// Returns the bounding box of what is drawn.
    pub fn ink(&self) -> Option<Rect> {
        match self {
            Self::Path(path, Paint::Fill(_)) => path.bounds(),
            Self::Path(path, Paint::Stroke(pen)) => Some(path.bounds()?.inset(-pen.width / 2.0)),
            Self::Text(run) => run.ink,
            Self::Image(image) => Some(image.window),
            Self::Link(..) => None,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Item {
    Primitive(Primitive),
    /// Another frame. Many frames may hold the same one, so that it is in memory only once.
    Group(Placing, Arc<Frame>),
    /// A drawing that many frames share, so that a PDF stores it only once. It has no text or pictures.
    Stamp(Arc<Frame>),
    /// The start of a tagged element, which lasts until the `End` that matches it.
    Begin(Element),
    End,
}

/// A drawing of a known size. Its items are drawn in order, and may be other frames.
#[derive(Debug, Clone, Default)]
pub(crate) struct Frame {
    pub extent: Extent,
    pub items: Vec<Item>,
    /// Numbered areas that a front end may want to point at. They draw nothing.
    pub regions: Vec<(usize, Rect)>,
}

impl Frame {
    pub fn new(extent: Extent) -> Self {
        Self { extent, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn fill(&mut self, path: Path, color: Color) {
        self.draw(path, Paint::Fill(color));
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        self.draw(path, Paint::Stroke(pen));
    }

    fn draw(&mut self, mut path: Path, paint: Paint) {
        if !path.0.is_empty() {
            path.0.shrink_to_fit();
            self.items.push(Item::Primitive(Primitive::Path(path, paint)));
        }
    }

    /// Draws a horizontal line whose ink ends at `left` and `right`.
    pub fn rule(&mut self, [left, right]: [Length; 2], y: Length, pen: Pen) {
        let ends = [left + pen.width / 2.0, right - pen.width / 2.0];
        self.stroke(Path::through(ends.map(|x| Point::new(x, y))), pen);
    }

    pub fn text(&mut self, run: GlyphRun) {
        if !run.glyphs.is_empty() {
            self.items.push(Item::Primitive(Primitive::Text(run)));
        }
    }

    pub fn image(&mut self, image: PlacedImage) {
        self.items.push(Item::Primitive(Primitive::Image(image)));
    }

    pub fn link(&mut self, area: Rect, page: usize) {
        self.items.push(Item::Primitive(Primitive::Link(area, page)));
    }

    pub fn stamp(&mut self, stamp: &Arc<Frame>) {
        self.items.push(Item::Stamp(stamp.clone()));
    }

    /// Returns a frame that shows this one as a stamp.
    pub fn stamped(self) -> Self {
        Self { extent: self.extent, items: vec![Item::Stamp(Arc::new(self))], regions: Vec::new() }
    }

    pub fn place(&mut self, origin: Point, frame: impl Into<Arc<Frame>>) {
        self.place_turned(origin, Turn::None, frame);
    }

    pub fn place_turned(&mut self, origin: Point, turn: Turn, frame: impl Into<Arc<Frame>>) {
        let mut frame = frame.into();
        if !frame.is_empty() {
            // A large book keeps hundreds of thousands of small frames.
            if frame.items.capacity() > frame.items.len()
                && let Some(own) = Arc::get_mut(&mut frame)
            {
                own.items.shrink_to_fit();
            }
            let placing = Placing { origin, turn };
            self.regions.extend(frame.regions.iter().map(|&(number, area)| (number, placing.rect(area))));
            self.items.push(Item::Group(placing, frame));
        }
    }

    /// Calls `visit` for every primitive in drawing order, with its placing in this frame.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(Placing, &'a Primitive)) {
        self.walk_from(Placing::default(), visit);
    }

    fn walk_from<'a>(&'a self, placing: Placing, visit: &mut impl FnMut(Placing, &'a Primitive)) {
        for item in &self.items {
            match item {
                Item::Primitive(primitive) => visit(placing, primitive),
                Item::Group(inner, frame) => frame.walk_from(placing.then(*inner), visit),
                Item::Stamp(frame) => frame.walk_from(placing, visit),
                Item::Begin(_) | Item::End => {}
            }
        }
    }

    /// Returns the bounding box of all that is drawn.
    pub fn ink(&self) -> Option<Rect> {
        let mut all: Option<Rect> = None;
        self.walk(&mut |placing, primitive| {
            all = all.into_iter().chain(primitive.ink().map(|ink| placing.rect(ink))).reduce(Rect::union);
        });
        all
    }
}
