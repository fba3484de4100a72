//! Which glyphs some pages use, and what each stands for when it is copied.

use std::collections::BTreeMap;

use crate::base::Result;
use crate::canvas::{Font, Fonts, Frame, Glyph, Primitive};

/// A zero-width space. A glyph with no meaning at all is copied as a question mark.
const NOTHING: &str = "\u{200b}";

/// Of two that a glyph has, the lesser is kept, and the other is spelled out wherever it is meant.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meaning {
    /// Whether it comes from a cluster of several glyphs.
    is_guess: bool,
    pub text: String,
}

/// By glyph.
pub(super) type Meanings = BTreeMap<u16, Meaning>;

/// For each of the book's fonts.
pub(super) fn meanings_on(pages: &[Frame], fonts: &Fonts) -> Result<Vec<Meanings>> {
    let mut all: Vec<Meanings> = fonts.all().iter().map(|_| Meanings::new()).collect();
    let mut missing = None;
    for page in pages {
        page.walk(&mut |_, primitive| {
            let Primitive::Text(run) = primitive else { return };
            for (glyphs, text) in run.clusters() {
                let place = usize::from(glyphs[0].font);
                let font = &fonts.all()[place];
                if glyphs.iter().any(|glyph| glyph.id == Font::NOTDEF) {
                    missing.get_or_insert((font, text));
                }
                note_cluster(&mut all[place], font, glyphs, text);
            }
        });
    }
    match missing {
        Some((font, text)) => fonts.require(text).and(Err(font.cannot_set(text))),
        None => Ok(all),
    }
}

fn note_cluster(meanings: &mut Meanings, font: &Font, glyphs: &[Glyph], text: &str) {
    // Spans of right-to-left text are marked out with spaces.
    if glyphs[0].is_right_to_left
        && let Some(space) = font.glyph(' ')
    {
        note(meanings, space, false, " ");
    }
    if let [only] = glyphs {
        return note(meanings, only.id, false, text);
    }
    // For viewers that ignore spans: a character goes to its own glyph, and the rest to the first other one.
    let is_shown = |character| glyphs.iter().any(|glyph| font.glyph(character) == Some(glyph.id));
    let mut rest: String = text.chars().filter(|&character| !is_shown(character)).collect();
    for glyph in glyphs {
        let own = text.chars().find(|&character| font.glyph(character) == Some(glyph.id));
        let guess = own.map_or_else(|| std::mem::take(&mut rest), String::from);
        note(meanings, glyph.id, true, if guess.is_empty() { NOTHING } else { &guess });
    }
}

fn note(meanings: &mut Meanings, id: u16, is_guess: bool, text: &str) {
    if meanings.get(&id).is_none_or(|known| (is_guess, text) < (known.is_guess, &known.text)) {
        meanings.insert(id, Meaning { is_guess, text: text.into() });
    }
}
