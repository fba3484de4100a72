//! Which of the user's puzzles can be printed, and why the others cannot.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::solving::{clash_of, mismatch, solve_each};
use super::turned::turned_boxes;
use crate::base::{Error, Fix, Monitor, Result, Setting, Tally, Task};
use crate::formats::{self, Found, Unsolved};
use crate::generate::Seen;
use crate::input::Input;
use crate::settings::Layer;
use crate::solve::Solutions;
use crate::sudoku::{Grid, Puzzle, Rules};

const AMBIGUOUS: &str = "it has multiple solutions";

/// Checked between two reports of progress.
const MOST_AT_ONCE: usize = 2048;

type Verdict = std::result::Result<Puzzle, String>;

pub(super) struct Vetting<'a> {
    flags: &'a Layer,
    excluded: &'a Seen,
    /// Each with its place among the grids found.
    puzzles: Vec<(usize, Puzzle)>,
    /// Each with its line.
    faults: Vec<(usize, String)>,
    /// Of the puzzles so far, to tell a repeat.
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

    /// The puzzles in order, each with its place in `found`: all of them, or as many as `--count` asks for.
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
            // All the faults among so many are listed together.
            let end = found.len().min(next + wanted - self.puzzles.len());
            for block in found[next..end].chunks(MOST_AT_ONCE) {
                self.vet(input, next, block, monitor)?;
                next += block.len();
                tally.advance(block.len())?;
            }
        }
        self.faults.sort_by_key(|&(line, _)| line);
        if !self.faults.is_empty() && (!may_skip || self.puzzles.is_empty()) {
            return Err(self.refusal(input));
        }
        let name = &input.name;
        let usable = self.puzzles.len();
        if self.flags.count.is_some() && wanted > usable {
            return Err(Error::request(format!(
                "--count asks for {wanted} puzzles, and {name} has {usable} to use"
            ))
            .about(Setting::Count)
            .with_fix(Fix::unset(Setting::Count)));
        }
        if !self.faults.is_empty() {
            let skipped = self.faults.len();
            let list = formats::listed(input, &self.faults).join("\n  ");
            monitor
                .warn(format!("skipped {skipped} of the {} puzzles in {name}\n  {list}", skipped + usable));
        }
        if next < found.len() {
            monitor.warn(format!("--count leaves out the last {} puzzles of {name}", found.len() - next));
        }
        Ok(self.puzzles)
    }

    fn refusal(&self, input: &Input) -> Error {
        let error = |hint| formats::faults_error(input, &self.faults, hint).about(Setting::From);
        if !self.puzzles.is_empty() {
            error("mend the file").with_fix(Fix::set(Setting::SkipInvalid, true))
        } else if self.faults.iter().all(|(_, fault)| fault == AMBIGUOUS) {
            error("mend the file; a diagonal or windoku puzzle needs its --variant")
        } else {
            error("mend the file or the flags, since no puzzle is left to use")
        }
    }

    /// `first` is the block's place among the grids found.
    fn vet(&mut self, input: &Input, first: usize, block: &'a [Found], monitor: &dyn Monitor) -> Result<()> {
        let mut readable = Vec::new();
        for (index, Found { line, grid }) in (first..).zip(block) {
            match grid {
                Ok(grid) => readable.push((index, *line, grid)),
                Err(fault) => self.faults.push((*line, fault.clone())),
            }
        }
        let grids: Vec<&Unsolved> = readable.iter().map(|&(.., grid)| grid).collect();
        let solved = grids.par_iter().zip(solve_each(&grids, monitor)?);
        let verdicts: Vec<Verdict> = solved.map(|(grid, solutions)| self.judge(grid, solutions)).collect();
        for ((index, line, grid), verdict) in readable.into_iter().zip(verdicts) {
            match (verdict, self.lines.get(&(&grid.rules, &grid.givens))) {
                (_, Some(&earlier)) => {
                    self.faults.push((line, format!("it repeats the puzzle of {}", input.line_name(earlier))))
                }
                (Ok(puzzle), None) => {
                    self.lines.insert((&grid.rules, &grid.givens), line);
                    self.solutions.insert(puzzle.solution.clone());
                    self.puzzles.push((index, puzzle));
                }
                // The solution of an earlier puzzle is no puzzle, and no fault.
                (Err(_), None) if self.solutions.contains(&grid.givens) => {}
                (Err(fault), None) => self.faults.push((line, fault)),
            }
        }
        Ok(())
    }

    fn judge(&self, grid: &Unsolved, solutions: Solutions) -> Verdict {
        if let Some(fault) = mismatch(self.flags, grid) {
            return Err(fault);
        }
        let puzzle = match solutions {
            Solutions::One(solution) => grid.solved(solution),
            Solutions::None => {
                return Err(turned_boxes(grid)
                    .or_else(|| clash_of(grid))
                    .unwrap_or("it has no solution".into()));
            }
            Solutions::Many => return Err(turned_boxes(grid).unwrap_or(AMBIGUOUS.into())),
            Solutions::Undecided => return Err("the solver reached its bound without an answer".into()),
        };
        if puzzle.solution == puzzle.givens {
            Err("the grid is full, with nothing to solve".into())
        } else if self.excluded.contains(&puzzle) {
            Err("it is among those of --exclude".into())
        } else {
            Ok(puzzle)
        }
    }
}
