//! Holds the state that the stages of one attempt share.

use super::draft::{Depth, Dig, Draft};
use super::rng::SeededRng;
use super::work::{self, Heartbeat};
use crate::puzzle::generate::request::recipe::Recipe;
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{CellSet, Symmetry};

pub(crate) struct AttemptContext<'a> {
    pub recipe: &'a Recipe,
    pub symmetry: Symmetry,
    pub backend: Backend,
    pub rng: SeededRng,
    /// The work that the search has left.
    pub budget: &'a mut u64,
    pub heartbeat: &'a Heartbeat<'a>,
}

impl AttemptContext<'_> {
    /// Takes `work` from the budget. Returns `false` once the budget is used up or the search is cancelled.
    pub fn spend(&mut self, work: u64) -> bool {
        *self.budget = self.budget.saturating_sub(work);
        self.heartbeat.count(work);
        *self.budget > 0 && !self.heartbeat.is_halted()
    }

    /// Takes the work of a finished dig from the budget, like [`Self::spend`].
    pub fn spend_on(&mut self, dig: &Dig) -> bool {
        self.spend(work::of_digging(&dig.draft.shape, dig.guesses))
    }

    pub fn dig(&mut self, draft: Draft, depth: Depth, last: CellSet) -> Dig {
        Dig::new(draft, self.symmetry, depth, last, &mut self.rng)
    }

    /// Digs until no orbit can be removed. The caller must count the work.
    pub fn dig_to_minimal(&mut self, draft: Draft) -> Dig {
        let mut dig = self.dig(draft, Depth::Minimal, CellSet::EMPTY);
        self.backend.test_clues(std::slice::from_mut(&mut dig));
        dig
    }
}
