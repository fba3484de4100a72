//! Writes a run of glyphs as a PDF text object, from which its characters can be copied. printpdf's own
//! `ShowText` would make a string of each glyph, and need the fonts parsed again for each batch of pages.

use super::conventions::{FONT_PREFIX, rounded};
use super::fonts::EmbeddedFonts;
use super::syntax::Syntax;
use crate::render::canvas::{Glyph, GlyphRun, Length, Point, pt};

/// How far a glyph may land from its position, in thousandths of an em, before the string is split to move
/// it.
const GLYPH_TOLERANCE: f32 = 2.0;

pub(super) fn write(run: &GlyphRun, fonts: &EmbeddedFonts, adds_space: bool, out: &mut String) {
    out.push_str("BT\n");
    if let Some(first) = run.glyphs.first().filter(|_| run.style.slant != 0.0) {
        // The text is sheared about its baseline, so that the glyphs keep their positions on it.
        let slant = run.style.slant;
        out.raw("1 0 ").decimal(slant).raw("1 ").decimal(first.origin.y.pt() * slant).raw("0 Tm\n");
    }
    let mut writer = Writer {
        fonts,
        out,
        size: rounded(run.style.size),
        tracking: rounded(run.style.tracking),
        font: None,
        line: None,
        x: 0.0,
        is_showing: false,
    };
    for (glyphs, text) in run.clusters() {
        writer.cluster(glyphs, text);
    }
    if adds_space
        && let Some(last) = run.glyphs.last().filter(|last| !last.is_right_to_left)
        && let Some(space) = fonts.space(last.font)
    {
        writer.show_next(last.font, space);
    }
    writer.operator().push_str("ET\n");
}

/// Begins a text object that is to hold only spaces, and returns the operator that shows one.
pub(super) fn begin_spaces(at: Point, fonts: &EmbeddedFonts, out: &mut String) -> String {
    let mut show = String::new();
    out.push_str("BT\n");
    if let Some((font, space)) = fonts.any_space() {
        set_font(font, 1.0, out);
        out.decimal(at.x.pt()).decimal(-at.y.pt()).raw("Td\n");
        show.raw("<").hex(fonts.glyph(font, space).code).raw(">Tj ");
    }
    show
}

fn set_font(font: u8, size: f32, out: &mut String) {
    out.raw("/").raw(FONT_PREFIX).integer(font).decimal(size).raw("Tf\n");
}

struct Writer<'a> {
    fonts: &'a EmbeddedFonts,
    out: &'a mut String,
    size: f32,
    tracking: f32,
    font: Option<u8>,
    /// Where the current baseline began.
    line: Option<Point>,
    /// Where a viewer would put the next glyph.
    x: f32,
    /// Whether the output ends within a string of glyphs.
    is_showing: bool,
}

impl Writer<'_> {
    fn cluster(&mut self, glyphs: &[Glyph], text: &str) {
        let first = glyphs[0];
        let is_reversed = first.is_right_to_left && text.chars().nth(1).is_some();
        if glyphs.len() == 1 && !is_reversed && self.fonts.glyph(first.font, first.id).copies_as(text) {
            return self.show(first.font, first.id, first.origin);
        }
        match self.fonts.space(first.font) {
            Some(space) if first.is_right_to_left => self.right_to_left(glyphs, text, space),
            _ => self.span(text, |writer| writer.show_all(glyphs)),
        }
    }

    /// Writes a right-to-left cluster. Viewers reverse such a line character by character, which would swap a
    /// ligature's letters. So each character gets a span of its own, over a share of the cluster that two
    /// blank glyphs delimit.
    fn right_to_left(&mut self, glyphs: &[Glyph], text: &str, space: u16) {
        let font = glyphs[0].font;
        let base = glyphs
            .iter()
            .max_by(|a, b| self.advance(font, a.id).pt().total_cmp(&self.advance(font, b.id).pt()));
        let base = base.unwrap_or(&glyphs[0]);
        let advancing = glyphs.iter().filter(|glyph| self.advance(font, glyph.id) > Length::ZERO);
        let (left, right) = advancing.fold((base.origin.x, base.origin.x), |(left, right), glyph| {
            (left.min(glyph.origin.x), right.max(glyph.origin.x + self.advance(font, glyph.id)))
        });
        let share = (right - left) / text.chars().count() as f32;
        let at = |x| Point::new(x, base.origin.y);
        for (index, character) in text.chars().rev().enumerate() {
            let start = left + share * index as f32;
            self.span(character.encode_utf8(&mut [0; 4]), |writer| {
                writer.show(font, space, at(start));
                writer.show_all(if index == 0 { glyphs } else { &[] });
                writer.show(font, space, at(start + share - writer.advance(font, space)));
            });
        }
    }

    /// Wraps some glyphs in a span that gives their text, for when the font's own map cannot.
    fn span(&mut self, text: &str, show: impl FnOnce(&mut Self)) {
        self.operator().raw("/Span<</ActualText").text_string(text).raw(">>BDC\n");
        show(self);
        self.operator().push_str("EMC\n");
    }

    fn advance(&self, font: u8, id: u16) -> Length {
        pt(self.fonts.glyph(font, id).advance * self.size)
    }

    fn show_all(&mut self, glyphs: &[Glyph]) {
        for glyph in glyphs {
            self.show(glyph.font, glyph.id, glyph.origin);
        }
    }

    /// Adds a glyph. Glyphs on one baseline make one string, which is split only where the font's own advance
    /// would misplace a glyph.
    fn show(&mut self, font: u8, id: u16, origin: Point) {
        if self.font.replace(font) != Some(font) {
            set_font(font, self.size, self.operator());
        }
        let start = Point::new(pt(rounded(origin.x)), pt(rounded(origin.y)));
        let thousandths = ((origin.x.pt() - self.x) / self.size * 1000.0).round();
        if self.line.is_none_or(|line| line.y != start.y) {
            let last = self.line.replace(start).unwrap_or(Point::ORIGIN);
            self.operator().decimal((start.x - last.x).pt()).decimal((last.y - start.y).pt()).raw("Td\n");
            self.x = start.x.pt();
        } else if thousandths.abs() > GLYPH_TOLERANCE {
            let before = if std::mem::replace(&mut self.is_showing, true) { ">" } else { "[" };
            self.out.raw(before).integer(-thousandths as i32).raw("<");
            self.x += thousandths / 1000.0 * self.size;
        }
        self.show_next(font, id);
    }

    /// Adds a glyph of the current font where the one before ends.
    fn show_next(&mut self, font: u8, id: u16) {
        if !std::mem::replace(&mut self.is_showing, true) {
            self.out.push_str("[<");
        }
        let glyph = self.fonts.glyph(font, id);
        self.out.hex(glyph.code);
        self.x += glyph.advance * self.size + self.tracking;
    }

    /// Ends the glyphs shown so far, and returns the output for the operator that follows them.
    fn operator(&mut self) -> &mut String {
        if std::mem::take(&mut self.is_showing) {
            self.out.push_str(">]TJ\n");
        }
        self.out
    }
}
