//! Puts the grader's steps into words, as explanations, hints and lessons.
//!
//! The *narrator* names cells, houses and digits in the reader's language. A *walkthrough* explains every step.

mod arithmetic;
mod explain;
mod hint;
mod lesson;
mod narrator;
mod proof;
mod several_sums;
mod variant_steps;

pub(crate) use explain::walkthrough;
pub(crate) use hint::{Hint, hint};
pub(crate) use lesson::{Diagram, Lesson, Subject};

#[cfg(test)]
mod tests;
