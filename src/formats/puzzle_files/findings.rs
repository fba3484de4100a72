//! Gathers what the readers find, and sets the limits at which they give up.

use super::collection::fault_detail;
use super::conditions::Conditions;
use super::symbols::{extends, has_clash};
use super::{About, Found, Reading, Unsolved, limit_faults};
use crate::base::{Argument, Diagnostic, Error, Message, Monitor, Result, check_cancelled, message};
use crate::formats::input::Input;
use crate::puzzle::sudoku::Grid;

/// A file over twice this long must show a puzzle within this many bytes.
pub(super) const MAX_PREFACE: usize = 512 << 10;
/// Beyond this many faults, a file must have a grid for every ten of them.
const MAX_FAULTS: usize = 2000;
/// A solution that is out of order is looked for among this many of the latest puzzles.
const MAX_LOOK_BACK: usize = 1024;

pub(super) struct Findings<'a> {
    pub input: &'a Input,
    monitor: &'a dyn Monitor,
    pub found: Vec<Found>,
    /// The puzzles in comments, which count only if the file has no other.
    pub commented: Vec<Found>,
    pub warnings: Vec<(usize, Message)>,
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

    pub fn warn(&mut self, line: usize, warning: Message) {
        self.warnings.push((line, warning));
    }

    /// Says whether the grid is the solution of an earlier puzzle.
    pub fn take_solution(&mut self, grid: &Grid) -> bool {
        // The first test is quick, and nearly always enough.
        if !grid.topology().is_overlapping() && grid.cells()[..4].contains(&None) || !grid.is_full() {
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
            return Err(self.something_else(message!("puzzle-file.too-many-faults", max = MAX_FAULTS)));
        } else if !self.is_trusted && bytes_read > MAX_PREFACE && self.input.text.len() > 2 * MAX_PREFACE {
            // A table of other numbers may give grids by chance, but their digits clash.
            let mut grids = self.found.iter().chain(&self.commented).flat_map(|found| &found.grid);
            if !grids.any(|grid| !grid.rules.regions.is_empty() || !has_clash(&grid.givens)) {
                let detail = message!("puzzle-file.long-preface", kilobytes = MAX_PREFACE >> 10);
                return Err(self.something_else(detail));
            }
            self.is_trusted = true;
        }
        check_cancelled(self.monitor)
    }

    fn something_else(&self, detail: Message) -> Error {
        let reason = message!("puzzle-file.something-else", file = &self.input.name);
        let mut error = Error::request(reason).with_detail(detail);
        if let Some((line, fault)) = self.found.iter().find_map(|it| Some((it.line, it.grid.as_ref().err()?)))
        {
            error = error.with_detail(fault_detail(self.input, line, fault));
        }
        error.with_hint(message!("puzzle-file.check-the-file", advice = message!("puzzle-file.what-is-read")))
    }

    /// Passes the warnings to the monitor, and returns what was found.
    pub fn finish(mut self) -> Result<Vec<Found>> {
        if self.found.is_empty() {
            self.found = std::mem::take(&mut self.commented);
        }
        for found in &self.commented {
            self.warnings.push((found.line, message!("puzzle-file.in-comment")));
        }
        for found in &self.found {
            let about = found.grid.as_ref().ok().and_then(|grid| grid.about.as_ref());
            if let Some(about) = about.filter(|about| !about.drawings.is_empty()) {
                let kinds = Argument::list(about.drawings.iter().map(|&kind| match kind {
                    About::CELL_COLOUR => message!("fpuzzles.cell-colour"),
                    key => Message::verbatim(key),
                }));
                let warning = message!("fpuzzles.drawings-left-out", kinds);
                self.warnings.push((found.line, warning));
            }
        }
        self.warnings.sort_by_key(|&(line, _)| line);
        let (listed, count) = limit_faults(&self.warnings);
        for (line, warning) in listed {
            self.monitor.warn(Diagnostic::new(warning).at(self.input.place(*line)));
        }
        if count > 0 {
            self.monitor.warn(message!("puzzle-file.more-warnings", file = &self.input.name, count));
        }
        if self.found.is_empty() {
            return Err(Error::request(message!("puzzle-file.no-puzzle", file = &self.input.name))
                .with_hint(message!("puzzle-file.what-is-read")));
        }
        Ok(self.found)
    }
}

fn solves(full: &Grid, puzzle: &Unsolved) -> bool {
    // Nearly any grid agrees with a puzzle that has next to no givens, so there the rules must be tried.
    let has_enough_givens = || puzzle.givens.clue_count() + 1 >= full.extent();
    let has_own_rules = !puzzle.rules.cages.is_empty() || !puzzle.rules.marks.is_empty();
    extends(full, &puzzle.givens)
        && *full != puzzle.givens
        && (has_enough_givens() || has_own_rules && puzzle.is_solved_by(full))
}
