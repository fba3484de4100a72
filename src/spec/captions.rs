//! What becomes of a theme's captions in a series, on named sheets and in pictures.

use super::{Purpose, SectionList, SectionSpec};
use crate::base::Result;
use crate::settings::{Below, Field, Phrase, Side, Symbols, Theme, Wording};

pub(super) fn adapt(theme: &mut Theme, list: &SectionList) {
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

/// A template's caption that names only the week would be the same for each of a week's daily puzzles, so it
/// names the day instead.
pub(super) fn name_the_day(section: &mut SectionSpec) -> Result<()> {
    let layer = &mut section.layer;
    let has = |field| layer.caption.as_ref().is_some_and(|caption| caption.has(field));
    let names_the_day = [Field::Date, Field::Day, Field::Weekday].into_iter().any(has);
    if let Some(place) = layer.place_of("caption").filter(|_| !names_the_day).map(String::from)
        && let Some(caption) = layer.text("caption").map(|text| text.replace("{week}", "{day}"))
    {
        layer.set("caption", &caption, Some(&place))?;
    }
    Ok(())
}

/// Where each puzzle has its own word, only its caption can say which letters it takes.
pub(super) fn add_letters(section: &mut SectionSpec, theme: &Theme) {
    let mut caption = section.layer.caption.clone().unwrap_or_else(|| theme.captions.puzzle.clone());
    if section.symbols == Symbols::Spelling && !caption.has(Field::Letters) {
        caption.phrases.retain(|phrase| !phrase.is_only(Field::CluesNote));
        let is_reference = |phrase: &Phrase| phrase.has(Field::HintNote) || phrase.has(Field::AnswerNote);
        let place = caption.phrases.iter().position(is_reference).unwrap_or(caption.phrases.len());
        let side = if place == 0 { Side::Left } else { Side::Right };
        caption.phrases.insert(place, Phrase::of(side, Field::Letters));
        section.fuller_caption = Some(caption);
    }
}

/// With the date in place of the number, and the level in place of the clues. A theme's own date stays as it is.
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
