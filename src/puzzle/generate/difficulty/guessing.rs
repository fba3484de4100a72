//! Guesses its way from a position to a solution, which shows that a change to a design can still be completed.

use super::doubt::{Clauses, Deducer, Position, Strength};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{DigitSet, Grid};

/// A search for the solutions of a position.
pub(crate) struct Guesser<'a> {
    pub deducer: &'a Deducer,
    pub clauses: Clauses<'a>,
    /// A cell's digit in this grid is tried first, so that the solution found is close to it.
    pub guide: &'a Grid,
    pub guesses_left: usize,
    pub rng: &'a mut SeededRng,
}

impl Guesser<'_> {
    /// Adds solutions to `found` until it has `wanted`. Returns `false` if the guesses ran out before that.
    pub fn search(&mut self, mut position: Position, wanted: usize, found: &mut Vec<Grid>) -> bool {
        while found.len() < wanted
            && self.deducer.settle(&mut position, self.clauses, Strength::Arranged).is_some()
        {
            let Some(cell) = position.open_cells().min_by_key(|&cell| position.candidates(cell).len()) else {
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
            self.deducer.count(5 * position.open_cells().len());
            let mut guess = position.clone();
            guess.keep(cell, DigitSet::of(digit));
            if !self.search(guess, wanted, found) {
                return false;
            }
            position.keep(cell, options.without(digit));
        }
        true
    }

    pub fn first(mut self, position: Position) -> Option<Grid> {
        let mut found = Vec::new();
        self.search(position, 1, &mut found);
        found.pop()
    }
}
