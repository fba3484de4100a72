//! Lessons: one technique or rule each, in a position of a puzzle of our own.
//!
//! A lesson's *subject* is what it teaches, and on which kind of grid. Its *example* is a step in a stored
//! position, and the *sequel* the digit that this step places or frees. A *witness* is a written digit that a
//! single leans on. The *ways* of a cage or a mark are all that its candidates leave to fill it.

mod diagram;
mod example;
mod finished;
mod positions;
mod reasoning;
mod subject;
mod ways;

pub(crate) use diagram::Diagram;
pub(crate) use finished::Lesson;
pub(crate) use subject::Subject;

#[cfg(test)]
mod tests;
