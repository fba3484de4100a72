//! Implements the rules of marks, with a file for each family of rules.
//!
//! A rule has one main function, `narrow`. Given the candidates of a mark's cells, it removes some that no
//! valid filling uses, and fails if it sees that there is no valid filling. It is exact once each cell has one
//! candidate, so it also checks a solution. The solver, the grader and the generator all use it.

pub(super) mod arrow;
pub(super) mod between;
mod cache;
pub(super) mod distinct;
pub(super) mod listed;
mod pairs;
pub(super) mod palindrome;
pub(super) mod sandwich;
pub(super) mod skyscrapers;
pub(super) mod sums;
mod terms;
pub(super) mod x_sum;

pub(super) use cache::narrow_cached;
pub(crate) use distinct::narrow_to_sets;
pub(crate) use pairs::{Partners, Relation};
pub(crate) use terms::{Fit, MAX_CELLS, Rule, Surroundings, Terms, Trail, WholeRule};
