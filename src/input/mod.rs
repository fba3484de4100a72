//! The files that users bring, as text or as tables.

mod contents;
mod decoding;
mod kept;
mod line_counter;
mod table;
mod toml_file;
mod workbook;

pub use contents::Input;
pub(crate) use contents::{LARGEST_PUZZLE_FILE, standard_input_name};
pub(crate) use decoding::{COMMON_ENCODINGS, parse_encoding};
pub(crate) use kept::{Kept, KeptFile};
pub(crate) use line_counter::LineCounter;
pub(crate) use table::{Cell, Row, Table, delimited_rows};
pub(crate) use toml_file::{TomlKey, in_order, text_of};

#[cfg(test)]
mod tests;
