//! Runs many searches in parallel, reports their progress, caches them, and delivers the puzzles in order and
//! without repeats.

mod blocks;
mod cache;
mod canonical;
mod errand;
mod finder;
mod known;
mod progress;
mod queue;
mod replacements;
mod run;
mod seen;
mod sharing;
mod solutions;

pub(crate) use blocks::PuzzleRequest;
pub(crate) use cache::SearchCache;
pub use errand::{Errand, Findings};
pub(crate) use known::Known;
pub(super) use replacements::{Proposal, ReplacementJob};
pub(crate) use run::Batch;
pub(crate) use seen::Seen;
pub use sharing::{Pass, SharedSearch};

#[cfg(test)]
mod tests;
