//! Puzzles that get harder as their clues get fewer.
//!
//! Every puzzle is first found as if order did not matter, so a climb is never why a request is refused.
//! It is then traded for one of the level that its place calls for, and then for one of the effort.

mod efforts;
mod levels;
mod progression;
mod run;
mod weeks;

pub(crate) use run::PHASES;
pub(crate) use weeks::Day;

#[cfg(test)]
mod tests;
