//! Decides what stands in each of a book's slots, before any puzzle is searched for.

use super::job::Job;
use super::keeping::{Changes, Keeper};
use super::slots::{Slot, id_of, requests_by_run, section_request, shared_requests};
use crate::app::resolve::{PuzzleRun, SectionList};
use crate::app::settings::{MAX_BOOK_PUZZLES, MAX_SECTIONS, too_many};
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, message};
use crate::puzzle::generate::PuzzleRequest;

pub(super) struct Filling {
    /// The slots, in the book's order.
    pub slots: Vec<Slot>,
    /// For each section that the settings ask for, a hash of its requests.
    pub requests: Vec<Option<String>>,
    /// The book's sections, if the puzzles that it keeps make them differ from those that were asked for.
    pub regrouped: Option<SectionList>,
    pub changes: Option<Changes>,
}

impl Filling {
    pub fn new(job: &Job, runs: &[PuzzleRun], monitor: &dyn Monitor) -> Result<Self> {
        let list = &job.list;
        let mut sections = planned_slots(job, runs)?;
        let counts = Vec::from_iter(sections.iter().map(Vec::len));
        for (slot, tag) in sections.iter_mut().flatten().zip(list.tags(&counts)?) {
            slot.tag = tag;
        }
        let mut requests = Vec::from_iter(sections.iter().map(|slots| section_request(slots)));
        if list.has_default_levels {
            requests = shared_requests(&sections);
        }
        let changes = match &job.lock {
            Some(lock) if lock.keeps_puzzles && job.reprint.is_none() => {
                Some(Keeper::new(&lock.document, &job.excluded).fill(&mut sections, &requests, list)?)
            }
            Some(lock) if job.reprint.is_none() => Some(Changes::afresh(&lock.document, &sections)),
            _ => None,
        };
        changes.inspect(|changes| warn_of(changes, job, monitor));
        // Dates belong to places, so a puzzle that has come or gone moves those after it.
        if let Some(calendar) = list.calendar {
            let mut slots = Vec::from_iter(sections.iter_mut().flatten());
            let owner = |slot: &Slot| &list.sections[slot.source].owner;
            for own in slots.chunk_by_mut(|a, b| owner(a) == owner(b)) {
                if own.iter().any(|slot| slot.tag.date.is_none()) {
                    own.iter_mut().zip(calendar.days()).for_each(|(slot, date)| slot.tag.date = Some(date));
                }
            }
        }
        let mut slots = Vec::from_iter(sections.into_iter().flatten());
        let regrouped = regroup(list, &counts, &mut slots)?;
        let requests = job.reprint.clone().unwrap_or_else(|| requests.into_iter().map(Some).collect());
        Ok(Self { slots, requests, regrouped, changes })
    }

    /// Returns the book's sections.
    pub fn list<'a>(&'a self, job: &'a Job) -> &'a SectionList {
        self.regrouped.as_ref().unwrap_or(&job.list)
    }

    /// Returns the number of puzzles in each of the book's sections.
    pub fn counts(&self) -> Vec<usize> {
        self.slots.chunk_by(|a, b| a.section == b.section).map(<[Slot]>::len).collect()
    }

    /// Returns the runs of puzzles that are still to be searched for.
    pub fn open_runs(&self) -> Vec<PuzzleRun> {
        let open = self.slots.iter().filter(|slot| slot.kept.is_none()).filter_map(|slot| slot.request);
        let open = Vec::from_iter(open.map(|request| (request.section, request.recipe)));
        let run =
            |alike: &[(usize, _)]| PuzzleRun { section: alike[0].0, recipe: alike[0].1, count: alike.len() };
        open.chunk_by(|a, b| a == b).map(run).collect()
    }
}

/// Returns each section's slots as the settings ask for them.
fn planned_slots(job: &Job, runs: &[PuzzleRun]) -> Result<Vec<Vec<Slot>>> {
    let total = runs.iter().map(|run| run.count).sum::<usize>() + job.imported.as_ref().map_or(0, Vec::len);
    if total > MAX_BOOK_PUZZLES {
        return Err(too_many(total, MAX_BOOK_PUZZLES));
    }
    let mut sections = vec![Vec::new(); job.list.sections.len()];
    for slot in job.imported.iter().flatten() {
        sections[slot.source].push(slot.clone());
    }
    let mut own_puzzles = job.section_files.dealer();
    for (run, requests) in runs.iter().zip(requests_by_run(runs)) {
        let section = &job.list.sections[run.section];
        if section.layer.from.is_empty() {
            let id = id_of(run, &job.list);
            sections[run.section].extend(requests.map(|request| Slot::wanting(request, id.clone())));
        } else {
            let puzzles = own_puzzles.deal(&section.layer, run.count)?.iter();
            sections[run.section]
                .extend(puzzles.map(|it| Slot::holding(run.section, it.clone(), Some(it.id()))));
        }
    }
    Ok(sections)
}

/// A section of the book has puzzles of one kind, and at least one. Returns such sections, and gives each slot
/// its own, unless those of `list` will do with the `counts` that they were planned for.
fn regroup(list: &SectionList, counts: &[usize], slots: &mut [Slot]) -> Result<Option<SectionList>> {
    let kind =
        |slot: &Slot| slot.kept.as_ref().map_or(list.sections[slot.source].kind, |it| it.puzzle.kind());
    let month = |slot: &Slot| list.sections[slot.source].month.and(slot.tag.date)?.replace_day(1).ok();
    let mut sections = Vec::new();
    let (mut previous, mut differs) = (None, false);
    for alike in slots.chunk_by_mut(|a, b| (a.source, kind(a), month(a)) == (b.source, kind(b), month(b))) {
        let source = &list.sections[alike[0].source];
        let fewest_clues = alike.iter().filter_map(|slot| Some(slot.kept.as_ref()?.puzzle.clues())).min();
        let is_continued = previous.replace(alike[0].source) == Some(alike[0].source);
        let mut section = source.holding(kind(&alike[0]), fewest_clues, is_continued)?;
        section.month = month(&alike[0]);
        differs |= alike[0].source != sections.len()
            || alike.len() != counts[alike[0].source]
            || section.kind != source.kind
            || section.max_empty_cells() != source.max_empty_cells();
        for slot in alike {
            slot.section = sections.len();
            slot.request = slot.request.map(|request| PuzzleRequest { section: slot.section, ..request });
        }
        sections.push(section);
    }
    if sections.len() > MAX_SECTIONS {
        return Err(Error::request(message!("record.too-many-kinds", max = MAX_SECTIONS))
            .with_hint(message!("record.group-kinds")));
    }
    differs |= sections.len() != list.sections.len();
    Ok(differs.then(|| list.with_sections(sections)))
}

fn warn_of(changes: &Changes, job: &Job, monitor: &dyn Monitor) {
    let Changes { kept, replaced, removed, .. } = *changes;
    // Whoever asks for new puzzles needs no warning of them.
    if job.list.top.new_puzzles == Some(true) {
        return;
    }
    if replaced > 0 {
        monitor.warn(Diagnostic::new(message!("record.replaced", replaced, kept)).about(Setting::Record));
    }
    if removed > 0 {
        monitor.warn(Diagnostic::new(message!("record.dropped", removed)).about(Setting::Record));
    }
}
