//! Finds the glyphs that some pages use, and the text that each gives when it is copied from the PDF.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::base::Result;
use crate::render::canvas::{Font, Fonts, Frame, Glyph, Primitive};

/// A zero-width space, for a glyph that stands for no text. Without it, the glyph would be copied as a
/// question mark.
const NOTHING: &str = "\u{200b}";

/// The text that a glyph stands for. If a glyph has several meanings, the one that sorts first goes in the
/// font's map, and the others are written as `ActualText` where they occur.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meaning {
    /// Whether the meaning comes from a cluster of several glyphs.
    is_guess: bool,
    pub text: String,
}

/// The meanings of one font's glyphs, by glyph id.
pub(super) type Meanings = BTreeMap<u16, Meaning>;

/// The glyphs of some pages that follow each other, which tell a PDF what to keep of its fonts.
#[derive(Clone)]
pub(crate) struct GlyphSurvey {
    /// The meanings for each of the book's fonts.
    all: Vec<Meanings>,
    /// For each font, this has the glyph that was last recorded for each ASCII character. Nearly every cluster is
    /// one of those again.
    latest: Vec<[Option<u16>; 128]>,
    /// The first text that a font had no glyph for, with that font's index.
    missing: Option<(usize, String)>,
}

impl GlyphSurvey {
    pub fn new(fonts: &Fonts) -> Self {
        let all = vec![Meanings::new(); fonts.all().len()];
        Self { latest: vec![[None; 128]; all.len()], all, missing: None }
    }

    pub fn of(pages: impl ParallelIterator<Item = impl Borrow<Frame>>, fonts: &Fonts) -> Self {
        let empty = || Self::new(fonts);
        let parts = pages.fold(empty, |survey, page| survey.with_page(page.borrow(), fonts));
        parts.reduce_with(Self::merged).unwrap_or_else(empty)
    }

    /// Returns the meanings of the glyphs, for each of the book's fonts.
    pub(super) fn into_meanings(mut self, is_tagged: bool, fonts: &Fonts) -> Result<Vec<Meanings>> {
        if is_tagged {
            add_spaces(&mut self.all, fonts);
        }
        match self.missing {
            Some((font, text)) => fonts.require(&text).and(Err(fonts.all()[font].unshapable_text(&text))),
            None => Ok(self.all),
        }
    }

    fn with_page(mut self, page: &Frame, fonts: &Fonts) -> Self {
        page.walk(&mut |_, primitive| {
            let Primitive::Text(run) = primitive else { return };
            for (glyphs, text) in run.clusters() {
                let font_index = usize::from(glyphs[0].font);
                if let (&[glyph], &[byte]) = (glyphs, text.as_bytes())
                    && !glyph.is_right_to_left
                    && self.latest[font_index][usize::from(byte)].replace(glyph.id) == Some(glyph.id)
                {
                    continue;
                }
                let font = &fonts.all()[font_index];
                if glyphs.iter().any(|glyph| glyph.id == Font::NOTDEF) {
                    self.missing.get_or_insert_with(|| (font_index, text.to_owned()));
                }
                record_cluster(&mut self.all[font_index], font, glyphs, text);
            }
        });
        self
    }

    pub fn merged(mut self, later: Self) -> Self {
        for (meanings, others) in self.all.iter_mut().zip(later.all) {
            others.iter().for_each(|(&id, other)| record(meanings, id, other.is_guess, &other.text));
        }
        Self { missing: self.missing.or(later.missing), ..self }
    }
}

/// Adds a space to each font that is used, or to some other if none of those has one. Tagged content has spaces
/// that the frames do not.
fn add_spaces(all: &mut [Meanings], fonts: &Fonts) {
    let mut has_space = false;
    for is_used in [true, false] {
        for (meanings, font) in all.iter_mut().zip(fonts.all()) {
            let is_wanted = if is_used { !meanings.is_empty() } else { !has_space };
            if is_wanted && let Some(space) = font.glyph(' ') {
                record(meanings, space, false, " ");
                has_space = true;
            }
        }
    }
}

fn record_cluster(meanings: &mut Meanings, font: &Font, glyphs: &[Glyph], text: &str) {
    // The spans of right-to-left text begin and end with a space glyph, so the font needs one.
    if glyphs[0].is_right_to_left
        && let Some(space) = font.glyph(' ')
    {
        record(meanings, space, false, " ");
    }
    if let [only] = glyphs {
        return record(meanings, only.id, false, text);
    }
    // Some viewers ignore spans. For them, each character is mapped to its own glyph, and any that have none
    // go to the first glyph that is left.
    let is_shown = |character| glyphs.iter().any(|glyph| font.glyph(character) == Some(glyph.id));
    let mut rest: String = text.chars().filter(|&character| !is_shown(character)).collect();
    for glyph in glyphs {
        let own = text.chars().find(|&character| font.glyph(character) == Some(glyph.id));
        let guess = own.map_or_else(|| std::mem::take(&mut rest), String::from);
        record(meanings, glyph.id, true, if guess.is_empty() { NOTHING } else { &guess });
    }
}

fn record(meanings: &mut Meanings, id: u16, is_guess: bool, text: &str) {
    if meanings.get(&id).is_none_or(|known| (is_guess, text) < (known.is_guess, &known.text)) {
        meanings.insert(id, Meaning { is_guess, text: text.into() });
    }
}
