//! What the readers gather as they go, and the limits at which they give up.

use super::conditions::Conditions;
use super::symbols::{extends, has_clash};
use super::{Found, Reading, Unsolved, listed};
use crate::error::{Error, Result};
use crate::input::Input;
use crate::monitor::{Monitor, go_on};
use crate::sudoku::Grid;

/// A file over twice this long must show a puzzle within so many bytes.
pub(super) const MAX_PREFACE: usize = 512 << 10;
/// Beyond so many faults, a file must have a grid for every ten of them.
const MAX_FAULTS: usize = 2000;
/// A solution that is out of order is looked for among so many of the latest puzzles.
const MAX_LOOK_BACK: usize = 1024;

const WHAT_IS_READ: &str = "give a puzzle a line (81 cells, with . or 0 for empty), or a row a line";

pub(super) struct Findings<'a> {
    pub input: &'a Input,
    monitor: &'a dyn Monitor,
    pub found: Vec<Found>,
    /// The puzzles in comments, which count only if the file has no other.
    pub commented: Vec<Found>,
    pub warnings: Vec<(usize, String)>,
    faults: usize,
    /// Whether the file has shown that it is one of puzzles.
    is_trusted: bool,
    /// The index in `found` of the puzzle that a list of solutions would answer next.
    next_unanswered: usize,
}

impl<'a> Findings<'a> {
    pub fn new(input: &'a Input, monitor: &'a dyn Monitor) -> Self {
        let (found, commented, warnings) = (Vec::new(), Vec::new(), Vec::new());
        Self { input, monitor, found, commented, warnings, faults: 0, is_trusted: false, next_unanswered: 0 }
    }

    /// Returns empty findings for a part of the same file, which the caller sifts before adding any.
    pub fn scratch(&self) -> Self {
        Self { is_trusted: true, ..Self::new(self.input, self.monitor) }
    }

    pub fn add(&mut self, line: usize, grid: Reading<Unsolved>) {
        self.faults += usize::from(grid.is_err());
        self.found.push(Found { line, grid });
    }

    /// Adds a grid that the file gives without rules of its own, unless it solves an earlier puzzle.
    pub fn add_grid(&mut self, line: usize, grid: Reading<Grid>, conditions: &Conditions) {
        if !grid.as_ref().is_ok_and(|grid| self.take_solution(grid)) {
            self.add(line, grid.and_then(|grid| conditions.apply(grid)));
        }
    }

    pub fn warn(&mut self, line: usize, warning: impl Into<String>) {
        self.warnings.push((line, warning.into()));
    }

    /// Says whether the grid is the solution of an earlier puzzle.
    pub fn take_solution(&mut self, grid: &Grid) -> bool {
        // The first test is quick, and nearly always enough.
        if grid.cells()[..4].contains(&None) || !grid.is_full() {
            return false;
        }
        let latest = (0..self.found.len()).rev().take(MAX_LOOK_BACK);
        let mut tried = (self.next_unanswered..self.found.len()).take(1).chain(latest);
        let answered = tried.find(|&index| self.found[index].grid.as_ref().is_ok_and(|it| solves(grid, it)));
        self.next_unanswered = answered.map_or(self.next_unanswered, |index| index + 1);
        answered.is_some()
    }

    /// Gives up if the user has asked for a stop, or if the file is plainly something else. Readers call this
    /// regularly, with the number of bytes that they have read.
    pub fn check(&mut self, bytes_read: usize) -> Result<()> {
        let grids = self.found.len().saturating_sub(self.faults);
        if self.faults > MAX_FAULTS && self.faults > 10 * grids {
            return Err(self.something_else(format!("more than {MAX_FAULTS} of its lines cannot be read")));
        } else if !self.is_trusted && bytes_read > MAX_PREFACE && self.input.text.len() > 2 * MAX_PREFACE {
            // A table of other numbers may give grids by chance, but their digits clash.
            let mut grids = self.found.iter().chain(&self.commented).flat_map(|found| &found.grid);
            if !grids.any(|grid| !grid.rules.regions.is_empty() || !has_clash(&grid.givens)) {
                let detail = "its first 512 kB holds no puzzle, so the rest was not read";
                return Err(self.something_else(detail.into()));
            }
            self.is_trusted = true;
        }
        go_on(self.monitor)
    }

    fn something_else(&self, detail: String) -> Error {
        let reason = format!("{} does not seem to be a file of puzzles", self.input.name);
        let mut error = Error::request(reason).with_detail(detail);
        if let Some((line, fault)) = self.found.iter().find_map(|it| Some((it.line, it.grid.as_ref().err()?)))
        {
            error = error.with_detail(format!("{}: {fault}", self.input.line_name(line)));
        }
        error.with_hint(format!("check that it is the right file, and {WHAT_IS_READ}"))
    }

    /// Gives the warnings, and returns what was found.
    pub fn finish(mut self) -> Result<Vec<Found>> {
        if self.found.is_empty() {
            self.found = std::mem::take(&mut self.commented);
        }
        for found in &self.commented {
            self.warnings.push((found.line, "the puzzle in this comment is left out".into()));
        }
        for found in &self.found {
            let about = found.grid.as_ref().ok().and_then(|grid| grid.about.as_ref());
            if let Some(about) = about.filter(|about| !about.drawings.is_empty()) {
                let kinds = about.drawings.join(", ");
                let warning =
                    format!("these drawings are left out, with any rule that they stand for: {kinds}");
                self.warnings.push((found.line, warning));
            }
        }
        self.warnings.sort_by_key(|&(line, _)| line);
        for warning in listed(self.input, &self.warnings) {
            self.monitor.warning(&format!("{}, {warning}", self.input.name));
        }
        if self.found.is_empty() {
            return Err(
                Error::request(format!("found no puzzle in {}", self.input.name)).with_hint(WHAT_IS_READ)
            );
        }
        Ok(self.found)
    }
}

fn solves(full: &Grid, puzzle: &Unsolved) -> bool {
    // Nearly any grid agrees with a puzzle that has next to no givens, so there the rules must be tried.
    let has_enough_givens = || puzzle.givens.clue_count() + 1 >= full.side();
    let has_own_rules = !puzzle.rules.cages.is_empty() || !puzzle.rules.marks.is_empty();
    extends(full, &puzzle.givens)
        && *full != puzzle.givens
        && (has_enough_givens() || has_own_rules && puzzle.is_solved_by(full))
}
