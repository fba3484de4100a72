//! What the stages of one attempt share.

use super::draft::{Depth, Dig, Draft};
use super::rng::SeededRng;
use super::work::{self, Heartbeat};
use crate::generate::request::recipe::Recipe;
use crate::solve::Backend;
use crate::sudoku::{CellSet, Symmetry};

pub(crate) struct AttemptContext<'a> {
    pub recipe: &'a Recipe,
    pub symmetry: Symmetry,
    pub backend: Backend,
    pub rng: SeededRng,
    pub budget: &'a mut u64,
    pub heartbeat: &'a Heartbeat<'a>,
}

impl AttemptContext<'_> {
    /// Counts work done, and says whether there may be more.
    pub fn spend(&mut self, work: u64) -> bool {
        *self.budget = self.budget.saturating_sub(work);
        self.heartbeat.count(work);
        *self.budget > 0 && !self.heartbeat.is_halted()
    }

    /// Counts the work of a finished dig, and says whether there may be more.
    pub fn spend_on(&mut self, dig: &Dig) -> bool {
        self.spend(work::of_digging(&dig.draft.shape, dig.guesses))
    }

    pub fn dig(&mut self, draft: Draft, depth: Depth, last: CellSet) -> Dig {
        Dig::new(draft, self.symmetry, depth, last, &mut self.rng)
    }

    /// One dig, carried on until no orbit can be spared. Its work is not yet counted.
    pub fn dig_to_minimal(&mut self, draft: Draft) -> Dig {
        let mut dig = self.dig(draft, Depth::Minimal, CellSet::EMPTY);
        self.backend.judge(std::slice::from_mut(&mut dig));
        dig
    }
}
