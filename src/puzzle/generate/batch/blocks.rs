//! Groups requests into blocks of searches, each large enough to fill the SIMD lanes, and small enough that all
//! workers get some.

use std::collections::HashSet;

use crate::puzzle::generate::attempt::work::FIRST_BUDGET;
use crate::puzzle::generate::request::limits::MIN_CHEAP_CLUES;
use crate::puzzle::generate::request::recipe::{Clues, Recipe, Target};
use crate::puzzle::generate::search::run::PuzzleSearch;
use crate::puzzle::generate::strategies::walk;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Kind, Symmetry};

/// Once a recipe's first puzzle is found, the others are known to be possible. Their budget is multiplied by
/// this, so that one unlucky search does not fail a whole book.
const LATER_FACTOR: u64 = 40;
/// A walk to this many clues or fewer is long, so its budget is multiplied by `SCARCE_FACTOR`.
const SCARCE_CLUES: usize = 18;
const SCARCE_FACTOR: u64 = 4;
/// Digging to this many clues or fewer takes many attempts.
const SLOW_CLUES: usize = 23;
/// The total weight of the searches in a full block.
const FULL_BLOCK: usize = 256;
/// The number of slower searches in a block: one for each SIMD lane.
pub(super) const FEW_AT_ONCE: usize = 16;

/// A request for one puzzle. Its random numbers come from its `stream` and its `index` in that stream, so they do
/// not depend on the order of the work, or on where its section stands in the book.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PuzzleRequest {
    pub recipe: Recipe,
    pub section: usize,
    pub stream: u64,
    pub index: u64,
}

pub(super) struct Blocks<I> {
    requests: I,
    seed: u64,
    max_searches: usize,
    started: HashSet<Recipe>,
}

impl<I> Blocks<I> {
    pub fn new(requests: I, seed: u64, max_searches: usize) -> Self {
        Self { requests, seed, max_searches, started: HashSet::new() }
    }
}

impl<I: Iterator<Item = PuzzleRequest>> Iterator for Blocks<I> {
    type Item = Vec<PuzzleSearch>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut block: Vec<PuzzleSearch> = Vec::new();
        let mut filled = 0;
        while filled < FULL_BLOCK && block.len() < self.max_searches {
            let Some(PuzzleRequest { recipe, stream, index, .. }) = self.requests.next() else { break };
            let follows_its_like = block.last().is_some_and(|last| last.recipe == recipe);
            let is_first = !follows_its_like && self.started.insert(recipe);
            let budget = first_budget(&recipe) * if is_first { 1 } else { LATER_FACTOR };
            block.push(PuzzleSearch { recipe, seed: self.seed, stream, index, attempt: 0, budget });
            filled += weight(&recipe);
        }
        if block.is_empty() { None } else { Some(block) }
    }
}

/// Returns how much of a block one search fills. A search that may fail fills a whole block, so that its
/// failure is soon known.
fn weight(recipe: &Recipe) -> usize {
    if recipe.kind != Kind::CLASSIC || walk::applies_to(recipe) && !is_quick_to_reduce(recipe) {
        return FULL_BLOCK;
    }
    let is_easy = recipe.target == Target { level: Some(Level::Easy), ..Target::ANY };
    match recipe.clues {
        Clues::Usual if is_easy => FULL_BLOCK / FEW_AT_ONCE,
        _ if recipe.target != Target::ANY => FULL_BLOCK,
        Clues::Exactly(..=SLOW_CLUES) => FULL_BLOCK / FEW_AT_ONCE,
        _ => 1,
    }
}

/// Returns whether the walk to few clues is short. The first dig is then much of the cost, and is quicker when
/// several are made together.
fn is_quick_to_reduce(recipe: &Recipe) -> bool {
    recipe.chosen_symmetry() == Symmetry::None && recipe.fewest_clues() >= MIN_CHEAP_CLUES
}

/// Returns the budget for a recipe's first puzzle. It is larger if the search is known to succeed.
fn first_budget(recipe: &Recipe) -> u64 {
    if recipe.is_known_to_succeed() {
        FIRST_BUDGET * LATER_FACTOR
    } else if matches!(recipe.clues, Clues::Exactly(..=SCARCE_CLUES)) && walk::applies_to(recipe) {
        FIRST_BUDGET * SCARCE_FACTOR
    } else {
        FIRST_BUDGET
    }
}
