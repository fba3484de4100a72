//! Finds forcing chains, which assume that a candidate is true or false and follow what that forces.
//!
//! A *group* is a set of candidates of which exactly one is true: a cell's digits, or a digit's places in a
//! house. A *run* follows one assumption. A *static* run uses only the groups that had two candidates to
//! begin with. A *dynamic* one remembers what it has eliminated, so that any group can come down to one. A
//! proof's *length* is the number of statements behind its conclusion, summed over its branches, and its
//! rating grows with that.

mod graph;
mod patterns;
mod rules;
mod run;
mod search;

pub(super) use search::find;
