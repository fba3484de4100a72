//! Writes a run of glyphs as a PDF text object, from which its characters can be copied.

use printpdf::{DictItem, Op, PdfFontHandle, Pt};

use super::conventions::{font_id, point, rounded};
use super::fonts::EmbeddedFonts;
use crate::render::canvas::{Glyph, GlyphRun, Length, Point, pt};

/// How far a glyph may land from its position, in thousandths of an em, before the string is split to move
/// it.
const GLYPH_TOLERANCE: f32 = 2.0;
const BYTE_ORDER_MARK: u16 = 0xfeff;

pub(super) fn write(run: &GlyphRun, fonts: &EmbeddedFonts, ops: &mut Vec<Op>) {
    ops.push(Op::StartTextSection);
    if let Some(first) = run.glyphs.first().filter(|_| run.style.slant != 0.0) {
        // The text is sheared about its baseline, so that the glyphs keep their positions on it.
        let slant = run.style.slant;
        let matrix = [1.0, 0.0, slant, 1.0, rounded(first.origin.y * slant), 0.0];
        ops.push(Op::Unknown { key: "Tm".into(), value: matrix.map(DictItem::Real).into() });
    }
    let mut writer = Writer {
        fonts,
        ops,
        size: rounded(run.style.size),
        tracking: rounded(run.style.tracking),
        font: None,
        line: None,
        x: 0.0,
        items: Vec::new(),
    };
    for (glyphs, text) in run.clusters() {
        writer.cluster(glyphs, text);
    }
    writer.push(Op::EndTextSection);
}

struct Writer<'a> {
    fonts: &'a EmbeddedFonts,
    ops: &'a mut Vec<Op>,
    size: f32,
    tracking: f32,
    font: Option<u8>,
    /// Where the current baseline began.
    line: Option<Point>,
    /// Where a viewer would put the next glyph.
    x: f32,
    /// The strings, and the moves between them, that are yet to be written.
    items: Vec<DictItem>,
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
        let data =
            [BYTE_ORDER_MARK].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
        let map = [("ActualText".into(), DictItem::String { data, literal: false })].into();
        self.push(Op::BeginMarkedContentWithProperties {
            tag: "Span".into(),
            properties: DictItem::Dict { map },
        });
        show(self);
        self.push(Op::EndMarkedContent);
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
            self.push(Op::SetFont {
                font: PdfFontHandle::External(font_id(font.into())),
                size: Pt(self.size),
            });
        }
        let start = Point::new(pt(rounded(origin.x)), pt(rounded(origin.y)));
        let thousandths = ((origin.x.pt() - self.x) / self.size * 1000.0).round();
        if self.line.is_none_or(|line| line.y != start.y) {
            let last = self.line.replace(start).unwrap_or(Point::ORIGIN);
            self.push(Op::SetTextCursor { pos: point(Point::new(start.x - last.x, start.y - last.y)) });
            self.x = start.x.pt();
        } else if thousandths.abs() > GLYPH_TOLERANCE {
            self.items.push(DictItem::Int(-thousandths as i64));
            self.x += thousandths / 1000.0 * self.size;
        }
        let glyph = self.fonts.glyph(font, id);
        let code = glyph.code.to_be_bytes();
        match self.items.last_mut() {
            Some(DictItem::String { data, .. }) => data.extend(code),
            _ => self.items.push(DictItem::String { data: code.into(), literal: false }),
        }
        self.x += glyph.advance * self.size + self.tracking;
    }

    /// Adds an operation after the glyphs shown so far. printpdf's own `ShowText` would make a string of each
    /// glyph, and need the fonts parsed again for each batch of pages.
    fn push(&mut self, op: Op) {
        let items = std::mem::take(&mut self.items);
        match items[..] {
            [] => {}
            [_] => self.ops.push(Op::Unknown { key: "Tj".into(), value: items }),
            _ => self.ops.push(Op::Unknown { key: "TJ".into(), value: vec![DictItem::Array(items)] }),
        }
        self.ops.push(op);
    }
}
