//! The text of the files that users bring, however they were saved.

mod contents;
mod decoding;
mod foreign;
mod kept;
mod line_counter;
mod sheet_lines;
mod toml_file;

pub use contents::Input;
pub(crate) use contents::{LARGEST_PUZZLE_FILE, STANDARD_INPUT};
pub(crate) use foreign::kind_of_file;
pub(crate) use kept::{Kept, KeptFile, digest};
pub(crate) use line_counter::LineCounter;
pub(crate) use toml_file::{TomlKey, in_order, text_of};

#[cfg(test)]
mod tests;
