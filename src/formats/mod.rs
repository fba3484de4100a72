//! Reads the files that users bring, and writes puzzles and records.

pub(crate) mod input;
pub(crate) mod lists;
pub(crate) mod puzzle_files;
