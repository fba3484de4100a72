//! What becomes of a theme's captions in a series, on named sheets and in pictures.

use super::{Purpose, SectionList};
use crate::settings::{Below, Field, Phrase, Side, Theme, Wording};

/// Changes the theme's captions to suit named sheets, dated puzzles, pictures and empty grids.
pub(super) fn adapt_captions(theme: &mut Theme, list: &SectionList) {
    let captions = &mut theme.captions;
    if list.has_owners() {
        // No child should see that a neighbour has harder puzzles.
        let tells_the_level = |field| {
            matches!(field, Field::Level | Field::Stars | Field::Clues | Field::CluesNote | Field::Minutes)
        };
        for wording in [&mut captions.puzzle, &mut captions.header, &mut captions.footer] {
            wording.phrases.retain(|phrase| !phrase.fields().any(tells_the_level));
        }
        captions.below.retain(|&row| row != Below::Target);
        captions.answer = Wording {
            phrases: vec![Phrase::of(Side::Left, Field::Number), Phrase::of(Side::Right, Field::Name)],
        };
    }
    if list.is_dated() {
        captions.puzzle = dated(&captions.puzzle, Field::Day);
        captions.answer = dated(&captions.answer, Field::Date);
    }
    if list.purpose == Purpose::Loose || list.top.blank == Some(true) {
        captions.puzzle = Wording::default();
        captions.answer = Wording::default();
        captions.below.clear();
    }
}

/// Returns the caption with the date in place of the number, and without the note on clues. A caption that has
/// a date already stays as it is.
fn dated(wording: &Wording, date: Field) -> Wording {
    if wording.phrases.iter().flat_map(Phrase::fields).any(Field::tells_the_date) {
        return wording.clone();
    }
    let mut phrases = vec![Phrase::of(Side::Left, date)];
    for phrase in &wording.phrases {
        if ![Field::Number, Field::Puzzle, Field::CluesNote].into_iter().any(|field| phrase.has(field)) {
            phrases.push(Phrase { side: Side::Right, ..phrase.clone() });
        }
    }
    Wording { phrases }
}
