//! Works out the widest caption that a section can have, before its puzzles exist.

use std::ops::{Range, RangeInclusive};

use time::{Date, Month};

use super::caption::{CaptionPart, caption, widest_of};
use super::facts::{Facts, PuzzleFacts, WIDEST_MINUTES};
use super::parts::section_title;
use super::style::Style;
use crate::puzzle::grade::Level;
use crate::render::canvas::TextStyle;
use crate::typeset::spec::{Answers, Wording};

/// A year whose figures are wide in any font.
const WIDE_YEAR: i32 = 2088;
/// A week of days that have two wide figures.
const WIDE_DAYS: RangeInclusive<u8> = 22..=28;

/// Returns the widest caption for any puzzle of these sections, in a book of `total` puzzles.
pub(super) fn widest_caption(
    style: &Style,
    wording: &Wording,
    sections: Range<usize>,
    total: usize,
) -> Vec<CaptionPart> {
    let spec = style.spec;
    // This allows each puzzle a page for itself, one for its hint and one for its answer, and 50 pages for all
    // else.
    let page = widest_number(spec.page_number(3 * total + 49)) - spec.page_number(0);
    let number = widest_number(spec.puzzle_number(total.saturating_sub(1)));
    let date = if spec.is_dated { widest_date(style) } else { None };
    let mut captions = Vec::new();
    for index in sections {
        let section = &spec.sections[index];
        let letters = vec!['W'; if section.symbols.spells_word() { section.kind.side() } else { 0 }];
        let title = section_title(spec, index);
        let start_of = |section: usize| style.credited.partition_point(|entry| entry.section < section);
        let credited = &style.credited[start_of(index)..start_of(index + 1)];
        for level in
            Level::ALL.into_iter().filter(|&level| section.target.level.is_none_or(|own| own == level))
        {
            let puzzle = PuzzleFacts {
                number,
                level,
                clues: widest_number(section.kind.cell_count() - 1),
                minutes: WIDEST_MINUTES,
                date,
                title: None,
                setter: None,
                page,
                hint_page: section.hints.then_some(page),
                answer_page: (spec.answers == Answers::Back).then_some(page),
            };
            let last = number - spec.puzzle_number(0);
            let entries = last.saturating_sub(1)..last + 1;
            let facts = Facts {
                spec,
                page,
                section: Some(index),
                part: title.as_deref(),
                topic: None,
                entries,
                puzzle: Some(puzzle),
                letters: &letters,
            };
            captions.push(caption(wording, &facts, None));
            for entry in credited.iter().filter(|entry| entry.has_credit()) {
                let (title, setter) = (entry.title.as_deref(), entry.setter.as_deref());
                let facts = Facts { puzzle: Some(PuzzleFacts { title, setter, ..puzzle }), ..facts.clone() };
                captions.push(caption(wording, &facts, None));
            }
        }
    }
    widest_of(style, captions.into_iter())
}

/// Returns a number that is at least `most` and has as many digits, all of them wide.
fn widest_number(most: usize) -> usize {
    (0..=most.max(1).ilog10()).fold(0, |number, _| number * 10 + 8).max(most)
}

/// Returns a date in the month with the widest name, on the weekday with the widest name.
fn widest_date(style: &Style) -> Option<Date> {
    let width = |words: String| style.fonts.width(&words, TextStyle::bold(style.em)).pt();
    let months = (0..12)
        .filter_map(|after| Date::from_calendar_date(WIDE_YEAR, Month::January.nth_next(after), 1).ok());
    let month = months.max_by(|&a, &b| width(style.lang.month(a)).total_cmp(&width(style.lang.month(b))))?;
    let days = WIDE_DAYS.filter_map(|day| month.replace_day(day).ok());
    days.max_by(|&a, &b| width(style.lang.day(a, true)).total_cmp(&width(style.lang.day(b, true))))
}
