//! Resolves a request for puzzles: those to generate, the user's own, and those that a record keeps.

use std::path::PathBuf;

use rayon::prelude::*;

use super::blocks::blocks_of;
use super::excluded::Excluded;
use super::imported::{Import, Imported};
use super::record::{Document, Lock, Outline};
use super::section_files::SectionFiles;
use super::slots::Slot;
use super::sources::Source;
use crate::app::resolve::{Purpose, PuzzleRun, Request, SectionList};
use crate::app::settings::{Command, Settings};
use crate::base::{Error, Fix, Monitor, Result, Setting, Tally, Task, Workers, digest, message};
use crate::formats::puzzle_files::EarlierPuzzle;
use crate::puzzle::generate::{Batch, Known, SearchCache, Seen};
use crate::puzzle::solve::Backend;
use crate::typeset::layout::PageBreaks;

/// A resolved request for puzzles, which a book, pictures and a stream of text all start from.
pub(super) struct Job {
    pub settings: Settings,
    pub request: Request,
    pub list: SectionList,
    pub workers: Workers,
    /// The slots of a book whose puzzles all come from files. Without them, puzzles are generated.
    pub imported: Option<Vec<Slot>>,
    /// If those files include a record, this has the hash of each section's requests that it gives.
    pub reprint: Option<Vec<Option<String>>>,
    /// The first record that `from` names.
    pub source: Option<Outline>,
    pub section_files: SectionFiles,
    pub lock: Option<Lock>,
    pub excluded: Seen,
    /// The puzzles of earlier volumes, for the book's record.
    pub earlier: Vec<EarlierPuzzle>,
}

/// The seed, monitor and caches for running a job once.
pub(super) struct RunContext<'a> {
    /// The seed is `None` where the puzzles are the user's and no seed is given.
    pub seed: Option<u64>,
    pub monitor: &'a dyn Monitor,
    pub earlier: Option<&'a SearchCache>,
    pub memory: Option<&'a mut SearchCache>,
}

impl Job {
    pub fn new(settings: &Settings, command: Command, monitor: &dyn Monitor) -> Result<Self> {
        let purpose = if command == Command::Make { Purpose::Book } else { Purpose::Loose };
        let request = Request::new(settings, purpose)?;
        let workers = request.files.host.workers(request.top.threads)?;
        let lock = workers.install(|| Lock::find(&request, settings.lock.as_deref(), monitor))?;
        let mut job = match request.top.from.is_empty() {
            true => Self::generating(settings, request, lock, workers, monitor)?,
            false => Self::importing(settings, request, lock, workers, command, monitor)?,
        };
        job.list.name_the_days()?;
        if let Some(year) = job.lock.as_ref().and_then(Lock::copyright_year)
            && !job.list.top.has(Setting::CopyrightYear)
        {
            job.list.top.set(Setting::CopyrightYear, &year.to_string(), None)?;
        }
        job.request.given_keys().warn_for_puzzles(&job.list, !job.inputs().is_empty(), monitor);
        Ok(job)
    }

    fn generating(
        settings: &Settings,
        mut request: Request,
        lock: Option<Lock>,
        workers: Workers,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        if request.top.skip_invalid == Some(true)
            && request.template.sections.iter().all(|it| it.from.is_empty())
        {
            return Err(Error::request(message!("own-puzzles.skip-needs-file"))
                .about(Setting::SkipInvalid)
                .with_fix(Fix::set(Setting::SkipInvalid, false))
                .with_hint(message!("own-puzzles.name-the-file")));
        }
        let earlier = lock.as_ref().map_or(&[][..], |lock| &lock.document.outline.earlier);
        let Excluded { seen: mut excluded, earlier } = Excluded::read(&request, earlier, &workers, monitor)?;
        let section_files = workers.install(|| SectionFiles::read(&mut request, &excluded, monitor))?;
        let mut list = SectionList::requested(&request, monitor)?;
        if let Some(Lock { document, .. }) = &lock {
            list.recorded.old_pages = document.outline.texts();
            // The template's own seed would only give the same puzzles again.
            if request.top.seed.is_some()
                && !request.flags.has(Setting::Seed)
                && request.top.new_puzzles == Some(true)
            {
                excluded.exclude(
                    &Vec::from_iter(document.rows.iter().map(|row| Ok(row.puzzle.clone()))),
                    &workers,
                );
            }
        }
        let (settings, imported, reprint, source) = (settings.clone(), None, None, None);
        Ok(Self {
            settings,
            request,
            list,
            workers,
            imported,
            reprint,
            source,
            section_files,
            lock,
            excluded,
            earlier,
        })
    }

    fn importing(
        settings: &Settings,
        mut request: Request,
        lock: Option<Lock>,
        workers: Workers,
        command: Command,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let about_from = |error: Error| error.about(Setting::From);
        let inputs: Result<Vec<_>> =
            request.top.from.iter().map(|path| request.files.puzzles(path)).collect();
        let inputs = inputs.map_err(about_from)?;
        let (variant, files) = (request.top.variant.unwrap_or_default(), &request.files);
        let read = |input| Source::read(input, variant, monitor);
        let sources: Result<Vec<_>> = workers.install(|| inputs.iter().map(|input| read(input)).collect());
        let sources = sources.map_err(about_from)?;
        let outline =
            |it: &Source| it.record.as_ref().map(|record| Outline::new(it.input, record, files)).transpose();
        let mut outlines: Vec<Option<Outline>> =
            sources.iter().map(outline).collect::<Result<_>>().map_err(about_from)?;
        if command != Command::Generate {
            outlines.iter_mut().flatten().for_each(|outline| outline.lend_files(&mut request, monitor));
            outlines.iter_mut().flatten().take(1).try_for_each(|outline| outline.lend_keys(&mut request))?;
            if let ([source], [Some(outline)]) = (&sources[..], &mut outlines[..])
                && request.flags.has(Setting::Names)
                && source.names_its_people()
            {
                // Dealing the puzzles out again would give each pupil another's.
                outline.mark_as_changed();
            }
            if let ([source], [Some(outline)]) = (&sources[..], &outlines[..])
                && outline.is_changed()
            {
                let document = workers
                    .install(|| Document::new(outline.clone(), source, monitor))
                    .map_err(about_from)?;
                return Self::following_edits(settings, request, document, workers, monitor);
            }
        }
        let Excluded { seen: excluded, mut earlier } = Excluded::read(&request, &[], &workers, monitor)?;
        let import = Import { request: &request, excluded: &excluded, monitor };
        let Imported { list, slots, requests: reprint } =
            workers.install(|| import.read(sources, &outlines)).map_err(about_from)?;
        let source = outlines.into_iter().flatten().next();
        if let Some(outline) = &source {
            earlier.clone_from(&outline.earlier);
        }
        let (settings, imported, section_files) = (settings.clone(), Some(slots), SectionFiles::default());
        Ok(Self {
            settings,
            request,
            list,
            workers,
            imported,
            reprint,
            source,
            section_files,
            lock,
            excluded,
            earlier,
        })
    }

    /// A record whose settings have been edited to ask for other puzzles is a template, and its own lock.
    fn following_edits(
        settings: &Settings,
        mut request: Request,
        mut document: Document,
        workers: Workers,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        // A list of people that a flag names takes the place of the record's.
        let names = request.flags.only(|key| key.setting() == Setting::Names);
        document.outline.top = names.over(&document.outline.top);
        let recovered = document.to_template()?;
        for (name, bytes) in recovered.files {
            request.files.hand_over(&name, bytes.into());
        }
        request.template = match request.flags.template {
            Some(_) => request.restyled(&recovered.template, monitor),
            None => recovered.template,
        };
        request.flags = request.flags.without(Setting::From).over(&document.outline.totals());
        request.top = request.flags.over(&request.template.top);
        document.outline.history.is_opened = true;
        let outline = document.outline.clone();
        let lock = Lock::new(document, &request.top, false);
        let mut job = Self::generating(settings, request, Some(lock), workers, monitor)?;
        job.list.recorded = outline.recorded();
        job.source = Some(outline);
        Ok(job)
    }

    /// Returns the files that the job reads, which it must not overwrite.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let top = &self.list.top;
        let of_sections = self.list.sections.iter().flat_map(|section| section.layer.input_files());
        let all = top.input_files().chain(of_sections).chain(self.settings.flags.input_files());
        let mut inputs: Vec<PathBuf> = all.map(|(_, path)| path).collect();
        inputs.extend(top.template.iter().filter(|_| self.request.has_own_template).map(PathBuf::from));
        inputs
    }

    /// Returns the seed that the settings name. If they name none and there are puzzles to generate, it returns
    /// the lock's, the `earlier` seed or a fresh one.
    pub fn seed(&self, earlier: Option<u64>) -> Option<u64> {
        let top = &self.list.top;
        if top.seed.is_some() || self.imported.is_some() {
            return top.seed;
        }
        let kept =
            self.lock.as_ref().and_then(Lock::seed).or(earlier).filter(|_| top.new_puzzles != Some(true));
        let draw = || self.settings.files.host.fresh_seed();
        let fresh = || self.settings.shared.as_ref().map_or_else(draw, |shared| shared.fresh_seed(draw));
        Some(kept.unwrap_or_else(|| fresh().into()))
    }

    /// Returns the runs of puzzles to generate, of which there are none if the puzzles are the user's.
    pub fn runs(&self, breaks: &PageBreaks, monitor: &dyn Monitor) -> Result<Vec<PuzzleRun>> {
        if self.imported.is_some() { Ok(Vec::new()) } else { self.list.runs(breaks, monitor) }
    }

    /// Returns the breaks for puzzles without a book, where each puzzle counts as a page.
    pub fn loose_breaks(&self) -> PageBreaks {
        PageBreaks::apart(vec![1; self.list.sections.len()])
    }

    /// Returns the number of puzzles that each section asks for. `per_page` has each one's number of puzzles a page.
    pub fn planned_counts(&self, per_page: &[usize]) -> Result<Vec<usize>> {
        match &self.imported {
            Some(slots) => Ok(slots.chunk_by(|a, b| a.source == b.source).map(<[Slot]>::len).collect()),
            None => self.list.counts(per_page),
        }
    }

    pub fn batch<'a>(&'a self, context: RunContext<'a>, seen: Seen) -> Batch<'a> {
        let RunContext { seed, monitor, earlier, memory } = context;
        // A file's puzzles may come with no seed.
        let seed = seed.unwrap_or(0) ^ self.salt();
        let known = self.known(earlier);
        Batch { seed, backend: Backend::fastest(), workers: &self.workers, monitor, seen, known, memory }
    }

    pub fn known<'a>(&'a self, earlier: Option<&'a SearchCache>) -> Known<'a> {
        Known { earlier, shared: self.settings.shared.as_ref() }
    }

    /// Returns what is mixed into the seed, so that a seed that is kept gives other puzzles for other dates,
    /// and for the volume after those that it excludes.
    fn salt(&self) -> u64 {
        let start = self.list.calendar.and_then(|calendar| calendar.days().next());
        start.map_or(0, |date| digest(date.to_string().bytes())) ^ self.excluded.fingerprint()
    }

    /// Runs `prepare` on the workers for puzzles that exist already, and delivers the results a block at a
    /// time.
    pub fn prepare_all<P: Sync, T: Send>(
        &self,
        puzzles: &[P],
        monitor: &dyn Monitor,
        prepare: impl Fn(&P) -> T + Sync,
        mut deliver: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        let tally = Tally::new(monitor, Task::Puzzles, puzzles.len());
        let prepare = |puzzle: &P| {
            let prepared = prepare(puzzle);
            tally.advance(1).map(|()| prepared)
        };
        for block in blocks_of(puzzles) {
            deliver(self.workers.install(|| block.par_iter().map(prepare).collect::<Result<_>>())?)?;
        }
        Ok(())
    }

    /// Like [`Self::prepare_all`], but returns all the results at once.
    pub fn map_all<P: Sync, T: Send>(
        &self,
        puzzles: &[P],
        monitor: &dyn Monitor,
        prepare: impl Fn(&P) -> T + Sync,
    ) -> Result<Vec<T>> {
        let mut all = Vec::with_capacity(puzzles.len());
        self.prepare_all(puzzles, monitor, prepare, |block| {
            all.extend(block);
            Ok(())
        })?;
        Ok(all)
    }
}

impl<'a> RunContext<'a> {
    /// Returns a context without caches, for puzzles that are not kept.
    pub fn streaming(seed: Option<u64>, monitor: &'a dyn Monitor) -> Self {
        Self { seed, monitor, earlier: None, memory: None }
    }
}
