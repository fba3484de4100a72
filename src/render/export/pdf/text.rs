//! Writes a run of glyphs as a PDF text object, from which its characters can be copied.

use super::conventions::{FONT_PREFIX, hundredths, rounded};
use super::fonts::{EmbeddedFonts, EmbeddedGlyph};
use super::syntax::Syntax;
use crate::render::canvas::{Glyph, GlyphRun, Length, Point, pt};
use crate::render::export::decimal::{nearest, push_integer};

/// How far a glyph may land from its position, in thousandths of an em, before the string is split to move
/// it.
const GLYPH_TOLERANCE: i32 = 2;

pub(super) fn write(run: &GlyphRun, fonts: &EmbeddedFonts, adds_space: bool, out: &mut Vec<u8>) {
    out.raw("BT ");
    if let Some(first) = run.glyphs.first().filter(|_| run.style.slant != 0.0) {
        // The text is sheared about its baseline, so that the glyphs keep their positions on it.
        let slant = run.style.slant;
        out.raw("1 0 ").decimal(slant).raw("1 ").decimal(first.origin.y.pt() * slant).raw("0 Tm ");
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
        writer.show_next(fonts.glyph(last.font, space));
    }
    writer.operator().raw("ET\n");
}

/// Begins a text object that is to hold only spaces, and returns the operator that shows one.
pub(super) fn begin_spaces(at: Point, fonts: &EmbeddedFonts, out: &mut Vec<u8>) -> Vec<u8> {
    let mut show = Vec::new();
    out.raw("BT ");
    if let Some((font, space)) = fonts.any_space() {
        set_font(font, 1.0, out);
        out.point(at).raw("Td\n");
        show.raw("(").string_unit(fonts.glyph(font, space).code).raw(")Tj ");
    }
    show
}

fn set_font(font: u8, size: f32, out: &mut Vec<u8>) {
    out.raw("/").raw(FONT_PREFIX).integer(font).decimal(size).raw("Tf ");
}

struct Writer<'a> {
    fonts: &'a EmbeddedFonts,
    out: &'a mut Vec<u8>,
    size: f32,
    tracking: f32,
    font: Option<u8>,
    /// Where the current baseline began, in hundredths of a point.
    line: Option<[i32; 2]>,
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
        self.cluster_in_spans(glyphs, text);
    }

    #[cold]
    fn cluster_in_spans(&mut self, glyphs: &[Glyph], text: &str) {
        let first = glyphs[0];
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
        self.operator().raw("EMC\n");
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
    #[inline]
    fn show(&mut self, font: u8, id: u16, origin: Point) {
        if self.font.replace(font) != Some(font) {
            set_font(font, self.size, self.operator());
        }
        let y = hundredths(origin.y);
        if self.line.is_none_or(|[_, baseline]| baseline != y) {
            let x = hundredths(origin.x);
            let [last_x, last_y] = self.line.replace([x, y]).unwrap_or_default();
            self.operator()
                .hundredths(x.saturating_sub(last_x))
                .hundredths(last_y.saturating_sub(y))
                .raw("Td ");
            self.x = x as f32 / 100.0;
        } else {
            let thousandths = nearest((self.x - origin.x.pt()) * (1000.0 / self.size));
            if thousandths.saturating_abs() > GLYPH_TOLERANCE {
                let before = if std::mem::replace(&mut self.is_showing, true) { b")" } else { b"[" };
                push_integer(self.out.raw(before), thousandths);
                self.out.raw("(");
                self.x -= thousandths as f32 / 1000.0 * self.size;
            }
        }
        self.show_next(self.fonts.glyph(font, id));
    }

    /// Adds a glyph of the current font where the one before ends.
    #[inline]
    fn show_next(&mut self, glyph: &EmbeddedGlyph) {
        if !std::mem::replace(&mut self.is_showing, true) {
            self.out.raw("[(");
        }
        self.out.string_unit(glyph.code);
        self.x += glyph.advance * self.size + self.tracking;
    }

    /// Ends the glyphs shown so far, and returns the output for the operator that follows them.
    fn operator(&mut self) -> &mut Vec<u8> {
        if std::mem::take(&mut self.is_showing) {
            self.out.raw(")]TJ\n");
        }
        self.out
    }
}
