//! The JSON of f-puzzles, in which setters keep variant puzzles, and which SudokuPad opens too.
//!
//! Some of its keys are rules, and others only drawings, whose meaning a `ruleset` gives in words. A puzzle is
//! read only if every key, every drawing and every sentence is accounted for.

mod cells;
mod drawings;
mod marks;
mod payload;
mod read;
mod ruleset;
mod write;

pub(super) use payload::{pack, unpack};
pub(super) use read::{is_a_puzzle, read};
pub(super) use write::{json_of, obstacle};

#[cfg(test)]
mod tests;
