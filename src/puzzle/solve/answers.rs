//! Defines what the solvers return, and the trait through which they test a puzzle's clues.

use crate::puzzle::sudoku::{Cell, CellSet, Grid, Shape};

/// Whether a puzzle keeps its one solution without a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Redundant,
    Needed,
    Undecided,
}

/// A puzzle with one solution, whose clues are removed on trial one at a time.
pub(crate) trait Removals {
    fn shape(&self) -> &Shape;
    fn solution(&self) -> &Grid;
    fn clues(&self) -> CellSet;
    /// Takes the next clue to be tested out of `clues`, and returns its cell.
    fn remove_next(&mut self) -> Option<Cell>;
    /// Receives the verdict on the clue that was last removed, and the guesses that the general solver spent
    /// on it.
    fn record_verdict(&mut self, verdict: Verdict, guesses: u32);
}

/// How many solutions a grid has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Grid),
    Many,
    /// The search reached its limit on guesses.
    Undecided,
}
