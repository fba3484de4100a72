//! Holds a book's fonts, and measures and lays out single lines of text in them.

use std::ops::{Index, Range};
use std::sync::Arc;

use unicode_bidi::ParagraphBidiInfo;

use super::characters::has_right_to_left;
use super::word::Word;
use super::{Font, FontRole, Glyph, GlyphRun, Length, Path, Point, TextStyle, Typeface};
use crate::base::{Error, Result, message};

/// The slant of a simulated italic. It is about 11 degrees, as in oblique fonts.
const SLANT: f32 = 0.2;

/// The fonts of a book. A font that serves several roles is stored once.
pub(crate) struct Fonts {
    all: Vec<Arc<Font>>,
    typefaces: Vec<Typeface>,
    /// Each role's index in `typefaces`. Roles with the same fonts share a typeface, and so its cache of
    /// words.
    by_role: [usize; 6],
}

impl Index<FontRole> for Fonts {
    type Output = Typeface;
    fn index(&self, role: FontRole) -> &Typeface {
        &self.typefaces[self.by_role[role as usize]]
    }
}

impl Fonts {
    /// Groups the fonts by role. For each role, `orders` lists the fonts to try, as indices into `all`. No
    /// list may be empty.
    pub fn new(all: Vec<Font>, orders: &[Vec<u8>; 6]) -> Self {
        let all: Vec<Arc<Font>> = all.into_iter().map(Arc::new).collect();
        let mut distinct = orders.to_vec();
        distinct.sort();
        distinct.dedup();
        let by_role = orders.each_ref().map(|order| distinct.partition_point(|other| other < order));
        let indexed = |&index: &u8| (index, all[usize::from(index)].clone());
        let typefaces =
            distinct.iter().map(|order| Typeface::new(order.iter().map(indexed).collect())).collect();
        Self { all, typefaces, by_role }
    }

    pub fn all(&self) -> &[Arc<Font>] {
        &self.all
    }

    /// Returns an error if some role has no font for one of the text's characters.
    pub fn require(&self, text: &str) -> Result<()> {
        let mut is_checked = [false; 256];
        let is_new = |&character: &char| {
            is_checked.get_mut(character as usize).is_none_or(|it| !std::mem::replace(it, true))
        };
        for character in text.chars().filter(is_new) {
            if let Some(typeface) = self.typefaces.iter().find(|typeface| !typeface.has(character)) {
                return Err(Self::missing_character(typeface.first(), character));
            }
        }
        Ok(())
    }

    fn missing_character(font: &Font, character: char) -> Error {
        let shown = character.escape_debug().to_string();
        let code = format!("U+{:04X}", character as u32);
        Error::request(message!("font.no-character", font = &font.source, character = shown, code))
            .with_detail(message!("font.nor-any-other"))
            .with_hint(message!("font.name-one-with-it"))
            .about(font.setting)
    }

    /// Lays out one line and returns its width. Calls `visit` for each word from left to right, with the
    /// word's byte offset in the text and its distance from the start of the line.
    pub(super) fn lay_out(
        &self,
        text: &str,
        style: TextStyle,
        mut visit: impl FnMut(&Word, usize, Length),
    ) -> Length {
        let (mut pen, mut width) = (None, Length::ZERO);
        for_each_word(text, |bytes, is_right_to_left| {
            let word =
                self[style.role].word(&text[bytes.clone()], is_right_to_left, style.tracking != Length::ZERO);
            // The first word moves right if its ink overhangs to the left, so that the ink stays within the
            // line.
            let x = pen.unwrap_or(style.size * (-word.metrics.left).max(0.0));
            visit(&word, bytes.start, x);
            width = width.max(x + word.width(style));
            pen = Some(x + word.advance(style));
        });
        width
    }

    pub fn width(&self, text: &str, style: TextStyle) -> Length {
        self.lay_out(text, style, |_, _, _| {})
    }

    /// Returns the distance from the start of the text to the start of whatever follows it on the line.
    pub(super) fn advance(&self, text: &str, style: TextStyle) -> Length {
        let mut end = Length::ZERO;
        self.lay_out(text, style, |word, _, x| end = x + word.advance(style));
        end
    }

    /// Returns the style in italics, or slanted if there is no italic font for it.
    pub fn emphasised(&self, style: TextStyle) -> TextStyle {
        let has_italic = !std::ptr::eq(&self[FontRole::Italic], &self[FontRole::Regular]);
        if has_italic && style.role == FontRole::Regular {
            TextStyle { role: FontRole::Italic, ..style }
        } else {
            TextStyle { slant: SLANT, ..style }
        }
    }

    /// Lays out one line, whose baseline begins at `start`.
    pub fn line(&self, text: &str, style: TextStyle, start: Point) -> GlyphRun {
        let mut run = GlyphRun::new(style);
        run.text = text.replace('\n', " ");
        run.glyphs.reserve_exact(text.len());
        self.lay_out(text, style, |word, byte, x| run.push(word, byte, Point::new(start.x + x, start.y)));
        run
    }

    /// Returns the shape of a run's glyphs.
    pub fn outline(&self, run: &GlyphRun) -> Path {
        run.glyphs.iter().map(|glyph| self.glyph_outline(glyph, glyph.origin, run.style)).collect()
    }

    /// Returns the outline that a glyph would have at `origin`.
    pub fn glyph_outline(&self, glyph: &Glyph, origin: Point, style: TextStyle) -> Path {
        let upright = self.all[usize::from(glyph.font)].outline(glyph.id, origin, style.size);
        match style.slant {
            0.0 => upright,
            slant => upright.map(|point| point.moved(origin.y - point.y, slant, 0.0)),
        }
    }

    /// Lays out one line, whose baseline ends at `end`.
    pub fn line_to(&self, text: &str, style: TextStyle, end: Point) -> GlyphRun {
        self.line(text, style, Point::new(end.x - self.width(text, style), end.y))
    }
}

/// Calls `visit` for a line's words from left to right, with each word's bytes and whether it is read from
/// right to left.
fn for_each_word(text: &str, mut visit: impl FnMut(Range<usize>, bool)) {
    let words = |bytes: Range<usize>| {
        text[bytes.clone()].split_inclusive([' ', '\n']).scan(bytes.start, |end, word| {
            *end += word.len();
            Some(*end - word.len()..*end)
        })
    };
    if !has_right_to_left(text) {
        return words(0..text.len()).for_each(|word| visit(word, false));
    }
    let one_line = text.replace('\n', " ");
    let (levels, stretches) = ParagraphBidiInfo::new(&one_line, None).visual_runs(0..text.len());
    for stretch in stretches {
        let is_right_to_left = levels[stretch.start].is_rtl();
        let mut words: Vec<_> = words(stretch).collect();
        if is_right_to_left {
            words.reverse();
        }
        words.into_iter().for_each(|word| visit(word, is_right_to_left));
    }
}
