//! Checks which of the user's puzzles can be printed, and reports why the others cannot.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::solving::{describe_clash, describe_mismatch, solve_each};
use super::turned::describe_turned_boxes;
use crate::app::settings::Layer;
use crate::base::{Diagnostic, Error, Fix, Message, Monitor, Result, Setting, Tally, Task, message};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{self, Found, Unsolved};
use crate::puzzle::generate::Seen;
use crate::puzzle::solve::Solutions;
use crate::puzzle::sudoku::{Grid, Puzzle, Rules};

/// The number of puzzles that are checked between two reports of progress.
const BLOCK_SIZE: usize = 2048;

type Verdict = std::result::Result<Puzzle, Message>;

/// The state of the check of one file.
pub(super) struct Vetting<'a> {
    flags: &'a Layer,
    excluded: &'a Seen,
    /// The usable puzzles, each with its index among the grids found.
    puzzles: Vec<(usize, Puzzle)>,
    /// The faults, each with its line.
    faults: Vec<(usize, Message)>,
    /// The line of each usable puzzle so far, by which a repeat is recognised.
    lines: HashMap<(&'a Rules, &'a Grid), usize>,
    solutions: HashSet<Grid>,
}

impl<'a> Vetting<'a> {
    pub fn new(flags: &'a Layer, excluded: &'a Seen) -> Self {
        Self {
            flags,
            excluded,
            puzzles: Vec::new(),
            faults: Vec::new(),
            lines: HashMap::new(),
            solutions: HashSet::new(),
        }
    }

    /// Returns the usable puzzles in order, each with its index in `found`. It stops at the number that `--count`
    /// asks for. A fault is an error, unless `may_skip` makes it a warning.
    pub fn usable(
        mut self,
        input: &Input,
        found: &'a [Found],
        may_skip: bool,
        monitor: &dyn Monitor,
    ) -> Result<Vec<(usize, Puzzle)>> {
        let wanted = self.flags.count.unwrap_or(found.len());
        let tally = Tally::new(monitor, Task::Checking, found.len());
        let mut next = 0;
        while next < found.len() && self.puzzles.len() < wanted && (may_skip || self.faults.is_empty()) {
            // All the puzzles that are still needed are checked, so that their faults are listed together.
            let end = found.len().min(next + wanted - self.puzzles.len());
            for block in found[next..end].chunks(BLOCK_SIZE) {
                self.check_block(input, next, block, monitor)?;
                next += block.len();
                tally.advance(block.len())?;
            }
        }
        self.faults.sort_by_key(|&(line, _)| line);
        if !self.faults.is_empty() && (!may_skip || self.puzzles.is_empty()) {
            return Err(self.faults_error(input));
        }
        let file = &input.name;
        let usable = self.puzzles.len();
        if self.flags.count.is_some() && wanted > usable {
            return Err(Error::request(message!("vetting.too-few", wanted, file, usable))
                .about(Setting::Count)
                .with_fix(Fix::unset(Setting::Count)));
        }
        if !self.faults.is_empty() {
            let count = self.faults.len();
            let warning = Diagnostic::new(message!("vetting.skipped", count, total = count + usable, file));
            let details = puzzle_files::fault_details(input, &self.faults);
            monitor.warn(details.fold(warning, Diagnostic::with_detail).about(Setting::From));
        }
        if next < found.len() {
            let warning = message!("vetting.left-out", count = found.len() - next, file);
            monitor.warn(Diagnostic::new(warning).about(Setting::Count));
        }
        Ok(self.puzzles)
    }

    /// Returns the error that lists the faults, with the hint that suits them.
    fn faults_error(&self, input: &Input) -> Error {
        let error = |hint| puzzle_files::faults_error(input, &self.faults, hint).about(Setting::From);
        if !self.puzzles.is_empty() {
            error(message!("vetting.mend")).with_fix(Fix::set(Setting::SkipInvalid, true))
        } else if self.faults.iter().all(|(_, fault)| *fault == message!("vetting.many-solutions")) {
            error(message!("vetting.mend-or-name-variant"))
        } else {
            error(message!("vetting.none-left"))
        }
    }

    /// Sorts a block of grids into puzzles and faults. `first` is the index of its first grid in the file.
    fn check_block(
        &mut self,
        input: &Input,
        first: usize,
        block: &'a [Found],
        monitor: &dyn Monitor,
    ) -> Result<()> {
        let mut readable = Vec::new();
        for (index, Found { line, grid }) in (first..).zip(block) {
            match grid {
                Ok(grid) => readable.push((index, *line, grid)),
                Err(fault) => self.faults.push((*line, fault.clone())),
            }
        }
        let grids: Vec<&Unsolved> = readable.iter().map(|&(.., grid)| grid).collect();
        let solved = grids.par_iter().zip(solve_each(&grids, monitor)?);
        let verdicts: Vec<Verdict> =
            solved.map(|(grid, solutions)| self.check_grid(grid, solutions)).collect();
        for ((index, line, grid), verdict) in readable.into_iter().zip(verdicts) {
            match (verdict, self.lines.get(&(&grid.rules, &grid.givens))) {
                (_, Some(&earlier)) => {
                    self.faults.push((line, message!("vetting.repeat", place = input.line_name(earlier))))
                }
                (Ok(puzzle), None) => {
                    self.lines.insert((&grid.rules, &grid.givens), line);
                    self.solutions.insert(puzzle.solution.clone());
                    self.puzzles.push((index, puzzle));
                }
                // A grid that is the solution of an earlier puzzle is skipped silently.
                (Err(_), None) if self.solutions.contains(&grid.givens) => {}
                (Err(fault), None) => self.faults.push((line, fault)),
            }
        }
        Ok(())
    }

    fn check_grid(&self, grid: &Unsolved, solutions: Solutions) -> Verdict {
        if let Some(fault) = describe_mismatch(self.flags, grid) {
            return Err(fault);
        }
        let puzzle = match solutions {
            Solutions::One(solution) => grid.solved(solution),
            Solutions::None => {
                return Err(describe_turned_boxes(grid)
                    .or_else(|| describe_clash(grid))
                    .unwrap_or_else(|| message!("vetting.no-solution")));
            }
            Solutions::Many => {
                return Err(describe_turned_boxes(grid).unwrap_or_else(|| message!("vetting.many-solutions")));
            }
            Solutions::Undecided => return Err(message!("vetting.undecided")),
        };
        if puzzle.solution == puzzle.givens {
            Err(message!("vetting.full"))
        } else if self.excluded.contains(&puzzle) {
            Err(message!("vetting.excluded"))
        } else {
            Ok(puzzle)
        }
    }
}
