//! Chooses a book's theme, and adapts its colours and captions to the book.

use super::{Purpose, SectionList, SectionRequest};
use crate::app::settings::{BuiltInTheme, Layer, NameOrFile};
use crate::puzzle::sudoku::{Shape, Variant};
use crate::render::canvas::Color;
use crate::typeset::spec::{
    Below, Field, Ink, Inks, LARGE_PRINT, MAX_DARK_LUMA, Phrase, Side, Theme, Wording,
};

pub(super) fn theme_source(top: &Layer, purpose: Purpose) -> NameOrFile<BuiltInTheme> {
    let usual = match purpose {
        // A picture goes into a page of someone else's design.
        Purpose::Loose => BuiltInTheme::Plain,
        Purpose::Book if top.min_type.is_some_and(|size| size >= LARGE_PRINT) => BuiltInTheme::Clear,
        Purpose::Book => BuiltInTheme::Elegant,
    };
    top.theme.clone().unwrap_or(NameOrFile::BuiltIn(usual))
}

/// Turns the theme's inks into colours. Those for text and lines use an accent that is dark enough to read.
pub(super) fn colors(
    inks: &Inks<Ink>,
    accent: Option<Color>,
    sections: &[SectionRequest],
    min_tint: f32,
) -> Inks<Color> {
    let printed = |ink, accent| printed(ink, accent, min_tint);
    let readable =
        accent.map(|accent| accent.mixed(Color::BLACK, (1.0 - MAX_DARK_LUMA / accent.luma()).max(0.0)));
    Inks {
        titles: printed(inks.titles, readable),
        ornaments: printed(inks.ornaments, accent),
        tint: printed(inks.tint, accent),
        tabs: printed(inks.tabs, accent),
        walls: printed(inks.walls, readable),
        lines: printed(inks.lines, readable),
        // Where shading marks a rule, it must mean nothing else.
        boxes: if sections.iter().any(has_shading) { Color::WHITE } else { printed(inks.boxes, accent) },
        shade: printed(inks.shade, readable),
        writing: printed(inks.writing, readable),
    }
}

fn has_shading(section: &SectionRequest) -> bool {
    let kind = section.kind;
    let marks_cells = kind.has(Variant::OddEven) || kind.has(Variant::ExtraRegions);
    marks_cells || Shape::plain(kind).houses().iter().any(|house| house.kind.is_shaded())
}

/// Returns an ink's colour. A tint that is too light for the printer becomes the lightest that it can print.
fn printed(ink: Ink, accent: Option<Color>, min_tint: f32) -> Color {
    match (ink, accent) {
        (Ink::Accent(0.0) | Ink::Black(0.0), _) => Color::WHITE,
        (Ink::Accent(share), Some(accent)) => Color::WHITE.mixed(accent, share.max(min_tint)),
        (Ink::Accent(share) | Ink::Black(share), _) => Color::Grey(1.0 - share.max(min_tint)),
    }
}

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
    captions.puzzle.phrases.push(Phrase::of(Side::Left, Field::Credit));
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
