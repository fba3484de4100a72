//! Tracks how far a batch has come, and whether it is cancelled.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::base::{Error, Monitor, Result, Task};
use crate::puzzle::generate::attempt::work::Heartbeat;

/// Waking the calling thread costs about as much as making a quick puzzle. So only a batch up to this size
/// reports every puzzle, and a larger one reports in a fixed number of steps. Slow searches also report as they
/// work.
const SMALL_BATCH: usize = 1_000;
const STEPS_OF_A_LARGE_BATCH: usize = 200;

/// A batch's progress. Any thread may count, but only the calling thread reports, so the count never goes
/// backwards.
pub(super) struct Progress<'a> {
    monitor: &'a dyn Monitor,
    total: usize,
    done: AtomicUsize,
    halt: AtomicBool,
}

impl<'a> Progress<'a> {
    pub fn new(monitor: &'a dyn Monitor, total: usize) -> Self {
        Self { monitor, total, done: AtomicUsize::new(0), halt: AtomicBool::new(false) }
    }

    pub fn heartbeat<'b>(&'b self, on_beat: &'b dyn Fn()) -> Heartbeat<'b> {
        Heartbeat::new(on_beat, &self.halt)
    }

    /// Counts the puzzle with this index in its stream as done.
    pub fn count_puzzle(&self, index: u64, heartbeat: &Heartbeat) {
        self.count_quietly();
        if self.total <= SMALL_BATCH || index.is_multiple_of((self.total / STEPS_OF_A_LARGE_BATCH) as u64) {
            heartbeat.beat();
        }
    }

    /// Counts a puzzle as done, without causing a report.
    pub fn count_quietly(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }

    /// Reports the count to the monitor, and halts the work if the monitor asks for that.
    pub fn report(&self) {
        self.monitor.working(Task::Puzzles, self.done.load(Ordering::Relaxed), self.total);
        if self.monitor.should_stop() {
            self.halt();
        }
    }

    pub fn halt(&self) {
        self.halt.store(true, Ordering::Relaxed);
    }

    /// Fails if the work is halted, or if the monitor asks for a stop.
    pub fn check_cancelled(&self) -> Result<()> {
        if self.halt.load(Ordering::Relaxed) || self.monitor.should_stop() {
            return Err(Error::stopped());
        }
        Ok(())
    }
}
