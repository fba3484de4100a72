//! Defines the shaped `Word`. It is measured in ems, so that it serves at any size.

use std::ops::Range;

use super::font::Metrics;
use super::shaper::ShapingMode;
use super::{Font, Length, TextStyle};

/// A stretch of a word that one font sets in one script.
pub(super) struct Piece<'a> {
    pub bytes: Range<usize>,
    pub font: &'a Font,
    /// The font's index among the book's fonts.
    pub font_index: u8,
    pub mode: ShapingMode,
}

/// A glyph of a word. Its position is in ems from the word's origin, with `y` upward.
#[derive(Debug, Clone)]
pub(super) struct WordGlyph {
    pub font: u8,
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// How many times letter spacing is added before this glyph.
    pub gaps: usize,
    /// The bytes of the word that the glyph's cluster shows.
    pub bytes: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Word {
    /// The glyphs, from left to right.
    pub glyphs: Vec<WordGlyph>,
    /// The word's advance and ink, without letter spacing.
    pub metrics: Metrics,
    /// How many times letter spacing is added, including once after the last letter.
    gaps: usize,
    pub is_right_to_left: bool,
}

impl Word {
    /// Shapes a piece of `text`, and adds it at the right.
    pub fn push(&mut self, text: &str, piece: &Piece) {
        let shaped = piece.font.shape(&text[piece.bytes.clone()], piece.mode);
        let mut starts: Vec<usize> = shaped.iter().map(|glyph| piece.bytes.start + glyph.cluster).collect();
        starts.sort_unstable();
        for cluster in shaped.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = piece.bytes.start + cluster[0].cluster;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let bytes = start..next.copied().unwrap_or(piece.bytes.end);
            for glyph in cluster {
                let (x, y) = (self.metrics.advance + glyph.x_offset, glyph.y_offset);
                self.add_ink(piece.font.metrics(glyph.id), x, y);
                let (font, gaps) = (piece.font_index, self.gaps);
                self.glyphs.push(WordGlyph { font, id: glyph.id, x, y, gaps, bytes: bytes.clone() });
                self.metrics.advance += glyph.advance;
            }
            self.gaps += usize::from(piece.mode.is_spaced);
        }
    }

    fn add_ink(&mut self, glyph: Metrics, x: f32, y: f32) {
        if !glyph.has_ink() {
            return;
        }
        let (left, right, top, bottom) = (x + glyph.left, x + glyph.right, y + glyph.top, y + glyph.bottom);
        let ink = Metrics { left, right, top, bottom, ..self.metrics };
        let known = if self.metrics.has_ink() { self.metrics } else { ink };
        self.metrics = Metrics {
            left: known.left.min(left),
            right: known.right.max(right),
            top: known.top.max(top),
            bottom: known.bottom.min(bottom),
            ..known
        };
    }

    /// Returns the distance from this word's origin to the next word's.
    pub fn advance(&self, style: TextStyle) -> Length {
        style.size * self.metrics.advance + style.tracking * self.gaps as f32
    }

    /// Returns the total letter spacing between the first letter and the last.
    pub fn inner_tracking(&self, style: TextStyle) -> Length {
        style.tracking * self.glyphs.last().map_or(0, |glyph| glyph.gaps) as f32
    }

    /// Returns the distance from the word's origin to the end of a line that ends with it.
    pub fn width(&self, style: TextStyle) -> Length {
        style.size * self.metrics.advance.max(self.metrics.right) + self.inner_tracking(style)
    }
}
