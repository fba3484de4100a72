//! Reads and writes the JSON of f-puzzles, in which setters keep variant puzzles, and which SudokuPad opens too.
//!
//! The keys decide what the rules are. The `ruleset` is prose for people, and is never parsed. Drawings are left
//! out with a warning, and a key that we do not know is refused by its name.

mod cells;
mod drawings;
mod marks;
mod payload;
mod read;
mod write;

pub(super) use payload::{pack, unpack};
pub(super) use read::{is_puzzle, read};
pub(crate) use write::LinkText;
pub(super) use write::{json_of, obstacle};

#[cfg(test)]
mod tests;
