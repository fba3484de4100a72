//! The files that users bring, as text or as tables.

mod contents;
mod decoding;
mod kept;
mod table;
mod toml_file;
mod workbook;

pub use contents::Input;
pub(crate) use contents::{LARGEST_PUZZLE_FILE, LineCounter, standard_input_name};
pub(crate) use decoding::{COMMON_ENCODINGS, parse_encoding};
pub(crate) use kept::{Kept, KeptFile};
pub(crate) use table::{Cell, Row, Table, delimited_rows};
pub(crate) use toml_file::{TomlKey, in_order, text_of};

#[cfg(test)]
mod tests;
