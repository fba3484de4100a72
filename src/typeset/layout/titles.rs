//! Words the titles of a book, its sections and its runs of puzzles.

use std::ops::Range;

use super::content::Entry;
use super::said::Said;
use crate::puzzle::grade::{Rating, RatingRange};
use crate::puzzle::sudoku::{Kind, Variant};
use crate::typeset::lang::{Lang, capitalised};
use crate::typeset::spec::{BookSpec, SectionSpec, Symbols};

pub(super) const SEPARATOR: &str = " · ";

/// Returns whether two sections have the same grids and symbols, and so the same rules.
pub(super) fn look_alike(a: &SectionSpec, b: &SectionSpec) -> bool {
    a.kind == b.kind && a.symbols == b.symbols
}

/// Returns a title such as "Puzzles 5–8".
pub(super) fn range_title(spec: &BookSpec, entries: &Range<usize>) -> String {
    let [first, last] = [entries.start, entries.end.saturating_sub(1)].map(|entry| spec.puzzle_number(entry));
    match entries.len() {
        1 => spec.lang.count("book.puzzle", first),
        _ => spec.lang.say("book.range", &[("from", &first), ("to", &last)]),
    }
}

/// Returns the user's subtitle, or else the number of puzzles and their measured levels, without what the title says.
pub(super) fn subtitle(spec: &BookSpec, entries: &[Entry]) -> String {
    if let Some(own) = &spec.subtitle {
        return own.clone();
    }
    if spec.is_blank {
        return spec.lang.kind_name(spec.sections[0].kind);
    }
    let lang = &spec.lang;
    let said = Said::new(lang, [spec.title.as_str()]);
    let needs_count = !entries.is_empty() && !said.has_count(entries.len());
    let count = needs_count.then(|| lang.count("book.puzzles", entries.len()));
    let levels =
        levels_title(lang, entries).filter(|_| !said.has_levels(entries.iter().map(|it| it.grade.level())));
    let mut facts = Vec::from_iter(count.into_iter().chain(levels)).join(SEPARATOR);
    let dates = entries.iter().filter_map(|entry| entry.tag.date);
    if let Some((first, last)) = dates.clone().min().zip(dates.max()).filter(|(first, last)| first < last) {
        facts = format!(
            "{}\n{facts}",
            lang.say("date.range", &[("from", &lang.date(first)), ("to", &lang.date(last))])
        );
    }
    let kind = spec.sections[0].kind;
    if kind != Kind::CLASSIC
        && spec.sections.iter().all(|section| section.kind == kind)
        && !said.has_kind(kind)
    {
        facts = format!("{}\n{facts}", lang.kind_name(kind));
    }
    facts.trim_end().into()
}

/// Returns the range of measured levels, such as "Easy to Expert".
pub(super) fn levels_title(lang: &Lang, entries: &[Entry]) -> Option<String> {
    let levels = entries.iter().map(|entry| entry.grade.level());
    let [from, to] = [levels.clone().min()?, levels.max()?].map(|level| lang.level(level));
    Some(if from == to { from.into() } else { lang.say("book.levels", &[("from", &from), ("to", &to)]) })
}

/// Returns a title such as "Volume 2" if the volume is a number, and otherwise the user's own words.
pub(super) fn volume_title(spec: &BookSpec) -> Option<String> {
    let volume = spec.volume.as_ref()?;
    let is_number = volume.chars().all(|c| c.is_ascii_digit()) || volume.chars().all(|c| "IVXL".contains(c));
    Some(if is_number { spec.lang.say("book.volume", &[("n", volume)]) } else { volume.clone() })
}

/// Returns the user's title for a section, or else words for what sets it apart from the others `among`.
pub(super) fn title_among(spec: &BookSpec, among: &[SectionSpec], section: &SectionSpec) -> Option<String> {
    if let Some(first_day) = section.month {
        let month = capitalised(&spec.lang.month(first_day));
        let is_shared = among.iter().filter(|other| other.month == section.month).count() > 1;
        let others = match &section.title {
            Some(title) => vec![title.clone()],
            None if is_shared => distinctions(spec, among, section),
            None => Vec::new(),
        };
        return Some([vec![month], others].concat().join(SEPARATOR));
    }
    if let Some(title) = &section.title {
        // A list of levels under one title makes several sections.
        let shares_title =
            |other: &SectionSpec| other.title == section.title && other.target.level != section.target.level;
        return Some(match section.target.level {
            Some(level) if section.owner.is_none() && among.iter().any(shares_title) => {
                format!("{title}{SEPARATOR}{}", spec.lang.level(level))
            }
            _ => title.clone(),
        });
    }
    // A sheet with a person's name gets no such title, since that would reveal its level.
    if section.owner.is_some() || section.is_for_a_group {
        return None;
    }
    Some(distinctions(spec, among, section).join(SEPARATOR)).filter(|words| !words.is_empty())
}

/// Returns the name of a kind of puzzle, with its size if that is all that the book's kinds differ in.
pub(super) fn kind_title(spec: &BookSpec, kind: Kind) -> String {
    match spec.sections.iter().all(|other| other.kind.variant() == Variant::Classic) {
        true => spec.lang.kind_name_with_size(kind),
        false => spec.lang.kind_name(kind),
    }
}

/// Names the ways in which this section differs from some other section `among`.
fn distinctions(spec: &BookSpec, among: &[SectionSpec], section: &SectionSpec) -> Vec<String> {
    let lang = &spec.lang;
    let all = || among.iter();
    let mut words = Vec::new();
    if all().any(|other| other.kind != section.kind) {
        words.push(kind_title(spec, section.kind));
    }
    if section.symbols == Symbols::Shapes && all().any(|other| other.symbols != section.symbols) {
        words.push(lang.word("title.shapes").into());
    }
    if let Some(step) = section.step {
        if all().any(|other| other.kind == section.kind && other.step != Some(step)) {
            words.push(lang.word(&format!("title.step-{}", step.name())).into());
        }
    } else if let Some(technique) = section.target.technique
        && all().any(|other| other.target.technique != Some(technique))
    {
        words.push(lang.technique(technique).into());
    }
    if let Some(RatingRange { least, most }) = section.target.rating
        && all().any(|other| other.target.rating != section.target.rating)
    {
        let range = match most {
            Rating::MAX => format!("{least}+"),
            _ if least == most => least.to_string(),
            _ => format!("{least}–{most}"),
        };
        words.push(
            lang.say("title.rated", &[("rating", &range.replace('.', lang.word("print.decimal-mark")))]),
        );
    }
    if let Some(level) = section.target.level
        && all().any(|other| other.target.level != Some(level))
    {
        words.push(lang.level(level).into());
    }
    words
}
