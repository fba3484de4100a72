//! Reports what a run wrote.

use std::fmt;
use std::path::PathBuf;

/// What a run wrote. `Display` gives it in a few lines for people, with advice on printing.
#[derive(Debug, Clone)]
pub struct Summary {
    pub(super) files: Vec<PathBuf>,
    pub(super) puzzles: usize,
    pub(super) seed: Option<u64>,
    pub(super) lines: Vec<String>,
}

impl Summary {
    /// Returns the files, the book first.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Returns the number of puzzles that the files hold.
    pub fn puzzles(&self) -> usize {
        self.puzzles
    }

    /// Returns the seed that gives these puzzles again, unless they came from a file that names none.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

pub(super) fn seed_note(seed: Option<u64>) -> String {
    match seed {
        Some(seed) => format!(", seed {seed}"),
        None => String::new(),
    }
}
