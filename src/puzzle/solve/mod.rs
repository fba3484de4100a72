//! Finds whether a grid has no solution, one or many, and whether a puzzle needs a clue.
//!
//! No result that leaves this module depends on the order in which a solver searches. That is why every back
//! end leads to the same book.
//!
//! To *dig* is to take clues out of a puzzle while it keeps its one solution. The generator removes a clue
//! through [`Removals`], a back end tests whether the puzzle needs it, and the generator then leaves it out
//! or puts it back, according to that [`Verdict`].

mod answers;
mod backend;
pub(crate) mod classic;
mod general;

pub(crate) use answers::{Removals, Solutions, Verdict};
pub(crate) use backend::Backend;
pub(crate) use classic::check_vector_choice;
pub(crate) use general::{Search, second_solution, solve_within};

#[cfg(test)]
mod tests;
