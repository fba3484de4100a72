//! Reads the user's own puzzles, or a record's, and divides them into sections.

use rayon::prelude::*;

use super::imported_series::{ImportedPuzzle, ImportedSeries};
use super::record::Outline;
use super::slots::{KeptPuzzle, Slot};
use super::sources::{CheckedPuzzle, RecordedSection, Source, pick_by_date, usable_puzzles};
use crate::app::resolve::{
    LayoutSource, Purpose, Request, SectionList, SectionRequest, content_and_look, joined,
};
use crate::app::settings::{Key, Layer, MAX_BOOK_PUZZLES, MAX_SECTIONS, Role, Template, too_many};
use crate::base::{Argument, Error, Fix, Message, Monitor, Result, Setting, Tally, Task, message};
use crate::puzzle::generate::Seen;

/// One reading of the files that `from` names.
pub(super) struct Import<'a> {
    pub request: &'a Request,
    pub excluded: &'a Seen,
    pub monitor: &'a dyn Monitor,
}

pub(super) struct Imported {
    pub list: SectionList,
    pub slots: Vec<Slot>,
    /// If the files include a record, this has the hash of each section's requests that it gives.
    pub requests: Option<Vec<Option<String>>>,
}

/// Imported puzzles, and the sections that they are divided into.
#[derive(Default)]
struct SectionedPuzzles {
    sections: Vec<Layer>,
    /// For each section that a record gives, its hash of requests and its number of puzzles there.
    requests: Vec<Option<(String, usize)>>,
    puzzles: Vec<ImportedPuzzle>,
}

impl Import<'_> {
    /// Checks and divides the puzzles, on the current thread pool. A source that is a record has an outline.
    pub fn read(&self, mut sources: Vec<Source>, outlines: &[Option<Outline>]) -> Result<Imported> {
        let Request { flags, top, files, purpose, .. } = self.request;
        if let Some(key) = flags.keys().find(|key| key.role() == Role::Search).map(Key::setting) {
            return Err(Error::request(message!("own-puzzles.search-setting", setting = key))
                .with_detail(message!("own-puzzles.count-and-sort"))
                .about(key)
                .with_fix(Fix::unset(key)));
        }
        // The first record gives the book its settings.
        let first = outlines.iter().flatten().next();
        if first.is_some_and(|outline| outline.top.has(Setting::StartDate)) {
            sources.iter_mut().for_each(Source::forget_dates);
        }
        let dating = pick_by_date(&mut sources, flags, self.monitor)?;
        let names = Vec::from_iter(sources.iter().map(|source| Argument::from(&source.input.name)));
        let names = joined(&names, |first, second| message!("own-puzzles.with", first, second));
        let name = message!("common.verbatim", text = names);
        let series = ImportedSeries::new([flags, top], files, &name, dating, self.monitor)?;
        let found = sources.iter().map(|source| source.found.len()).sum();
        let count = series.count(found)?;
        if *purpose == Purpose::Book && count.unwrap_or(found) > MAX_BOOK_PUZZLES {
            return Err(too_many(count.unwrap_or(found), MAX_BOOK_PUZZLES));
        }
        let may_skip = top.skip_invalid == Some(true);
        let mut usable = usable_puzzles(&sources, count, flags, self.excluded, may_skip, self.monitor)?;
        if top.sort == Some(true) {
            self.sort(&mut usable)?;
        }
        let division = divide(usable, &sources, outlines, &name)?;

        let mut recorded_top = first.map(Outline::lasting_keys).unwrap_or_default();
        if sources.len() > 1 {
            // Each section has its own record's keys, and the others' puzzles inherit none.
            recorded_top = recorded_top.book_keys();
        }
        let own = Template { top: recorded_top, sections: division.sections };
        let (template, layout) = match flags.template {
            Some(_) => (self.request.restyled(&own, self.monitor), LayoutSource::Template),
            None => (own, LayoutSource::Record),
        };
        let mut list = SectionList::for_imported(&content_and_look(flags), &template, layout, *purpose)?;
        let counts = series.arrange(&mut list, &division.puzzles)?;
        if let Some(outline) = first {
            list.recorded = outline.recorded();
            list.recorded.files = outlines.iter().flatten().flat_map(|it| it.files.clone()).collect();
            list.recorded.old_pages = outlines.iter().flatten().flat_map(Outline::texts).collect();
        }
        let request = |(section, count): (&SectionRequest, &usize)| {
            division.requests[section.origin]
                .clone()
                .filter(|(_, all)| all == count)
                .map(|(request, _)| request)
        };
        let requests = first.map(|_| list.sections.iter().zip(&counts).map(request).collect());
        let sections =
            counts.into_iter().enumerate().flat_map(|(section, count)| std::iter::repeat_n(section, count));
        let slot = |(section, ImportedPuzzle { kept, note, .. })| {
            let id = if first.is_some() { note.request } else { Some(KeptPuzzle::id(&kept)) };
            Slot::holding(section, kept, id)
        };
        Ok(Imported { list, slots: sections.zip(division.puzzles).map(slot).collect(), requests })
    }

    /// Sorts a record's puzzles within their sections, and other puzzles by kind. Easier ones come first.
    fn sort(&self, puzzles: &mut [CheckedPuzzle]) -> Result<()> {
        let tally = Tally::new(self.monitor, Task::Checking, puzzles.len());
        let grade = |it: &mut CheckedPuzzle| tally.advance(1).map(|()| it.grade = Some(it.puzzle.grade()));
        puzzles.par_iter_mut().try_for_each(grade)?;
        for run in puzzles.chunk_by_mut(|a, b| a.recorded_in == b.recorded_in) {
            run.sort_by_key(|CheckedPuzzle { puzzle, grade, .. }| {
                grade.map(|grade| (puzzle.kind().variant(), puzzle.size(), grade.level(), grade.effort))
            });
        }
        Ok(())
    }
}

/// Keeps a record's sections. Other puzzles get a section for each run of one kind and, if they are sorted, of one
/// level.
fn divide(
    puzzles: Vec<CheckedPuzzle>,
    sources: &[Source],
    outlines: &[Option<Outline>],
    name: &Message,
) -> Result<SectionedPuzzles> {
    let mut division = SectionedPuzzles::default();
    let mut current = None;
    for CheckedPuzzle { puzzle, about, note, recorded_in, grade } in puzzles {
        let level = grade.map(|grade| grade.level());
        let run = recorded_in.ok_or((puzzle.kind(), level));
        if current.replace(run) != Some(run) {
            if division.sections.len() == MAX_SECTIONS {
                let reason = message!("own-puzzles.too-many-kinds", files = name, max = MAX_SECTIONS);
                return Err(Error::request(reason)
                    .about(Setting::From)
                    .with_fix(Fix::set(Setting::Sort, true)));
            }
            let (mut section, mut request) = (Layer::default(), None);
            if let Some(RecordedSection { source, number }) = recorded_in
                && let (Some(outline), Some(record)) = (&outlines[source], &sources[source].record)
            {
                section = outline.sections[number].own.clone();
                if sources.len() > 1 {
                    section = section.over(&outline.top.only(|key| key.is_inherited()));
                }
                request = outline.sections[number].request.clone().zip(Some(record.sections[number].1));
            } else {
                level.map_or(Ok(()), |level| section.set(Setting::Difficulty, level.name(), None))?;
                section.set_kind(puzzle.kind())?;
            }
            division.sections.push(section);
            division.requests.push(request);
        }
        let kept = KeptPuzzle { puzzle, about, is_own: note.own };
        division.puzzles.push(ImportedPuzzle { section: division.sections.len() - 1, kept, note });
    }
    Ok(division)
}
