//! Defines the `GlyphRun`, which is text that has been shaped and placed.

use super::word::Word;
use super::{Point, Rect, TextStyle, Typeface};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Glyph {
    /// The font's index in [`Fonts::all`](super::Fonts::all).
    pub font: u8,
    pub id: u16,
    pub origin: Point,
    pub is_right_to_left: bool,
    /// The byte range, in the run's text, of the characters that the glyph's cluster shows.
    bytes: [u32; 2],
}

/// Glyphs in one style, each at its final position.
#[derive(Debug, Clone)]
pub(crate) struct GlyphRun {
    pub style: TextStyle,
    /// The glyphs, which go from left to right within a line.
    pub glyphs: Vec<Glyph>,
    /// The text that the glyphs show, in reading order.
    pub text: String,
    pub ink: Option<Rect>,
    /// Whether another run goes on from this one in the same line, perhaps within a word.
    pub is_continued: bool,
}

impl GlyphRun {
    pub fn new(style: TextStyle) -> Self {
        Self { style, glyphs: Vec::new(), text: String::new(), ink: None, is_continued: false }
    }

    /// Adds the glyphs of a word that begins at byte `start` of the text.
    pub(super) fn push(&mut self, word: &Word, start: usize, origin: Point) {
        let TextStyle { size, tracking, .. } = self.style;
        let own = word.metrics;
        if own.has_ink() {
            let far =
                origin.moved(size, own.right, -own.bottom).moved(word.inner_tracking(self.style), 1.0, 0.0);
            let ink = Rect::around([origin.moved(size, own.left, -own.top), far]);
            self.ink = self.ink.into_iter().chain(ink).reduce(Rect::union);
        }
        self.glyphs.extend(word.glyphs.iter().map(|glyph| Glyph {
            font: glyph.font,
            id: glyph.id,
            origin: origin.moved(size, glyph.x, -glyph.y).moved(tracking, glyph.gaps as f32, 0.0),
            is_right_to_left: word.is_right_to_left,
            bytes: [glyph.bytes.start, glyph.bytes.end].map(|at| (start + at) as u32),
        }));
    }

    /// Appends a run that has the same style.
    pub fn append(&mut self, other: Self) {
        self.ink = self.ink.into_iter().chain(other.ink).reduce(Rect::union);
        let start = self.text.len() as u32;
        let moved = |glyph: &Glyph| Glyph { bytes: glyph.bytes.map(|at| start + at), ..*glyph };
        self.glyphs.extend(other.glyphs.iter().map(moved));
        self.text += &other.text;
    }

    /// Adds a symbol with its ink centred on a point, whatever its width and side bearings.
    pub fn push_centred(&mut self, typeface: &Typeface, character: char, centre: Point) {
        typeface.with_symbol(character, |symbol| {
            let (across, up) = symbol.middle;
            self.push(&symbol.word, self.text.len(), centre.moved(self.style.size, -across, up));
        });
        self.text.push(character);
    }

    /// Returns whether a screen reader needs a space to tell the last word from the next run's first.
    pub fn needs_space_after(&self) -> bool {
        !self.is_continued && !self.text.ends_with([' ', '-'])
    }

    /// Returns the smallest groups of glyphs that stand for whole characters, each with those characters.
    #[inline]
    pub fn clusters(&self) -> impl Iterator<Item = (&[Glyph], &str)> {
        self.glyphs.chunk_by(|a, b| a.bytes == b.bytes).map(|glyphs| {
            let [start, end] = glyphs[0].bytes;
            (glyphs, self.text.get(start as usize..end as usize).unwrap_or_default())
        })
    }
}
