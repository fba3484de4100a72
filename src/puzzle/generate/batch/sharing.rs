//! Lets a caller that has no threads spread the search over workers of its own.
//!
//! The work cannot wait for such a worker. So it runs until it needs results that it does not have, lists them as
//! errands, and stops. Once they are done it runs again from its start, and gets one step further.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cache::SearchCache;
use super::errand::{Errand, Findings, Work};
use crate::base::{Diagnostic, Error, Monitor, Result, Task};
use crate::puzzle::generate::search::replacement::Graded;
use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::Puzzle;

/// Fewer puzzles than this are graded sooner than a worker is started.
const MIN_GRADING_ERRANDS: usize = 32;

/// A search that is handed out as [`Errand`]s, to workers that share no memory with the caller, such as a web
/// page's. It gives the same puzzles as any other. Its clones are all the same search.
///
/// ```
/// use sudokubook::{Pass, Plan, Puzzles, Settings, SharedSearch};
///
/// let settings = Settings::new().set("count", 8)?.set("clues", "40,30")?.set("seed", 1)?;
/// let search = SharedSearch::default();
/// let plan = Plan::new(&settings.clone().sharing(&search), &())?;
/// let puzzles = loop {
///     match search.pass(1, &(), |monitor| Puzzles::new(&plan, monitor))? {
///         Pass::Finished(puzzles) => break puzzles,
///         Pass::Waiting { errands, .. } => errands.into_iter().for_each(|it| search.add(it.run())),
///     }
/// };
/// assert!(puzzles.iter().eq(Puzzles::new(&Plan::new(&settings, &())?, &())?.iter()));
/// # Ok::<(), sudokubook::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct SharedSearch(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    cache: SearchCache,
    grades: HashMap<Puzzle, Grade>,
    /// The seed for settings that name none, which must be the same in every pass.
    fresh_seed: Option<u32>,
    /// The smallest step that the running pass hands out. Outside a pass nothing is handed out.
    min_step: Option<usize>,
    errands: Vec<Errand>,
    progress: Option<(usize, usize)>,
}

/// How far one [`SharedSearch::pass`] has come.
#[derive(Debug)]
pub enum Pass<T> {
    /// The work is done.
    Finished(T),
    /// The work needs another pass, once these errands' findings are added.
    Waiting {
        /// The errands, with those for the book's first puzzles first.
        errands: Vec<Errand>,
        /// The `done` and `total` that [`Task::Puzzles`] will have reached by then, if it counts these errands.
        progress: Option<(usize, usize)>,
    },
}

impl SharedSearch {
    /// Runs `work` until it is finished or needs errands to be done. The work must use settings that are
    /// [sharing](crate::Settings::sharing) this search, and must bear being run again.
    ///
    /// A step that has fewer than `min_step` puzzles left to search for is done in place. A value above 1 saves
    /// passes where they cost more than the errands.
    pub fn pass<T>(
        &self,
        min_step: usize,
        monitor: &dyn Monitor,
        work: impl FnOnce(&dyn Monitor) -> Result<T>,
    ) -> Result<Pass<T>> {
        self.state().min_step = Some(min_step);
        let outcome = work(&PassMonitor { monitor, search: self });
        let mut state = self.state();
        state.min_step = None;
        let (errands, progress) = (std::mem::take(&mut state.errands), state.progress.take());
        if errands.is_empty() { outcome.map(Pass::Finished) } else { Ok(Pass::Waiting { errands, progress }) }
    }

    /// Takes in the result of an errand. They may come in any order.
    pub fn add(&self, findings: Findings) {
        let mut state = self.state();
        state.cache.outcomes.extend(findings.outcomes);
        state.cache.replacements.extend(findings.replacements);
        state.grades.extend(findings.grades.into_iter().map(|Graded { puzzle, grade }| (puzzle, grade)));
    }

    /// Forgets all that was found, so that the search can serve other work.
    pub fn clear(&self) {
        *self.state() = State::default();
    }

    /// Returns the seed that `draw` gave the first time.
    pub(crate) fn fresh_seed(&self, draw: impl FnOnce() -> u32) -> u32 {
        *self.state().fresh_seed.get_or_insert_with(draw)
    }

    /// Returns the puzzle's grade, which is worked out only once.
    pub(crate) fn grade(&self, puzzle: &Puzzle) -> Grade {
        let known = self.state().grades.get(puzzle).copied();
        known.unwrap_or_else(|| {
            let grade = puzzle.grade();
            self.state().grades.insert(puzzle.clone(), grade);
            grade
        })
    }

    /// Ends the pass with an errand for each of these puzzles that has no grade yet, if there are enough of them.
    pub(crate) fn hand_out_grading<'a>(&self, puzzles: impl Iterator<Item = &'a Puzzle>) -> Result<()> {
        let ungraded = Vec::from_iter(puzzles.filter(|puzzle| !self.state().grades.contains_key(puzzle)));
        if ungraded.len() < MIN_GRADING_ERRANDS || !self.hands_out(ungraded.len()) {
            return Ok(());
        }
        Err(self.hand_out(ungraded.into_iter().cloned().map(Work::Grade)))
    }

    /// Returns whether a step with this many puzzles is to be handed out.
    pub(super) fn hands_out(&self, puzzles: usize) -> bool {
        puzzles > 0 && self.state().min_step.is_some_and(|min_step| puzzles >= min_step)
    }

    /// Lists errands, and returns the error that ends the pass.
    pub(super) fn hand_out(&self, work: impl IntoIterator<Item = Work>) -> Error {
        self.state().errands.extend(work.into_iter().map(Errand));
        Error::stopped()
    }

    /// Returns whether the running pass has listed errands, and so cannot finish.
    pub(super) fn is_waiting(&self) -> bool {
        !self.state().errands.is_empty()
    }

    pub(super) fn with_cache<T>(&self, work: impl FnOnce(&mut SearchCache) -> T) -> T {
        work(&mut self.state().cache)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for SharedSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSearch").finish_non_exhaustive()
    }
}

/// Holds the count back once a pass has errands, since the count then includes work that is yet to be done.
struct PassMonitor<'a> {
    monitor: &'a dyn Monitor,
    search: &'a SharedSearch,
}

impl Monitor for PassMonitor<'_> {
    fn working(&self, task: Task, done: usize, total: usize) {
        if self.search.is_waiting() {
            self.search.state().progress = Some((done, total));
        } else {
            self.monitor.working(task, done, total);
        }
    }

    fn seed(&self, seed: u64) {
        self.monitor.seed(seed);
    }

    fn warning(&self, warning: &Diagnostic) {
        self.monitor.warning(warning);
    }

    fn writing(&self) {
        self.monitor.writing();
    }

    fn should_stop(&self) -> bool {
        self.monitor.should_stop()
    }
}
