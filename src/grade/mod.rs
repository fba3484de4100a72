//! Solving as a person does: always the simplest technique that makes progress, and never a guess.
//!
//! The *marks* are a grid with its pencil marks. A *step* is one deduction from them: a pattern, and the
//! digit that it places or the candidates that it *strikes*. A digit's *places* are the cells of a house that
//! may take it. The *ladder* is the techniques in the order that they are tried, and each *rung* is one
//! search. To *climb* is to take steps for as long as the ladder has one, and the *ascent* says how far that
//! went.
//!
//! A step's *rating* is on Sudoku Explainer's scale, and a puzzle's is that of its hardest step. A *level* is
//! a band of ratings, and *effort* predicts the solving time. A *deadly* pattern is one whose two digits
//! could be swapped, and its *exits* are the cells with other candidates, which keep that from happening.

mod ascent;
mod effort;
mod fruitless;
mod grading;
mod marks;
mod open_cage;
mod proof;
mod scale;
mod step;
mod technique;
mod techniques;
mod unlocking;
mod wanted;

pub(crate) use ascent::{climb, steps_on_offer};
pub use grading::Grade;
pub(crate) use marks::Marks;
pub(crate) use proof::{Branch, Cases, Proof, Reason, Statement};
pub use scale::Level;
pub(crate) use scale::{Rating, RatingRange};
pub(crate) use step::{Deadly, Step};
pub(crate) use technique::{Technique, TechniqueSet};
pub(crate) use unlocking::{Unlocking, Way};
use wanted::Wanted;

#[cfg(test)]
pub(crate) mod tests;
