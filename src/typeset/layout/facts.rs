//! Fills in the fields of a caption, a header or a footer, such as `{number}` or `{page}`.

use std::ops::Range;

use time::Date;

use super::content::Entry;
use super::titles::range_title;
use crate::puzzle::grade::{Grade, Level};
use crate::typeset::lang::capitalised;
use crate::typeset::spec::{BookSpec, Field, Phrase, Piece, SectionSpec, week_of};

/// A puzzle's target time is this multiple of its effort. Effort is a practised player's time on a screen, and a
/// target should be within reach of someone with a pencil.
const TARGET_FACTOR: u32 = 2;
/// A target above this is rounded up to a multiple of five minutes.
const MAX_EXACT_MINUTES: usize = 10;
pub(super) const WIDEST_MINUTES: usize = 888;

/// The values that fields can name at one place in the book. Pages are counted from 0.
#[derive(Clone)]
pub(super) struct Facts<'a> {
    pub spec: &'a BookSpec,
    pub page: usize,
    pub section: Option<usize>,
    /// The title of the section, or of another part of the book.
    pub part: Option<&'a str>,
    /// The topic that the page continues. It replaces the part's title in the header, but not on the tab.
    pub topic: Option<&'a str>,
    /// The indices of the entries on the page.
    pub entries: Range<usize>,
    /// The caption's puzzle or, for a header or a footer, the first puzzle on the page.
    pub puzzle: Option<PuzzleFacts<'a>>,
    /// The letters of that puzzle's word, in the word's order.
    pub letters: &'a [char],
}

#[derive(Clone, Copy)]
pub(super) struct PuzzleFacts<'a> {
    /// The puzzle's number as it is printed.
    pub number: usize,
    pub level: Level,
    pub clues: usize,
    pub minutes: usize,
    pub date: Option<Date>,
    pub title: Option<&'a str>,
    pub setter: Option<&'a str>,
    pub page: usize,
    pub hint_page: Option<usize>,
    pub answer_page: Option<usize>,
}

pub(super) fn target_minutes(grade: Grade) -> usize {
    let minutes = (grade.effort * TARGET_FACTOR).div_ceil(10).max(1) as usize;
    if minutes > MAX_EXACT_MINUTES { minutes.next_multiple_of(5) } else { minutes }
}

impl<'a> PuzzleFacts<'a> {
    /// Returns an entry's facts, without any page numbers.
    pub fn of(spec: &BookSpec, index: usize, entry: &'a Entry) -> Self {
        Self {
            number: spec.puzzle_number(index),
            level: entry.grade.level(),
            clues: entry.puzzle.clues(),
            minutes: target_minutes(entry.grade),
            date: entry.tag.date,
            title: entry.title.as_deref(),
            setter: entry.setter.as_deref(),
            page: 0,
            hint_page: None,
            answer_page: None,
        }
    }
}

impl<'a> Facts<'a> {
    pub fn of_page(spec: &'a BookSpec, page: usize) -> Self {
        Self { spec, page, section: None, part: None, topic: None, entries: 0..0, puzzle: None, letters: &[] }
    }

    pub fn in_part(self, part: &'a str) -> Self {
        Self { part: Some(part), ..self }
    }

    pub fn section(&self) -> Option<&'a SectionSpec> {
        self.section.map(|index| &self.spec.sections[index])
    }

    /// Fills in a phrase. The result is empty if all of its fields are, so that "Hint on {hint-page}" disappears
    /// where there is no hint.
    pub fn say(&self, phrase: &Phrase) -> String {
        let mut text = String::new();
        let mut says_something = None;
        for piece in &phrase.pieces {
            match piece {
                Piece::Text(words) => text += words,
                Piece::Field(field) => {
                    let value = self.value_of(*field).unwrap_or_default();
                    says_something = says_something.max(Some(!value.is_empty()));
                    // Most languages capitalise the names of days and months only at the start of a phrase.
                    text +=
                        &if text.is_empty() && field.tells_the_date() { capitalised(&value) } else { value };
                }
            }
        }
        if says_something == Some(false) { String::new() } else { text.replace('\n', " ").trim().into() }
    }

    /// Returns the page that a field refers to, if it refers to one.
    pub fn page_named_by(&self, field: Field) -> Option<usize> {
        let puzzle = self.puzzle?;
        match field {
            Field::AnswerPage | Field::AnswerNote => puzzle.answer_page,
            Field::HintPage | Field::HintNote => puzzle.hint_page,
            Field::PuzzlePage | Field::PuzzleNote => Some(puzzle.page),
            _ => None,
        }
    }

    fn value_of(&self, field: Field) -> Option<String> {
        let spec = self.spec;
        let lang = &spec.lang;
        let page_number = || self.page_named_by(field).map(|page| spec.page_number(page));
        Some(match field {
            Field::Title => spec.title.clone(),
            Field::Subtitle => self.section().and_then(|it| it.subtitle.clone()).or(spec.subtitle.clone())?,
            Field::Author => spec.author.clone()?,
            Field::Section => self.topic.or(self.part)?.into(),
            Field::Variant => lang.kind_name(self.section()?.kind),
            Field::Page => spec.page_number(self.page).to_string(),
            Field::Puzzles if self.entries.is_empty() => return None,
            Field::Puzzles => range_title(spec, &self.entries),
            Field::Number => self.puzzle?.number.to_string(),
            Field::Puzzle => lang.count("book.puzzle", self.puzzle?.number),
            Field::Level => lang.level(self.puzzle?.level).into(),
            Field::Minutes => self.puzzle?.minutes.to_string(),
            Field::Clues => self.puzzle?.clues.to_string(),
            // A killer may have no clues, and "0 clues" is not worth saying.
            Field::CluesNote if self.puzzle?.clues == 0 => return None,
            Field::CluesNote => lang.count("book.clues", self.puzzle?.clues),
            Field::AnswerPage | Field::HintPage | Field::PuzzlePage => page_number()?.to_string(),
            Field::AnswerNote => lang.count("book.answer-on", page_number()?),
            Field::HintNote => lang.count("book.hint-on", page_number()?),
            Field::PuzzleNote => lang.count("book.page", page_number()?),
            Field::Date => lang.date(self.puzzle?.date?),
            Field::Weekday => lang.weekday(self.puzzle?.date?).into(),
            Field::Month => lang.month(self.puzzle?.date?),
            Field::Day => lang.day(self.puzzle?.date?, self.section()?.month.is_none()),
            Field::Week => {
                let date = self.puzzle?.date?;
                lang.say(
                    "date.week",
                    &[("date", &lang.date(if spec.is_daily { week_of(date) } else { date }))],
                )
            }
            Field::Name => self.section()?.owner.as_ref()?.name.clone(),
            Field::PuzzleTitle => self.puzzle?.title?.into(),
            Field::Setter => self.puzzle?.setter?.into(),
            Field::Credit => match (self.puzzle?.title, self.puzzle?.setter) {
                (Some(title), Some(setter)) => {
                    lang.say("book.title-by", &[("title", &title), ("setter", &setter)])
                }
                (None, Some(setter)) => lang.say("book.by", &[("setter", &setter)]),
                (title, None) => title?.into(),
            },
            Field::Letters if self.letters.is_empty() => return None,
            Field::Letters => {
                let mut letters = Vec::from_iter(self.letters.iter().map(char::to_string));
                // Alphabetical order keeps the word secret.
                letters.sort();
                lang.say("rules.letter-list", &[("letters", &letters.join(" "))])
            }
            // Stars are drawn, so they have no text.
            Field::Stars => return None,
        })
    }
}
