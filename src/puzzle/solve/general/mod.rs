//! Solves grids of any size and variant, with one search at a time.

mod blame;
mod matching;
mod node;
mod propagation;
mod questions;
mod search;
mod sums;

pub(super) use node::SearchNode;
pub(super) use questions::{MAX_SOLVE_GUESSES, solve, test_clues};
pub(crate) use questions::{second_solution, solve_within};
pub(crate) use search::Search;
