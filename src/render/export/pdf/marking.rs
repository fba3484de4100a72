//! Divides a page's content into numbered pieces that the tags refer to, and artifacts that are not read.

use super::fonts::EmbeddedFonts;
use super::syntax::Syntax;
use super::text;
use crate::render::canvas::{Description, Element, GlyphRun, Placing, Rect};
use crate::render::export::decimal::push_integer;

const END: &str = "EMC\n";

/// What the tags need to know of a page, in reading order. Areas are in the page's coordinates.
pub(super) enum Event<'a> {
    Begin(&'a Element),
    End,
    /// Text, which is the page's next piece of content.
    Text(&'a GlyphRun),
    /// A figure, which has a piece of content for each line of its description.
    Figure(Rect, &'a Description),
    Link(Rect, usize),
}

/// Writes the marks in one page's content. Each method adds its operators to `out`.
#[derive(Default)]
pub(super) struct Marker<'a> {
    pub events: Vec<Event<'a>>,
    /// The number of pieces so far, which is also the next one's identifier.
    pieces: usize,
    /// The number of open elements, counted from the figure or the artifact that is open. Nothing within
    /// one of those has a mark of its own.
    hidden: usize,
    figure: Option<(Rect, &'a Description)>,
}

impl<'a> Marker<'a> {
    pub fn is_hidden(&self) -> bool {
        self.hidden > 0
    }

    /// Begins an element in a frame that has this `placing` on the page.
    pub fn begin(&mut self, element: &'a Element, placing: Placing, out: &mut Vec<u8>) {
        match element {
            _ if self.is_hidden() => {}
            Element::Ornament => _ = out.raw("/Artifact BMC\n"),
            Element::Furniture => _ = out.raw("/Artifact<</Type/Pagination>>BDC\n"),
            Element::Figure(area, description) => {
                self.events.push(Event::Figure(placing.rect(*area), description));
                self.figure = Some((*area, description));
                self.begin_piece("Figure", out);
            }
            _ => return self.events.push(Event::Begin(element)),
        }
        self.hidden += 1;
    }

    pub fn end(&mut self, fonts: &EmbeddedFonts, out: &mut Vec<u8>) {
        if !self.is_hidden() {
            return self.events.push(Event::End);
        }
        self.hidden -= 1;
        if !self.is_hidden() {
            out.raw(END);
            if let Some((area, description)) = self.figure.take() {
                self.later_lines(area, description, fonts, out);
            }
        }
    }

    /// Writes a space for each line of a description after the first, which has the drawing. Viewers skip a tag
    /// that has no content.
    fn later_lines(
        &mut self,
        area: Rect,
        description: &Description,
        fonts: &EmbeddedFonts,
        out: &mut Vec<u8>,
    ) {
        let count = description.line_count() - 1;
        if count == 0 {
            return;
        }
        let show_space = text::begin_spaces(area.corner(), fonts, out);
        for _ in 0..count {
            self.begin_piece("Figure", out);
            out.raw(&show_space).raw(END);
        }
        out.raw("ET\n");
    }

    /// Writes a run as a piece of content. It must not be hidden.
    pub fn text(&mut self, run: &'a GlyphRun, fonts: &EmbeddedFonts, out: &mut Vec<u8>) {
        self.events.push(Event::Text(run));
        self.begin_piece("Span", out);
        text::write(run, fonts, run.needs_space_after(), out);
        out.raw(END);
    }

    #[inline]
    fn begin_piece(&mut self, name: &str, out: &mut Vec<u8>) {
        push_integer(out.raw("/").raw(name).raw("<</MCID "), self.pieces);
        out.raw(">>BDC ");
        self.pieces += 1;
    }
}
