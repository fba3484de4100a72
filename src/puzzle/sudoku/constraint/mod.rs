//! Implements the rules of marks, with a file for each family of rules.
//!
//! A family has one function, `narrow`. Given the candidates of a constraint's cells, it removes some that no
//! valid filling uses, and fails if it sees that there is no valid filling. It is exact once each cell has one
//! candidate, so it also checks a solution. The solver, the grader and the generator all use it.

mod arrow;
mod distinct;
mod list;
mod pairs;
mod sandwich;

pub(crate) use distinct::narrow_to_sets;
pub(super) use list::constraints_of;
pub(crate) use list::{Constraint, Origin};
pub(crate) use pairs::Relation;
