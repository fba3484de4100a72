//! Gives imported puzzles their dates, names and words: a record's own, or those that the settings give.

use super::slots::KeptPuzzle;
use crate::app::resolve::{Calendar, SectionList, SectionRequest, WordLists, check_count, roster_of};
use crate::app::settings::{Files, Layer, MAX_SECTIONS, parse_date};
use crate::base::{Error, Fix, Message, Monitor, Result, Setting, message};
use crate::formats::lists::{Roster, normalize_text};
use crate::formats::puzzle_files::Note;
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::spec::{Owner, Symbols, Tag};

/// A puzzle from a file, with the index of its section.
pub(super) struct ImportedPuzzle {
    pub section: usize,
    pub kept: KeptPuzzle,
    /// What its record says of it. A puzzle from any other file has an empty note.
    pub note: Note,
}

/// Where the dates of imported puzzles come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dating {
    /// The puzzles keep the dates that their record gives them.
    Recorded,
    /// The settings give the dates, if there are any.
    Requested,
}

pub(super) struct ImportedSeries<'a> {
    flags: &'a Layer,
    files: &'a Files,
    /// What messages call the files.
    name: &'a Message,
    monitor: &'a dyn Monitor,
    calendar: Option<Calendar>,
    roster: Option<Roster>,
}

impl<'a> ImportedSeries<'a> {
    /// Reads the calendar and the list of people. `top` is the template's top with the flags merged over it.
    pub fn new(
        [flags, top]: [&'a Layer; 2],
        files: &'a Files,
        name: &'a Message,
        dating: Dating,
        monitor: &'a dyn Monitor,
    ) -> Result<Self> {
        let calendar = match dating {
            Dating::Recorded if flags.has(Setting::Every) => {
                return Err(Calendar::missing_start_error(Setting::Every));
            }
            Dating::Recorded => None,
            Dating::Requested => Calendar::of(top, flags)?,
        };
        if flags.has(Setting::Group) && !top.has(Setting::Names) {
            return Err(Error::request(message!("own-puzzles.group-needs-list"))
                .about(Setting::Group)
                .with_fix(Fix::unset(Setting::Group)));
        }
        Ok(Self { flags, files, name, monitor, calendar, roster: roster_of(top, &[], files, monitor)? })
    }

    /// Returns how many of the `found` puzzles to take, or `None` for all. People get equal shares.
    pub fn count(&self, found: usize) -> Result<Option<usize>> {
        let days = self.calendar.and_then(|calendar| calendar.length);
        let (key, wanted) = match (&self.roster, days) {
            (Some(Roster { people, .. }), _) => {
                let each = days.or(self.flags.count).unwrap_or((found / people.len()).max(1));
                (Setting::Names, people.len().saturating_mul(each))
            }
            (None, Some(days)) => (Setting::EndDate, days),
            (None, None) => return Ok(self.flags.count),
        };
        days.map_or(Ok(()), |days| check_count(self.flags, days))?;
        if wanted > found {
            return Err(Error::request(message!(
                "own-puzzles.too-few",
                setting = key,
                wanted,
                files = self.name,
                found
            ))
            .about(key)
            .with_fix(Fix::unset(Setting::Count))
            .with_hint(message!("own-puzzles.add-puzzles")));
        }
        Ok(Some(wanted))
    }

    /// Divides the list's sections by person or by month, and returns the number of puzzles in each new
    /// section.
    pub fn arrange(&self, list: &mut SectionList, puzzles: &[ImportedPuzzle]) -> Result<Vec<usize>> {
        list.calendar = self.calendar;
        list.roster.clone_from(&self.roster);
        let tags =
            puzzles.iter().map(|imported| self.recorded_tag(imported).map_err(|error| error.at(self.name)));
        list.recorded_tags = tags.collect::<Result<_>>()?;
        let counts = self.divide_by_owner(list, puzzles)?;
        list.words = WordLists::named_in(list.sections.iter().map(|it| &it.layer), self.files, self.monitor)?;
        if list.goes_by_month(self.flags)? { list.divide_by_month(&counts) } else { Ok(counts) }
    }

    fn divide_by_owner(&self, list: &mut SectionList, puzzles: &[ImportedPuzzle]) -> Result<Vec<usize>> {
        let sources = std::mem::take(&mut list.sections);
        let owned: Vec<(&ImportedPuzzle, Option<Owner>)> = puzzles.iter().zip(self.owners(puzzles)).collect();
        let mut counts: Vec<usize> = Vec::new();
        let mut first = 0;
        for run in owned.chunk_by(|a, b| (a.0.section, &a.1) == (b.0.section, &b.1)) {
            let fewest_clues = run.iter().map(|(imported, _)| imported.kept.puzzle.clues()).min();
            let mut section =
                SectionRequest { owner: run[0].1.clone(), fewest_clues, ..sources[run[0].0.section].clone() };
            // The puzzles show their pattern, so its file is not needed.
            section.pattern = section.layer.pattern.as_ref().map(|_| run[0].0.kept.puzzle.givens.filled());
            if list.recorded_tags.iter().skip(first).take(run.len()).any(|tag| tag.word.is_some()) {
                Symbols::Spelling.check(section.kind).map_err(|error| error.at(self.name))?;
                section.symbols = Symbols::Spelling;
            }
            list.sections.push(section);
            counts.push(run.len());
            first += run.len();
        }
        if counts.len() > MAX_SECTIONS {
            return Err(Error::request(message!("own-puzzles.too-many-names", max = MAX_SECTIONS))
                .about(Setting::From)
                .with_hint(message!("own-puzzles.split-file")));
        }
        Ok(counts)
    }

    fn owners(&self, puzzles: &[ImportedPuzzle]) -> Vec<Option<Owner>> {
        if let Some(Roster { people, .. }) = &self.roster {
            let each = puzzles.len().div_ceil(people.len());
            let owner =
                |place: usize| Some(Owner { number: place / each, name: people[place / each].name.clone() });
            return (0..puzzles.len()).map(owner).collect();
        }
        let name_of = |imported: &ImportedPuzzle| imported.note.name.as_deref().map(normalize_text);
        let mut owners = Vec::new();
        for (number, own) in puzzles.chunk_by(|a, b| name_of(a) == name_of(b) && !b.note.namesake).enumerate()
        {
            owners.extend(own.iter().map(|imported| name_of(imported).map(|name| Owner { number, name })));
        }
        owners
    }

    fn recorded_tag(&self, imported: &ImportedPuzzle) -> Result<Tag> {
        let has_other_symbols =
            [Setting::Symbols, Setting::Pictures, Setting::Words].iter().any(|key| self.flags.has(*key));
        let word = imported.note.word.clone().filter(|_| !has_other_symbols);
        tag_of(&Note { word, ..imported.note.clone() }, &imported.kept.puzzle)
    }
}

/// Parses the date and the word that a record gives a puzzle.
pub(super) fn tag_of(note: &Note, puzzle: &Puzzle) -> Result<Tag> {
    let word = |text: &str| {
        let flawed = |flaw: Message| {
            Error::request(message!("symbols.bad-word", flaw)).with_hint(message!("own-puzzles.use-unedited"))
        };
        let word = Symbols::parse_word(text).map_err(flawed)?;
        word.check(puzzle.kind()).map(|()| word)
    };
    Ok(Tag {
        date: note.date.as_deref().map(parse_date).transpose()?,
        word: note.word.as_deref().map(word).transpose()?,
    })
}
