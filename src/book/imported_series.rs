//! Dates, names and words for puzzles that exist already: a record's own, or those that the settings give.

use std::ops::Range;

use crate::error::{Error, Result, quoted};
use crate::fix::Fix;
use crate::formats::{Collection, Note};
use crate::input::Input;
use crate::lists::{Person, tidied};
use crate::monitor::Monitor;
use crate::settings::{Files, Layer, MOST_SECTIONS, Symbols, parse_date};
use crate::spec::{Calendar, Owner, SectionList, SectionSpec, Tag, WordLists, check_count, people_of};
use crate::sudoku::Puzzle;

/// A puzzle of a file.
pub(super) struct Arrival {
    pub section: usize,
    /// Among all the grids of the file.
    pub index: usize,
    pub puzzle: Puzzle,
}

pub(super) struct ImportedSeries<'a> {
    flags: &'a Layer,
    files: &'a Files,
    input: &'a Input,
    monitor: &'a dyn Monitor,
    /// A record's, one for each grid of the file.
    notes: &'a [Note],
    calendar: Option<Calendar>,
    people: Option<Vec<Person>>,
    /// The grids of the file that are on offer.
    pub span: Range<usize>,
}

/// Where both flags lie within a record's own dates, its puzzles for those days.
fn days_picked(notes: &[Note], flags: &Layer) -> Option<Range<usize>> {
    let dates: Vec<_> =
        notes.iter().map(|note| parse_date(note.date.as_deref()?).ok()).collect::<Option<_>>()?;
    let (start, end) = flags.start_date.zip(flags.end_date).filter(|_| !flags.has("every"))?;
    let is_within = dates.is_sorted() && *dates.first()? <= start && end <= *dates.last()?;
    let span = dates.partition_point(|&date| date < start)..dates.partition_point(|&date| date <= end);
    (is_within && !span.is_empty()).then_some(span)
}

impl<'a> ImportedSeries<'a> {
    /// `top` is the flags over the template's top. Only a flag changes the dates of a record.
    pub fn new(
        [flags, top]: [&'a Layer; 2],
        files: &'a Files,
        input: &'a Input,
        collection: &'a Collection,
        monitor: &'a dyn Monitor,
    ) -> Result<Self> {
        let notes = collection.record.as_ref().map_or(&[][..], |record| &record.notes);
        let keeps_dates = notes.iter().any(|note| note.date.is_some()) && !flags.has("start-date");
        let calendar = Calendar::of(if keeps_dates { flags } else { top }, flags)?;
        let picked = days_picked(notes, flags);
        if flags.has("group") && !top.has("names") {
            return Err(Error::request("--group picks people from a list, and not from --from")
                .about("group")
                .with_fix(Fix::unset("group")));
        }
        Ok(Self {
            flags,
            files,
            input,
            monitor,
            notes,
            calendar: calendar.filter(|_| picked.is_none()),
            span: picked.unwrap_or(0..collection.found.len()),
            people: people_of(top, &[], files, monitor)?,
        })
    }

    /// The flags, with a count of the puzzles to take from so many. People get equal shares.
    pub fn counted_flags(&self, found: usize) -> Result<Layer> {
        let days = self.calendar.and_then(|calendar| calendar.length);
        let (key, wanted) = match (&self.people, days) {
            (Some(people), _) => {
                ("names", people.len() * days.or(self.flags.count).unwrap_or((found / people.len()).max(1)))
            }
            (None, Some(days)) => ("end-date", days),
            (None, None) => return Ok(self.flags.clone()),
        };
        days.map_or(Ok(()), |days| check_count(self.flags, days))?;
        if wanted > found {
            return Err(Error::request(format!(
                "--{key} calls for {wanted} puzzles, and {} has {found}",
                self.input.name
            ))
            .about(key)
            .with_fix(Fix::unset("count"))
            .with_hint("add puzzles to the file"));
        }
        let mut flags = self.flags.clone();
        flags.set("count", &wanted.to_string(), None)?;
        Ok(flags)
    }

    /// Divides the list's sections by person or by month, and gives the puzzles of each new one.
    pub fn arrange(&self, list: &mut SectionList, arrivals: &[Arrival]) -> Result<Vec<usize>> {
        list.calendar = self.calendar;
        if !self.notes.is_empty() {
            let tags = arrivals
                .iter()
                .map(|arrival| self.tag_of(arrival).map_err(|error| error.at(&self.input.name)));
            list.recorded_tags = tags.collect::<Result<_>>()?;
        }
        let counts = self.divide_by_owner(list, arrivals)?;
        list.words = WordLists::named_in(list.sections.iter().map(|it| &it.layer), self.files, self.monitor)?;
        if list.goes_by_month(self.flags)? { list.divide_by_month(&counts) } else { Ok(counts) }
    }

    fn divide_by_owner(&self, list: &mut SectionList, arrivals: &[Arrival]) -> Result<Vec<usize>> {
        let sources = std::mem::take(&mut list.sections);
        let owned: Vec<(&Arrival, Option<Owner>)> = arrivals.iter().zip(self.owners(arrivals)).collect();
        let mut counts: Vec<usize> = Vec::new();
        let mut first = 0;
        for run in owned.chunk_by(|a, b| (a.0.section, &a.1) == (b.0.section, &b.1)) {
            let fewest_clues = run.iter().map(|(arrival, _)| arrival.puzzle.clues()).min();
            let mut section =
                SectionSpec { owner: run[0].1.clone(), fewest_clues, ..sources[run[0].0.section].clone() };
            if list.recorded_tags.iter().skip(first).take(run.len()).any(|tag| tag.word.is_some()) {
                Symbols::Spelling.check(section.kind).map_err(|error| error.at(&self.input.name))?;
                section.symbols = Symbols::Spelling;
            }
            list.sections.push(section);
            counts.push(run.len());
            first += run.len();
        }
        if counts.len() > MOST_SECTIONS {
            return Err(Error::request(format!("the names make more than {MOST_SECTIONS} sections"))
                .about("from")
                .with_hint("split the file"));
        }
        Ok(counts)
    }

    fn owners(&self, arrivals: &[Arrival]) -> Vec<Option<Owner>> {
        if let Some(people) = &self.people {
            let each = arrivals.len().div_ceil(people.len());
            let owner =
                |place: usize| Some(Owner { number: place / each, name: people[place / each].name.clone() });
            return (0..arrivals.len()).map(owner).collect();
        }
        let name_of = |arrival: &Arrival| self.notes.get(arrival.index)?.name.as_deref().map(tidied);
        let names: Vec<Option<String>> = arrivals.iter().map(name_of).collect();
        let mut owners = Vec::new();
        for (number, alike) in names.chunk_by(|a, b| a == b).enumerate() {
            owners.extend(alike.iter().cloned().map(|name| name.map(|name| Owner { number, name })));
        }
        owners
    }

    fn tag_of(&self, arrival: &Arrival) -> Result<Tag> {
        let note = &self.notes[arrival.index];
        let has_other_symbols = ["symbols", "pictures", "words"].iter().any(|key| self.flags.has(key));
        let word = |text: &str| {
            let flawed = |flaw| {
                Error::request(format!("the word {} {flaw}", quoted(text)))
                    .with_hint("use the file as --record wrote it")
            };
            let word = Symbols::word(text).map_err(flawed)?;
            word.check(arrival.puzzle.kind()).map(|()| word)
        };
        Ok(Tag {
            date: note.date.as_deref().map(parse_date).transpose()?,
            word: note.word.as_deref().filter(|_| !has_other_symbols).map(word).transpose()?,
        })
    }
}
