//! How a caller watches and stops long work.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::error::{Diagnostic, Error, Result};

/// A part of the work that can take long.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Solving and checking the puzzles of a file. Counted in puzzles.
    Checking,
    /// Making, solving or grading puzzles.
    Puzzles,
    /// Preparing the lessons.
    Lessons,
    /// Typesetting pages.
    Pages,
    /// Turning pages into a file. Counted in pages.
    Encoding,
}

/// Hears of progress and warnings, and can stop the work. Every method does nothing by default, and
/// `()` is a monitor that keeps them all.
pub trait Monitor: Sync {
    /// Reports that `done` of a task's `total` are finished. It may be called more than once for the same count,
    /// and from several threads.
    fn working(&self, _task: Task, _done: usize, _total: usize) {}

    /// Reports the seed in use, as soon as it is known.
    fn seed(&self, _seed: u64) {}

    /// Reports something that the user should know, which does not stop the work.
    fn warning(&self, _warning: &Diagnostic) {}

    /// Reports that temporary files are about to exist. From here on, stop through [`Self::should_stop`] rather than
    /// by ending the process, so that they are removed.
    fn writing(&self) {}

    /// Returns whether to stop, and is called often. `true` ends the work with [`ErrorKind::Stopped`](crate::ErrorKind::Stopped) and
    /// leaves no file behind.
    fn should_stop(&self) -> bool {
        false
    }
}

impl Monitor for () {}

impl dyn Monitor + '_ {
    /// Passes on a warning, which may be a bare message.
    pub(crate) fn warn(&self, warning: impl Into<Diagnostic>) {
        self.warning(&warning.into());
    }
}

/// Keeps the warnings of an attempt back until it is known to count.
pub(crate) struct HeldWarnings<'a> {
    monitor: &'a dyn Monitor,
    warnings: Mutex<Vec<Diagnostic>>,
}

impl<'a> HeldWarnings<'a> {
    pub fn of(monitor: &'a dyn Monitor) -> Self {
        Self { monitor, warnings: Mutex::default() }
    }

    pub fn pass_on(self) {
        for warning in self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner) {
            self.monitor.warning(&warning);
        }
    }
}

impl Monitor for HeldWarnings<'_> {
    fn warning(&self, warning: &Diagnostic) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(warning.clone());
    }

    fn should_stop(&self) -> bool {
        self.monitor.should_stop()
    }
}

/// Hides the progress and warnings of a side task, which can still be cancelled.
pub(crate) struct OnlyStops<'a>(pub &'a dyn Monitor);

impl Monitor for OnlyStops<'_> {
    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }
}

/// Ends the work if the monitor asks for that.
pub(crate) fn check_cancelled(monitor: &dyn Monitor) -> Result<()> {
    if monitor.should_stop() { Err(Error::stopped()) } else { Ok(()) }
}

/// Counts a task's progress for a monitor, from any thread.
pub(crate) struct Tally<'a> {
    monitor: &'a dyn Monitor,
    task: Task,
    /// The count is locked while it is reported, so that the count never goes back.
    done: Mutex<usize>,
    total: usize,
}

impl<'a> Tally<'a> {
    pub fn new(monitor: &'a dyn Monitor, task: Task, total: usize) -> Self {
        Self { monitor, task, done: Mutex::new(0), total }
    }

    /// Reports that so many more are done, and ends the work if the monitor asks for that.
    pub fn advance(&self, more: usize) -> Result<()> {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += more;
        self.monitor.working(self.task, *done, self.total);
        check_cancelled(self.monitor)
    }
}

/// Shows several passes over the same puzzles as one count, of which each pass has an equal part.
pub(crate) struct Phases<'a> {
    monitor: &'a dyn Monitor,
    phases: usize,
    puzzles: usize,
    phase: AtomicUsize,
    /// The highest count that has been reported, since a phase may start again.
    done: AtomicUsize,
}

impl<'a> Phases<'a> {
    pub fn new(monitor: &'a dyn Monitor, phases: usize, puzzles: usize) -> Self {
        Self { monitor, phases, puzzles, phase: AtomicUsize::new(0), done: AtomicUsize::new(0) }
    }

    pub fn advance(&self) {
        self.phase.fetch_add(1, Ordering::Relaxed);
    }
}

impl Monitor for Phases<'_> {
    fn working(&self, task: Task, done: usize, total: usize) {
        let of_this_phase = (done as u64 * self.puzzles as u64 / total.max(1) as u64) as usize;
        let done = (self.phase.load(Ordering::Relaxed) * self.puzzles + of_this_phase) / self.phases;
        self.monitor.working(task, self.done.fetch_max(done, Ordering::Relaxed).max(done), self.puzzles);
    }

    fn warning(&self, warning: &Diagnostic) {
        self.monitor.warning(warning);
    }

    fn should_stop(&self) -> bool {
        self.monitor.should_stop()
    }
}
