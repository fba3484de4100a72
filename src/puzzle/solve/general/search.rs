//! Searches a grid of any shape by depth-first backtracking.
//!
//! A sparse grid can hide a contradiction in one corner while a plain search guesses for ever in another.
//! So each dead end adds weight to the cells that caused it, guesses go to heavy cells first, and the
//! search starts again from the top, with what it has learned, after ever more guesses.

use super::blame::Blame;
use super::node::SearchNode;
use super::propagation::{DeadEnd, Propagator};
use crate::puzzle::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Shape};

const GUESSES_BEFORE_RESTART: u32 = 200;
/// After this many guesses, each candidate is probed at a restart. With only houses, the search also switches to
/// slower but stronger propagation.
const THOROUGH_AFTER: u32 = 3_000;

/// Picks the candidate to try first.
type Choose<'a> = &'a mut dyn FnMut(Cell, DigitSet) -> Option<Digit>;

/// How a descent ended.
enum Ending {
    Exhausted,
    Satisfied,
    OutOfGuesses,
}

pub(crate) struct Search<'a> {
    shape: &'a Shape,
    propagator: Propagator<'a>,
    /// How often each cell has been to blame for a dead end, with old blame fading.
    weights: Vec<u32>,
    /// Once a search among cages or marks has started again, this chooses the guesses in place of the weights.
    blame: Option<Blame>,
    max_guesses: u32,
    guesses: u32,
}

impl<'a> Search<'a> {
    /// Creates a search that gives up on any one grid after `max_guesses`.
    pub fn new(shape: &'a Shape, max_guesses: u32) -> Self {
        let weights = vec![1; shape.extent().pow(2)];
        Self { shape, propagator: Propagator::new(shape), weights, blame: None, max_guesses, guesses: 0 }
    }

    /// Returns the number of guesses spent on the last grid.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// Returns `wanted` different solutions, or fewer if there are no more. Returns `None` if the guesses run
    /// out.
    pub fn find(&mut self, start: SearchNode, wanted: usize) -> Option<Vec<Grid>> {
        self.find_choosing(start, wanted, &mut |_, digits| digits.first())
    }

    /// Like [`Self::find`], but `choose` picks the candidate to try first.
    pub fn find_choosing(
        &mut self,
        mut start: SearchNode,
        wanted: usize,
        choose: Choose,
    ) -> Option<Vec<Grid>> {
        let mut found = Vec::new();
        let mut enough = |grid: Grid| {
            if !found.contains(&grid) {
                found.push(grid);
            }
            found.len() >= wanted
        };
        self.guesses = 0;
        self.propagator.is_thorough = false;
        self.blame = None;
        for weight in &mut self.weights {
            *weight = weight.div_ceil(2);
        }
        let mut before_restart = GUESSES_BEFORE_RESTART;
        loop {
            let limit = self.max_guesses.min(self.guesses.saturating_add(before_restart));
            match self.descend(start.clone(), limit, choose, &mut enough) {
                Ending::Exhausted | Ending::Satisfied => return Some(found),
                Ending::OutOfGuesses if limit == self.max_guesses => return None,
                Ending::OutOfGuesses => before_restart = before_restart.saturating_mul(2),
            }
            if self.shape.has_only_houses() {
                self.propagator.is_thorough = self.guesses >= THOROUGH_AFTER;
            } else {
                self.blame.get_or_insert_with(|| Blame::new(self.shape));
            }
            if self.guesses >= THOROUGH_AFTER && self.probe(&mut start).is_err() {
                return Some(found);
            }
        }
    }

    /// Strikes each candidate that leads straight to a contradiction.
    fn probe(&self, node: &mut SearchNode) -> Result<(), DeadEnd> {
        self.propagator.propagate(node)?;
        for cell in node.open.iter() {
            for digit in node.of(cell).iter() {
                let options = node.of(cell);
                let mut trial = node.clone();
                trial.narrow(self.shape, cell, options & DigitSet::of(digit));
                if self.propagator.propagate(&mut trial).is_err() {
                    node.narrow(self.shape, cell, options.without(digit));
                    self.propagator.propagate(node)?;
                }
            }
        }
        Ok(())
    }

    /// Fills an empty grid, with `choose` picking among each cell's candidates. Returns `None` if the guesses
    /// run out.
    pub fn fill(&mut self, choose: Choose) -> Option<Grid> {
        self.fill_from(SearchNode::from_candidates(self.shape, |_| self.shape.digits()), choose)
    }

    /// Keeps the grid's digits in the `kept` cells, and fills the rest afresh.
    pub fn refill(&mut self, grid: &Grid, kept: CellSet, choose: Choose) -> Option<Grid> {
        self.fill_from(SearchNode::from_clues(self.shape, grid, kept), choose)
    }

    fn fill_from(&mut self, start: SearchNode, choose: Choose) -> Option<Grid> {
        let mut full = None;
        self.guesses = 0;
        self.descend(start, self.max_guesses, choose, &mut |grid| full.replace(grid).is_none());
        full
    }

    /// Searches below a node, until `enough` returns true for a solution or the guesses reach `limit`.
    fn descend(
        &mut self,
        mut node: SearchNode,
        limit: u32,
        choose: Choose,
        enough: &mut dyn FnMut(Grid) -> bool,
    ) -> Ending {
        loop {
            if let Err(dead_end) = self.propagator.propagate(&mut node) {
                let culprits = self.propagator.culprits(&dead_end);
                match &mut self.blame {
                    Some(blame) => blame.add(culprits),
                    None => culprits.iter().for_each(|cell| self.weights[cell.index()] += 1),
                }
                return Ending::Exhausted;
            }
            let guess = match &self.blame {
                Some(blame) => blame.best_guess(self.shape, &node),
                None => self.most_constrained(&node).map(|cell| (cell, None)),
            };
            let Some((cell, digit)) = guess else {
                return if enough(node.grid(self.shape)) { Ending::Satisfied } else { Ending::Exhausted };
            };
            if self.guesses >= limit {
                return Ending::OutOfGuesses;
            }
            self.guesses += 1;
            let options = node.of(cell);
            let Some(digit) = digit.or_else(|| choose(cell, options)) else { return Ending::Exhausted };
            let mut guess = node.clone();
            guess.narrow(self.shape, cell, DigitSet::of(digit));
            match self.descend(guess, limit, choose, enough) {
                Ending::Exhausted => node.narrow(self.shape, cell, options.without(digit)),
                ended => return ended,
            }
        }
    }

    /// Returns the open cell with the fewest candidates for its weight.
    fn most_constrained(&self, node: &SearchNode) -> Option<Cell> {
        let mut best = None;
        // The best ratio of squared count to weight is kept as a fraction, which starts at infinity.
        let mut fewest = 1;
        let mut heaviest = 0;
        for cell in node.open.iter() {
            let count = node.of(cell).len() as u64;
            let weight = u64::from(self.weights[cell.index()]);
            if count * count * heaviest < fewest * weight {
                best = Some(cell);
                fewest = count * count;
                heaviest = weight;
            }
        }
        best
    }
}
