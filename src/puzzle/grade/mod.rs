//! Grades puzzles by solving them as a person does: always with the simplest technique that makes progress,
//! and never with a guess.
//!
//! [`Candidates`] is a grid with its pencil marks. A [`Step`] is one deduction from them: a pattern, and the
//! digit that it places or the candidates that it *strikes*, which means eliminates. A digit's *places* are
//! the cells of a house that may take it. The *ladder* lists the techniques in the order in which they are
//! tried, and each *rung* is one search. [`solve_stepwise`] applies steps for as long as the ladder finds one.
//!
//! A step's *rating* is on Sudoku Explainer's scale, and a puzzle's is that of its hardest step. A *level* is
//! a range of ratings, and *effort* predicts the solving time. A *deadly* pattern is one whose two digits
//! could be swapped, which would give a second solution. Its *exits* are the cells with other candidates,
//! which prevent that.

mod candidates;
mod effort;
mod failed_searches;
mod grading;
mod hints;
mod open_cage;
mod open_rule;
mod proof;
mod step;
mod stepwise;
mod technique;
mod techniques;
mod unlocking;
mod working;

pub(crate) use candidates::Candidates;
pub use grading::Grade;
pub(crate) use hints::Unlocking;
pub(crate) use open_rule::OpenRule;
pub(crate) use proof::{Branch, Cases, Proof, Reason, Statement};
use step::Wanted;
pub(crate) use step::{Step, UniquenessType};
pub(crate) use stepwise::{available_steps, solve_stepwise};
pub(crate) use technique::{Technique, TechniqueSet};
pub(crate) use working::{Combination, Group, Obstacle, SumLimits, Working};

pub use super::scale::Level;
pub(crate) use super::scale::{Rating, RatingRange};

#[cfg(test)]
pub(crate) mod tests;
