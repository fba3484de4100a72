//! Reads the files that `--from` names, and picks the puzzles that a job takes from them.

use std::collections::HashMap;

use super::imported_series::Dating;
use super::recorded_dates::days_picked;
use super::vetting::Vetting;
use crate::app::settings::{Layer, parse_date};
use crate::base::{Diagnostic, Error, Fix, Monitor, Result, Setting, message};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{self, About, Found, Note, Record};
use crate::puzzle::generate::Seen;
use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::{Puzzle, Variants};

/// One file of puzzles, or one record.
pub(super) struct Source<'a> {
    pub input: &'a Input,
    pub found: Vec<Found>,
    pub record: Option<Record>,
    /// In a record, the section and the note of each grid of `found`. It is empty for any other file.
    notes: Vec<(usize, Note)>,
}

/// A section of one of the records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RecordedSection {
    pub source: usize,
    pub number: usize,
}

/// A puzzle that has passed its checks, and so can be printed.
pub(super) struct CheckedPuzzle {
    pub puzzle: Puzzle,
    pub about: Option<Box<About>>,
    pub note: Note,
    pub recorded_in: Option<RecordedSection>,
    /// Puzzles are graded only if they are to be sorted.
    pub grade: Option<Grade>,
}

impl<'a> Source<'a> {
    pub fn read(input: &'a Input, variant: Variants, monitor: &dyn Monitor) -> Result<Self> {
        let collection = puzzle_files::read(input, variant, monitor)?;
        let mut notes = Vec::new();
        if let Some(record) = &collection.record {
            let sections = record.sections.iter().enumerate();
            let numbers = sections.flat_map(|(number, (_, count))| std::iter::repeat_n(number, *count));
            notes.extend(numbers.zip(record.notes.iter().cloned()));
            // An old record does not mark the user's own puzzles, but has a seed only if it has generated ones.
            if record.is_old && !record.settings.contains_key(Setting::Seed.name()) {
                notes.iter_mut().for_each(|(_, note)| note.own = true);
            }
        }
        Ok(Self { input, found: collection.found, record: collection.record, notes })
    }

    /// Returns whether this is a record that says whose each puzzle is, and for which group.
    pub fn names_its_people(&self) -> bool {
        self.record.as_ref().is_some_and(|record| !record.is_old)
            && self.notes.iter().all(|(_, note)| note.name.is_some())
    }

    pub fn forget_dates(&mut self) {
        self.notes.iter_mut().for_each(|(_, note)| note.date = None);
    }
}

/// If all the puzzles have dates and the flags pick some of those, drops the others.
pub(super) fn pick_by_date(sources: &mut [Source], flags: &Layer, monitor: &dyn Monitor) -> Result<Dating> {
    let date_of = |note: &Note| parse_date(note.date.as_deref()?).ok();
    let dates = Vec::from_iter(sources.iter().flat_map(|it| &it.notes).filter_map(|(_, note)| date_of(note)));
    let are_all_dated = dates.len() == sources.iter().map(|source| source.found.len()).sum::<usize>();
    let Some(days) = days_picked(if are_all_dated { &dates } else { &[] }, flags, monitor)? else {
        let keeps_dates = !dates.is_empty() && !flags.has(Setting::StartDate) && !flags.has(Setting::EndDate);
        return Ok(if keeps_dates { Dating::Recorded } else { Dating::Requested });
    };
    let mut left = flags.count.filter(|_| !flags.has(Setting::Names)).unwrap_or(usize::MAX);
    for source in sources {
        let all = std::mem::take(&mut source.found).into_iter().zip(std::mem::take(&mut source.notes));
        let picked = all.filter(|(_, (_, note))| date_of(note).is_some_and(|date| days.contains(&date)));
        (source.found, source.notes) = picked.take(left).unzip();
        left -= source.found.len();
    }
    Ok(Dating::Recorded)
}

/// Returns the puzzles of all the files in order, or the first `count` of them.
pub(super) fn usable_puzzles(
    sources: &[Source],
    count: Option<usize>,
    flags: &Layer,
    excluded: &Seen,
    may_skip: bool,
    monitor: &dyn Monitor,
) -> Result<Vec<CheckedPuzzle>> {
    let mut usable = Vec::new();
    let mut earlier: HashMap<Puzzle, &Input> = HashMap::new();
    for (number, Source { input, found, notes, .. }) in sources.iter().enumerate() {
        let mut counted = flags.without(Setting::Count);
        let is_last = number + 1 == sources.len();
        match count.map(|count| count - usable.len()) {
            _ if found.is_empty() && !is_last => continue,
            Some(0) if found.is_empty() => continue,
            Some(0) => {
                monitor.warn(
                    Diagnostic::new(message!("own-puzzles.file-left-out", file = &input.name))
                        .about(Setting::Count),
                );
                continue;
            }
            Some(left) if left < found.len() || is_last => {
                counted.set(Setting::Count, &left.to_string(), None)?
            }
            _ => {}
        }
        for (index, puzzle) in Vetting::new(&counted, excluded).usable(input, found, may_skip, monitor)? {
            if let Some(other) = earlier.get(&puzzle) {
                let (place, fault) =
                    (input.place(found[index].line), message!("own-puzzles.repeat", file = &other.name));
                if !may_skip {
                    return Err(Error::request(fault)
                        .at(place)
                        .with_fix(Fix::set(Setting::SkipInvalid, true)));
                }
                monitor.warn(
                    Diagnostic::new(message!("own-puzzles.skipped", place, fault)).about(Setting::From),
                );
                continue;
            }
            if !is_last {
                earlier.insert(puzzle.clone(), input);
            }
            let (section, note) = notes.get(index).cloned().unzip();
            let recorded_in = section.map(|section| RecordedSection { source: number, number: section });
            let note = note.unwrap_or(Note { own: true, ..Note::default() });
            let about = found[index].grid.as_ref().ok().and_then(|grid| grid.about.clone());
            usable.push(CheckedPuzzle { puzzle, about, note, recorded_in, grade: None });
        }
    }
    match count {
        Some(count) if count > usable.len() => {
            let reason = message!("own-puzzles.too-few-usable", count, usable = usable.len());
            Err(Error::request(reason).about(Setting::Count).with_fix(Fix::unset(Setting::Count)))
        }
        _ => Ok(usable),
    }
}
