//! Orders puzzles so that they get harder through a book, and through each week of a dated series.
//!
//! Every puzzle is first found as if order did not matter, so a climb is never why a request is refused. It is
//! then replaced by one of the level that its place calls for, and then by one of the right effort.

mod efforts;
mod levels;
mod progression;
mod run;
mod substitute;
mod weeks;

pub(crate) use run::PHASES;
pub(crate) use weeks::Day;

#[cfg(test)]
mod tests;
