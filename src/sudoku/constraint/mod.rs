//! What marks ask of their cells, with a file for each family of rules.
//!
//! A family has one function, `narrow`. Given the candidates of a constraint's cells, it strikes some that
//! are in no way of filling them, and fails if it sees that there is none. Once each cell has one candidate
//! it is exact, so it is also the check of a solution. The solver, the grader and the generator all use it.

mod arrow;
mod distinct;
mod list;
mod pairs;
mod sandwich;

pub(crate) use distinct::narrow_to_sets;
pub(super) use list::constraints_of;
pub(crate) use list::{Constraint, Origin};
pub(crate) use pairs::Relation;
