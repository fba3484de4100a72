//! Shows a progress bar for the running task, once the work has taken a noticeable time.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use sudokubook::Task;

/// Work that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
/// A shorter time than this is not mentioned beside the bar.
const MIN_TIME_SHOWN: Duration = Duration::from_secs(2);

pub struct Progress {
    start: Instant,
    bar: OnceLock<ProgressBar>,
    current: Mutex<Option<RunningTask>>,
}

#[derive(Clone, Copy)]
struct RunningTask {
    task: Task,
    done: usize,
    began: Instant,
    advanced: Instant,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new() -> Self {
        Self { start: Instant::now(), bar: OnceLock::new(), current: Mutex::new(None) }
    }

    pub fn bar(&self) -> Option<&ProgressBar> {
        self.bar.get()
    }

    pub fn show(&self, task: Task, done: usize, total: usize) {
        let now = Instant::now();
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        let mut running = match *current {
            Some(running) if running.task == task && running.done <= done => running,
            Some(before) => RunningTask { task, done, began: before.advanced, advanced: now, drawn: None },
            None => RunningTask { task, done, began: self.start, advanced: now, drawn: None },
        };
        if done > running.done {
            running.done = done;
            running.advanced = now;
        }
        if now - self.start >= BAR_DELAY && running.drawn.is_none_or(|drawn| now - drawn >= REDRAW_INTERVAL) {
            running.drawn = Some(now);
            let bar = self.bar.get_or_init(new_bar);
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            let time_note = time_note(running.advanced - running.began, now - running.advanced, done, total);
            bar.set_message(format!("{}{time_note}", unit_of(task)));
        }
        *current = Some(running);
    }
}

fn new_bar() -> ProgressBar {
    match ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}") {
        Ok(style) => ProgressBar::new(0).with_style(style.progress_chars("=> ")),
        Err(_) => ProgressBar::new(0),
    }
}

fn unit_of(task: Task) -> &'static str {
    match task {
        Task::Checking => "puzzles checked",
        Task::Puzzles => "puzzles",
        Task::Lessons => "lessons",
        Task::Pages => "pages set",
        Task::Encoding => "pages written",
        _ => "done",
    }
}

/// Returns the note on time beside the bar. The `done` items took `spent`, and none has finished for `waited`
/// since.
fn time_note(spent: Duration, waited: Duration, done: usize, total: usize) -> String {
    let left = match done {
        0 => Duration::ZERO,
        _ => spent.mul_f64(total.saturating_sub(done) as f64 / done as f64).saturating_sub(waited),
    };
    if left >= MIN_TIME_SHOWN {
        format!(", about {} left", HumanDuration(left))
    } else if waited >= MIN_TIME_SHOWN {
        format!(", searching for {}", HumanDuration(waited))
    } else {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_is_given_only_while_it_can_be_true() {
        let said = |spent, waited, done| {
            time_note(Duration::from_secs(spent), Duration::from_secs(waited), done, 100)
        };
        assert_eq!(said(10, 0, 50), ", about 10 seconds left");
        assert_eq!(said(10, 4, 50), ", about 6 seconds left");
        assert_eq!(said(10, 0, 99), "");
        assert_eq!(said(10, 12, 99), ", searching for 12 seconds");
        assert_eq!(said(0, 3, 0), ", searching for 3 seconds");
    }
}
