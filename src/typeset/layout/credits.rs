//! Checks the titles and the setters' names that come with users' own puzzles, and makes room for them.

use super::content::Entry;
use super::facts::{Facts, PuzzleFacts};
use super::style::Style;
use crate::base::{Error, ErrorKind, Fix, Result, Setting, message};
use crate::typeset::spec::{BookSpec, Field};

/// A caption without a setter's words, which an error offers.
const PLAIN_CAPTION: &str = "{puzzle}";

/// Runs `design` with room in the captions for the entries' titles and setters. If it fails only for their sake,
/// the error names the longest.
pub(super) fn with_room<'a, T>(
    style: Style<'a>,
    entries: &'a [Entry],
    design: impl Fn(Style<'a>) -> Result<T>,
) -> Result<T> {
    let spec = style.spec;
    let mut longest = None;
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.has_credit()) {
        let (number, words) = (spec.puzzle_number(index), printed_words(spec, index, entry));
        spec.fonts.require(&words).map_err(|error| {
            error.at(message!("place.credit", number)).with_fix(Fix::set(Setting::Caption, PLAIN_CAPTION))
        })?;
        let length: usize = entry.title.iter().chain(&entry.setter).map(|it| it.chars().count()).sum();
        longest = longest.max((!words.is_empty()).then_some((length, number)));
    }
    let Some((length, number)) = longest else { return design(style) };
    let mut with_credits = style;
    with_credits.credited = entries;
    design(with_credits).or_else(|error| {
        if error.kind() != ErrorKind::Request {
            return Err(error);
        }
        design(style)?;
        Err(Error::request(message!("fit.credit", length))
            .about(Setting::Caption)
            .at(message!("place.credit", number))
            .with_fix(Fix::set(Setting::Caption, PLAIN_CAPTION))
            .with_hint(message!("fit.shorten-credit")))
    })
}

/// Returns the phrases by an entry's puzzle and answer that have its title or its setter.
fn printed_words(spec: &BookSpec, index: usize, entry: &Entry) -> String {
    let section = &spec.sections[entry.section];
    let facts = Facts { puzzle: Some(PuzzleFacts::of(spec, index, entry)), ..Facts::of_page(spec, 0) };
    let captions = [spec.caption_of(section), spec.answer_caption_of(section)];
    let wordings = captions.into_iter().chain(&section.header).chain(&section.footer);
    let phrases = wordings.flat_map(|wording| &wording.phrases);
    phrases.filter(|phrase| phrase.fields().any(Field::is_the_setters)).map(|it| facts.say(it)).collect()
}
