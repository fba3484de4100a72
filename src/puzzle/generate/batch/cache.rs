//! Keeps the results of finished searches and replacements.

use std::collections::HashMap;

use crate::puzzle::generate::search::replacement::{Graded, Replacement};
use crate::puzzle::generate::search::run::PuzzleSearch;
use crate::puzzle::sudoku::Puzzle;

/// How a search ended.
#[derive(Clone)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Outcome {
    /// The puzzle, or `None` if the budget ran out.
    pub puzzle: Option<Puzzle>,
    /// The state from which the search continues if the puzzle is a repeat.
    pub rest: PuzzleSearch,
}

/// A cache of finished searches, so that a change to a book's look does not repeat them. A search depends only
/// on its own state, so a cached outcome is the same as a fresh one.
#[derive(Default)]
pub(crate) struct SearchCache {
    pub(super) outcomes: HashMap<PuzzleSearch, Outcome>,
    pub(super) replacements: HashMap<Replacement, Graded>,
}
