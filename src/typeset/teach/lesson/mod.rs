//! Builds lessons. Each teaches one technique or rule, in a position from a puzzle of our own.
//!
//! A lesson's *subject* is what it teaches, and on which kind of grid. Its *example* is a step in a stored
//! position, and the *follow-up* is the digit that this step places or frees. A *witness* is a written digit that a
//! single relies on. The *ways* of a cage or a mark are all the ways to fill it from its candidates.

mod diagram;
mod example;
mod finished;
mod positions;
mod reasoning;
mod subject;

pub(crate) use diagram::Diagram;
pub(crate) use finished::Lesson;
pub(crate) use subject::Subject;

#[cfg(test)]
mod tests;
