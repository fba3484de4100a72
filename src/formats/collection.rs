//! What a file turned out to hold.

use std::collections::BTreeMap;

use super::symbols::is_plausible;
use serde::{Deserialize, Serialize};

use crate::base::{Error, Result};
use crate::input::{Input, KeptFile};
use crate::sudoku::{Grid, Puzzle, Rules};

pub(super) const MOST_FAULTS: usize = 100_000;
/// In one message.
const MOST_FAULTS_LISTED: usize = 1000;

/// A grid as a file gives it, which may have any number of solutions.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Unsolved {
    pub rules: Rules,
    pub givens: Grid,
}

impl Unsolved {
    /// Whether it could be a puzzle. One with cages or marks needs no givens.
    pub(super) fn is_plausible(&self) -> bool {
        !self.rules.cages.is_empty() || !self.rules.marks.is_empty() || is_plausible(&self.givens)
    }

    pub fn solved(&self, solution: Grid) -> Puzzle {
        Puzzle { rules: self.rules.clone(), givens: self.givens.clone(), solution }
    }
}

/// What a file holds at a line: a grid, or the reason why what looks like one cannot be read.
#[derive(Debug, Clone)]
pub(crate) struct Found {
    pub line: usize,
    pub grid: std::result::Result<Unsolved, String>,
}

#[derive(Debug)]
pub(crate) struct Collection {
    pub found: Vec<Found>,
    /// If the file is a record: its settings, and how `found` divides into sections.
    pub record: Option<Record>,
}

/// What a reader gathers as it goes.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub found: Vec<Found>,
    /// Each with its line.
    pub warnings: Vec<(usize, String)>,
    faults: usize,
}

impl Findings {
    pub fn add(&mut self, line: usize, grid: std::result::Result<Unsolved, String>) {
        self.faults += usize::from(grid.is_err());
        self.found.push(Found { line, grid });
    }

    pub fn are_all_readable(&self) -> bool {
        self.faults == 0 && !self.found.is_empty()
    }

    /// Whether there are so many faults that reading on would only cost time and memory.
    pub fn is_swamped(&self) -> bool {
        self.faults > MOST_FAULTS
    }
}

/// Keys and values, as a template would have them.
pub(crate) type Written = BTreeMap<String, serde_json::Value>;

#[derive(Debug)]
pub(crate) struct Record {
    pub settings: Written,
    /// Each section's settings, and its number of puzzles.
    pub sections: Vec<(Written, usize)>,
    pub files: Vec<KeptFile>,
    /// One for each puzzle.
    pub notes: Vec<Note>,
}

/// What a record says of a puzzle besides its grids.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Note {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
}

/// One error for all the faulty lines of a file.
pub(crate) fn faults_error(input: &Input, faults: &[(usize, String)], hint: &str) -> Error {
    if let [(line, fault)] = faults {
        return Error::request(fault).at(input.place(*line)).with_hint(hint);
    }
    let mut error = Error::request(format!("{} puzzles in {} cannot be used", faults.len(), input.name));
    for line in listed(input, faults) {
        error = error.with_detail(line);
    }
    error.with_hint(hint)
}

/// A line of a message for each fault, up to a limit.
pub(crate) fn listed(input: &Input, faults: &[(usize, String)]) -> Vec<String> {
    let shown = &faults[..faults.len().min(MOST_FAULTS_LISTED)];
    let mut lines: Vec<String> =
        shown.iter().map(|(line, fault)| format!("{}: {fault}", input.line_name(*line))).collect();
    if faults.len() > shown.len() {
        lines.push(format!("and {} more", faults.len() - shown.len()));
    }
    lines
}

impl Collection {
    /// The grids with their lines, unless any cannot be read.
    pub fn readable(self, input: &Input) -> Result<Vec<(usize, Unsolved)>> {
        let mut grids = Vec::with_capacity(self.found.len());
        let mut faults = Vec::new();
        for Found { line, grid } in self.found {
            match grid {
                Ok(grid) => grids.push((line, grid)),
                Err(fault) => faults.push((line, fault)),
            }
        }
        if faults.is_empty() {
            Ok(grids)
        } else {
            Err(faults_error(input, &faults, "mend or remove each such line"))
        }
    }
}
