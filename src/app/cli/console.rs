//! Writes progress, warnings, errors and the summary to standard error, and handles Ctrl-C.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anstream::AutoStream;
use signal_hook::consts::{SIGINT, SIGTERM};
use sudokubook::{Diagnostic, Monitor, Task};

use super::progress::Progress;

/// ANSI's numbers for the colours.
const RED: u8 = 31;
const YELLOW: u8 = 33;
/// By the shell's convention, a signal's exit code is its number plus this.
const SIGNALLED: u8 = 128;

/// Spells out the control characters in a message, such as those of a file's name, which a terminal would obey.
pub fn printable(message: impl Display) -> String {
    let mut text = String::new();
    for character in message.to_string().chars() {
        if character.is_control() && character != '\n' {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}

pub struct Console {
    is_quiet: bool,
    /// Whether to print the seed at once, because the command has no closing summary.
    announces_seed: bool,
    is_terminal: bool,
    progress: Progress,
    /// The number of the signal that asked for a stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl Console {
    pub fn new(is_quiet: bool, announces_seed: bool) -> Self {
        // The library catches these crates' panics on a damaged font or workbook, and reports them as errors.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let file = panic.location().map_or("", |location| location.file());
            if !["allsorts", "calamine"].iter().any(|name| file.contains(name)) {
                report_panic(panic);
            }
        }));
        // With this signal caught, passing a limit on file size is a failed write like any other.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
        let is_terminal = io::stderr().is_terminal();
        Self { is_quiet, announces_seed, is_terminal, progress: Progress::new(), signal: Arc::default() }
    }

    fn without_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.progress.bar() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Prints a line to standard error. A failure is ignored, since there is nowhere to report it.
    fn say(&self, line: impl Display) {
        self.without_bar(|| writeln!(io::stderr(), "{}", printable(line)).ok());
    }

    fn labelled(&self, label: &str, ansi_color: u8, message: impl Display) {
        if self.is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) {
            // A Windows console shows escape codes as text, unless it is asked to obey them.
            let mut terminal = AutoStream::always(io::stderr());
            let message = printable(message);
            self.without_bar(|| writeln!(terminal, "\x1b[1;{ansi_color}m{label}:\x1b[0m {message}").ok());
        } else {
            self.say(format_args!("{label}: {message}"));
        }
    }

    pub fn error(&self, message: &dyn Display) {
        self.labelled("error", RED, message);
    }

    pub fn summary(&self, summary: &dyn Display) {
        self.finish();
        if !self.is_quiet {
            self.say(summary);
        }
    }

    pub fn finish(&self) {
        if let Some(bar) = self.progress.bar() {
            bar.finish_and_clear();
        }
    }

    /// Returns a writer to standard output that does not garble the progress bar.
    pub fn output(&self) -> impl Write + '_ {
        Output(self)
    }

    pub fn signal_exit_code(&self) -> Option<u8> {
        match self.signal.load(Ordering::Relaxed) {
            0 => None,
            signal => Some(SIGNALLED + signal as u8),
        }
    }
}

impl Monitor for Console {
    fn working(&self, task: Task, done: usize, total: usize) {
        if self.is_terminal && !self.is_quiet {
            self.progress.show(task, done, total);
        }
    }

    fn seed(&self, seed: u64) {
        if self.announces_seed && !self.is_quiet {
            self.say(format_args!("seed {seed}"));
        }
    }

    fn warning(&self, message: &Diagnostic) {
        if !self.is_quiet {
            self.labelled("warning", YELLOW, message);
        }
    }

    /// Starts to catch signals. Before this there was nothing to clean up, so a signal could simply end the
    /// process.
    fn writing(&self) {
        #[cfg(unix)]
        let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let signals = [SIGINT, SIGTERM];
        for signal in signals {
            signal_hook::flag::register_usize(signal, self.signal.clone(), signal as usize).ok();
        }
    }

    fn should_stop(&self) -> bool {
        self.signal_exit_code().is_some()
    }
}

struct Output<'a>(&'a Console);

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let write =
            || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()).map(|()| bytes.len());
        if self.0.progress.bar().is_some() && io::stdout().is_terminal() {
            self.0.without_bar(write)
        } else {
            write()
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
