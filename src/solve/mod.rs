//! None, one or many solutions.
//!
//! The solvers answer, they do not choose: nothing that leaves this module depends on the order in which
//! they search. That is why every back end leads to the same book.
//!
//! To *dig* is to take clues out of a puzzle while it keeps its one solution. A digger *lifts* a clue, a
//! back end *judges* whether the puzzle needs it, and the digger *settles* the clue on that [`Verdict`]:
//! it stays out, or goes back.

mod backend;
pub(crate) mod classic;
mod general;
mod removals;
mod solutions;

pub(crate) use backend::Backend;
pub(crate) use classic::check_vector_choice;
pub(crate) use general::{Search, second_solution, solve_within};
pub(crate) use removals::{Removals, Verdict};
pub(crate) use solutions::Solutions;

#[cfg(test)]
mod tests;
