//! Supplies a job's puzzles, from the generator or from the user's files.

use std::path::PathBuf;

use rayon::prelude::*;

use super::blocks::blocks_of;
use super::imported::{Import, PlacedPuzzle};
use super::solving::solve_each;
use crate::app::resolve::{Purpose, PuzzleRun, Request, SectionList};
use crate::app::settings::{Files, Layer, Order, Settings};
use crate::base::{Error, Fix, Monitor, Phases, Result, Setting, Tally, Task, Workers, digest, message};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{self, Unsolved};
use crate::puzzle::generate::{Batch, CLIMB_PHASES, Graded, PuzzleRequest, SearchCache, Seen};
use crate::puzzle::grade::Grade;
use crate::puzzle::solve::{Backend, Solutions};
use crate::puzzle::sudoku::{Puzzle, Variants};
use crate::typeset::layout::PageBreaks;
use crate::typeset::spec::Symbols;

/// A resolved request for puzzles, which a book, pictures and a stream of text all start from.
pub(super) struct Job {
    pub settings: Settings,
    pub request: Request,
    pub list: SectionList,
    pub workers: Workers,
    /// The user's own puzzles. Without them, puzzles are generated.
    imported: Option<Vec<PlacedPuzzle>>,
    pub excluded: Seen,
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
    pub fn new(settings: &Settings, purpose: Purpose, monitor: &dyn Monitor) -> Result<Self> {
        let request = Request::new(settings, purpose)?;
        let Request { top, files, .. } = &request;
        let workers = files.host.workers(top.threads)?;
        let excluded = |is_spelled| excluded(top, files, is_spelled, &workers, monitor);
        let (mut list, imported, excluded) = if !top.from.is_empty() {
            let excluded = excluded(false)?;
            let import = Import { request: &request, excluded: &excluded, monitor };
            let inputs: Result<Vec<_>> = top.from.iter().map(|path| files.puzzles(path)).collect();
            let read = inputs.and_then(|inputs| workers.install(|| import.read(&inputs)));
            let (list, puzzles) = read.map_err(|error| error.about(Setting::From))?;
            (list, Some(puzzles), excluded)
        } else if top.skip_invalid == Some(true) {
            return Err(Error::request(message!("own-puzzles.skip-needs-file"))
                .about(Setting::SkipInvalid)
                .with_fix(Fix::set(Setting::SkipInvalid, false))
                .with_hint(message!("own-puzzles.name-the-file")));
        } else {
            let list = SectionList::requested(&request, monitor)?;
            let excluded = excluded(list.sections.iter().any(|it| matches!(it.symbols, Symbols::Word(_))))?;
            (list, None, excluded)
        };
        list.name_the_days()?;
        let job = Self { settings: settings.clone(), request, list, workers, imported, excluded };
        job.request.given_keys().warn_for_puzzles(&job.list, !job.inputs().is_empty(), monitor);
        Ok(job)
    }

    /// Returns the files that the job reads, which it must not overwrite.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let top = &self.list.top;
        let of_sections = self.list.sections.iter().flat_map(|section| section.layer.input_files());
        let mut inputs: Vec<PathBuf> = top.input_files().chain(of_sections).map(|(_, path)| path).collect();
        inputs.extend(top.template.iter().filter(|_| self.request.has_own_template).map(PathBuf::from));
        inputs
    }

    /// Returns the seed that the settings name. If they name none and there are puzzles to generate, it returns
    /// the `earlier` seed or a fresh one.
    pub fn seed(&self, earlier: Option<u64>) -> Option<u64> {
        match self.list.top.seed {
            None if self.imported.is_none() => {
                Some(earlier.unwrap_or_else(|| self.settings.files.host.fresh_seed().into()))
            }
            named => named,
        }
    }

    /// Returns the runs of puzzles to generate, of which there are none if the puzzles are the user's.
    pub fn runs(&self, breaks: &PageBreaks, monitor: &dyn Monitor) -> Result<Vec<PuzzleRun>> {
        if self.imported.is_some() { Ok(Vec::new()) } else { self.list.runs(breaks, monitor) }
    }

    /// Returns the runs for puzzles without a book, where each puzzle counts as a page.
    pub fn loose_runs(&self, monitor: &dyn Monitor) -> Result<Vec<PuzzleRun>> {
        self.runs(&PageBreaks::apart(vec![1; self.list.sections.len()]), monitor)
    }

    /// Like [`Self::counts`], but before there are runs. `per_page` has each section's number of puzzles a page.
    pub fn planned_counts(&self, per_page: &[usize]) -> Result<Vec<usize>> {
        if self.imported.is_some() { Ok(self.counts(&[])) } else { self.list.counts(per_page) }
    }

    /// Returns the number of puzzles in each section.
    pub fn counts(&self, runs: &[PuzzleRun]) -> Vec<usize> {
        let mut counts = vec![0; self.list.sections.len()];
        for run in runs {
            counts[run.section] += run.count;
        }
        for (section, _) in self.imported.iter().flatten() {
            counts[*section] += 1;
        }
        counts
    }

    pub fn batch<'a>(&'a self, context: RunContext<'a>, seen: Seen) -> Batch<'a> {
        let RunContext { seed, monitor, earlier, memory } = context;
        // A file's puzzles may come with no seed.
        let seed = seed.unwrap_or(0) ^ self.salt();
        Batch { seed, backend: Backend::fastest(), workers: &self.workers, monitor, seen, earlier, memory }
    }

    /// Returns what is mixed into the seed, so that a seed that is kept gives other puzzles for other dates,
    /// and for the volume after those that it excludes.
    fn salt(&self) -> u64 {
        let start = self.list.calendar.and_then(|calendar| calendar.days().next());
        start.map_or(0, |date| digest(date.to_string().bytes())) ^ self.excluded.fingerprint()
    }

    /// Generates or takes the puzzles. `prepare` gets each with its section on a worker thread, and `deliver`
    /// gets the results in order.
    pub fn run<T: Send>(
        &self,
        runs: &[PuzzleRun],
        context: RunContext,
        prepare: impl Fn(usize, Puzzle) -> T + Sync,
        deliver: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        if let Some(seed) = context.seed {
            context.monitor.seed(seed);
        }
        let Some(imported) = &self.imported else {
            let total = runs.iter().map(|run| run.count).sum();
            let prepare = |stream, puzzle| prepare(stream as usize, puzzle);
            return self.batch(context, self.excluded.clone()).run(requests(runs), total, prepare, deliver);
        };
        let prepare = |(section, puzzle): &PlacedPuzzle| prepare(*section, puzzle.clone());
        self.prepare_all(imported, context.monitor, prepare, deliver)
    }

    /// Returns whether the run's puzzles are chosen and ordered so that they get harder as the clues get fewer.
    pub fn climbs(&self, run: &PuzzleRun) -> bool {
        self.list.sections[run.section].order == Order::Climb && run.recipe.clues.are_planned()
    }

    /// Like [`Self::run`], but orders the runs that [climb](Self::climbs), for which every puzzle is held at
    /// once. `prepare` also gets the puzzle's grade, if that is known.
    pub fn run_climbing<T: Send>(
        &self,
        runs: &[PuzzleRun],
        context: RunContext,
        prepare: impl Fn(usize, Puzzle, Option<Grade>) -> T + Sync,
        deliver: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        if !runs.iter().any(|run| self.climbs(run)) {
            return self.run(runs, context, |section, puzzle| prepare(section, puzzle, None), deliver);
        }
        if let Some(seed) = context.seed {
            context.monitor.seed(seed);
        }
        let requests: Vec<PuzzleRequest> = requests(runs).collect();
        // Preparing the puzzles is one more phase.
        let phases = Phases::new(context.monitor, CLIMB_PHASES + 1, requests.len());
        let climbs = |stream| self.list.sections[stream as usize].order == Order::Climb;
        let mut batch = self.batch(RunContext { monitor: &phases, ..context }, self.excluded.clone());
        let placed: Vec<_> = requests.iter().zip(batch.climb(&requests, climbs, &phases)?).collect();
        phases.advance();
        let prepare = |(request, Graded { puzzle, grade }): &(&PuzzleRequest, Graded)| {
            prepare(request.stream as usize, puzzle.clone(), Some(*grade))
        };
        self.prepare_all(&placed, &phases, prepare, deliver)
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
}

impl<'a> RunContext<'a> {
    /// Returns a context without caches, for puzzles that are not kept.
    pub fn streaming(seed: Option<u64>, monitor: &'a dyn Monitor) -> Self {
        Self { seed, monitor, earlier: None, memory: None }
    }
}

/// Returns a request for each puzzle. Each section has its own stream of random numbers, so that a change to
/// one leaves the others' puzzles alone.
pub(super) fn requests(runs: &[PuzzleRun]) -> impl Iterator<Item = PuzzleRequest> {
    runs.chunk_by(|a, b| a.section == b.section).flat_map(|runs| {
        let stream = runs[0].section as u64;
        let recipes = runs.iter().flat_map(|run| std::iter::repeat_n(run.recipe, run.count));
        recipes.zip(0..).map(move |(recipe, index)| PuzzleRequest { recipe, stream, index })
    })
}

/// Reads the puzzles of earlier volumes, which `exclude` names. `is_spelled` says that the new puzzles spell a
/// word.
fn excluded(
    top: &Layer,
    files: &Files,
    is_spelled: bool,
    workers: &Workers,
    monitor: &dyn Monitor,
) -> Result<Seen> {
    let mut seen = Seen::new(!top.exclude.is_empty(), is_spelled);
    for path in &top.exclude {
        let outcome = files.puzzles(path).and_then(|input| exclude(&input, &mut seen, workers, monitor));
        outcome.map_err(|error| error.about(Setting::Exclude))?;
    }
    Ok(seen)
}

/// Adds the puzzles of one file to those that must not be generated again.
fn exclude(input: &Input, seen: &mut Seen, workers: &Workers, monitor: &dyn Monitor) -> Result<()> {
    let grids = puzzle_files::read(input, Variants::CLASSIC, monitor)?.readable(input)?;
    let tally = Tally::new(monitor, Task::Checking, grids.len());
    for block in blocks_of(&grids) {
        let grids: Vec<&Unsolved> = block.iter().map(|(_, grid)| grid).collect();
        let solved = workers.install(|| solve_each(&grids, monitor))?;
        let mut known = Vec::with_capacity(grids.len());
        for (grid, solutions) in grids.into_iter().zip(solved) {
            known.push(match solutions {
                Solutions::One(solution) => Ok(grid.solved(solution)),
                // This may be a variant's puzzle in a format that does not name the variant.
                _ => Err(&grid.givens),
            });
        }
        seen.exclude(&known, workers);
        tally.advance(block.len())?;
    }
    Ok(())
}
