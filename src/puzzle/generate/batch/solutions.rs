//! Keeps a puzzle from sharing its solution with an excluded puzzle, or with another puzzle on a grid that has
//! few solutions: a 4x4 has 288.
//!
//! It is not known how many solutions a recipe can reach, so they are used in *rounds*. A round lasts until a
//! long search finds no solution that the round has not used. In the next round, each may be used once more.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::puzzle::generate::request::recipe::Recipe;
use crate::puzzle::sudoku::{Grid, Kind, Variant};

/// Classic grids with a longer side have so many solutions that none comes twice.
const MAX_TRACKED_SIDE: usize = 6;
const MIN_SIDE: usize = 4;
const SOLUTIONS_OF_4X4: usize = 288;
/// A child's sheet prints this solution as its example, so it is used last in a round.
const SHOWN_SOLUTION: &str = "2143432112343412";
/// The number of tries for each solution in use. The last unused one is then missed about once in a million
/// times.
const TRIES_PER_USED: usize = 30;
/// The number of tries in later rounds, which need only keep equal solutions apart.
const LATER_TRIES: usize = 8;
/// Where each try is slow, the tries end once they have taken this much work: in the first round, and in later ones.
const MAX_WORK: u64 = 60_000;
const MAX_LATER_WORK: u64 = 15_000;
/// The work of crafting is not taken from a search's budget, so its tries in later rounds are few from the start.
const LATER_CRAFTED_TRIES: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SolutionId {
    side: usize,
    digest: u64,
    is_shown: bool,
}

impl SolutionId {
    pub fn of(solution: &Grid, side: usize) -> Self {
        let mut hasher = DefaultHasher::new();
        solution.hash(&mut hasher);
        let is_shown = side == MIN_SIDE && solution.to_string() == SHOWN_SOLUTION;
        Self { side, digest: hasher.finish(), is_shown }
    }
}

/// Returns whether two puzzles of this kind can have the same solution by chance.
pub(super) fn has_few_solutions(kind: Kind) -> bool {
    kind.side() <= MAX_TRACKED_SIDE || kind.variant() != Variant::Classic
}

#[derive(Clone, Default)]
pub(super) struct UsedSolutions {
    uses: HashMap<SolutionId, usize>,
    /// The number of different solutions in use, by the grid's side.
    different: HashMap<usize, usize>,
    /// Each recipe's current round, counted from 0.
    rounds: HashMap<Recipe, usize>,
}

impl UsedSolutions {
    pub fn is_unused(&self, solution: Option<SolutionId>) -> bool {
        solution.is_none_or(|id| !self.uses.contains_key(&id) && !self.is_held_back(id))
    }

    /// Returns whether the solution may be used in the current round of this recipe.
    pub fn is_allowed(&self, solution: Option<SolutionId>, recipe: &Recipe) -> bool {
        let uses = |id| self.uses.get(&id).copied().unwrap_or(usize::from(self.is_held_back(id)));
        solution.is_none_or(|id| uses(id) <= self.round(recipe))
    }

    fn is_held_back(&self, id: SolutionId) -> bool {
        id.is_shown && self.different.get(&id.side).copied().unwrap_or(0) + 1 < SOLUTIONS_OF_4X4
    }

    /// Returns how many puzzles to reject before the round is taken to be over, once those so far have taken `work`.
    pub fn max_tries(&self, recipe: &Recipe, work: u64) -> usize {
        let side = recipe.kind.side();
        let used = self.different.get(&side).copied().unwrap_or(0);
        let are_all_used = side == MIN_SIDE && used >= SOLUTIONS_OF_4X4;
        match self.round(recipe) {
            0 if are_all_used || work > MAX_WORK => LATER_TRIES,
            0 => TRIES_PER_USED * (used + 1),
            _ if work > MAX_LATER_WORK => 0,
            _ if recipe.is_worth_crafting() && side > MIN_SIDE => LATER_CRAFTED_TRIES,
            _ => LATER_TRIES,
        }
    }

    pub fn add(&mut self, solution: Option<SolutionId>) {
        let Some(id) = solution else { return };
        let uses = self.uses.entry(id).or_default();
        *uses += 1;
        *self.different.entry(id.side).or_default() += usize::from(*uses == 1);
    }

    pub fn end_round(&mut self, recipe: &Recipe) {
        *self.rounds.entry(*recipe).or_default() += 1;
    }

    fn round(&self, recipe: &Recipe) -> usize {
        self.rounds.get(recipe).copied().unwrap_or(0)
    }
}
