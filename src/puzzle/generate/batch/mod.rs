//! Runs many searches in parallel, reports their progress, caches them, and delivers the puzzles in order and
//! without repeats.

mod blocks;
mod canonical;
mod finder;
mod progress;
mod queue;
mod replacements;
mod run;
mod seen;
mod solutions;

pub(crate) use blocks::PuzzleRequest;
pub(crate) use finder::SearchCache;
pub(super) use replacements::{Proposal, ReplacementJob};
pub(crate) use run::Batch;
pub(crate) use seen::Seen;

#[cfg(test)]
mod tests;
