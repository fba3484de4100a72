//! Guesses its way from a position to a solution, which shows that a change to a design can still be completed.

use super::doubt::{Clauses, Deducer, Position, Strength};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, DigitSet, Grid};

/// A position together with the means of deducing from it.
pub(crate) trait Deduction: Clone {
    /// Deduces all that it can. Returns `None` on a contradiction.
    fn settle(&mut self) -> Option<()>;
    /// Returns the doubt of a settled position, in tenths of a bit.
    fn doubt(&self) -> usize;
    fn undecided(&self) -> CellSet;
    /// Returns the solution, once no doubt is left.
    fn grid(&self) -> Grid;
    fn candidates(&self, cell: Cell) -> DigitSet;
    /// Returns an undecided cell with the fewest candidates.
    fn narrowest_cell(&self) -> Option<Cell>;
    fn assume(&mut self, candidate: Candidate);
    fn deny(&mut self, candidate: Candidate);
}

/// A position under any rules.
#[derive(Clone)]
pub(crate) struct RuledPosition<'a> {
    pub position: Position,
    pub deducer: &'a Deducer,
    pub clauses: Clauses<'a>,
}

impl Deduction for RuledPosition<'_> {
    fn settle(&mut self) -> Option<()> {
        self.deducer.settle(&mut self.position, self.clauses, Strength::Arranged)
    }

    fn doubt(&self) -> usize {
        self.position.doubt()
    }

    fn undecided(&self) -> CellSet {
        self.position.open_cells().collect()
    }

    fn grid(&self) -> Grid {
        self.position.grid()
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.candidates(cell)
    }

    fn narrowest_cell(&self) -> Option<Cell> {
        self.deducer.count(5 * self.position.open_cells().len());
        self.position.open_cells().min_by_key(|&cell| self.candidates(cell).len())
    }

    fn assume(&mut self, Candidate { cell, digit }: Candidate) {
        self.position.keep(cell, DigitSet::of(digit));
    }

    fn deny(&mut self, Candidate { cell, digit }: Candidate) {
        self.position.keep(cell, self.candidates(cell).without(digit));
    }
}

/// A search for the solutions of a position.
pub(crate) struct Guesser<'a> {
    /// A cell's digit in this grid is tried first, so that the solution found is close to it.
    pub guide: &'a Grid,
    pub guesses_left: usize,
    pub rng: &'a mut SeededRng,
}

impl Guesser<'_> {
    /// Adds solutions to `found` until it has `wanted`. Returns `false` if the guesses ran out before that.
    pub fn search(&mut self, position: &mut impl Deduction, wanted: usize, found: &mut Vec<Grid>) -> bool {
        while found.len() < wanted && position.settle().is_some() {
            let Some(cell) = position.narrowest_cell() else {
                found.push(position.grid());
                break;
            };
            let options = position.candidates(cell);
            let guided = self.guide[cell].filter(|&digit| options.contains(digit));
            let Some(digit) = guided.or_else(|| self.rng.digit(options)).filter(|_| self.guesses_left > 0)
            else {
                return false;
            };
            self.guesses_left -= 1;
            let mut guess = position.clone();
            guess.assume(Candidate { cell, digit });
            if !self.search(&mut guess, wanted, found) {
                return false;
            }
            position.deny(Candidate { cell, digit });
        }
        true
    }

    pub fn first(mut self, mut position: impl Deduction) -> Option<Grid> {
        let mut found = Vec::new();
        self.search(&mut position, 1, &mut found);
        found.pop()
    }
}
