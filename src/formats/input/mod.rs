//! Turns the bytes of a user's file into text or tables. Other modules say what those mean.

mod contents;
mod decoding;
mod kept;
mod line_counter;
mod table;
mod toml_file;
mod workbook;

pub use contents::Input;
pub(crate) use contents::{MAX_PUZZLE_FILE_SIZE, standard_input_name};
pub(crate) use decoding::{COMMON_ENCODINGS, parse_encoding};
pub(crate) use kept::{Kept, KeptFile};
pub(crate) use line_counter::LineCounter;
pub(crate) use table::{Cell, Row, Table, delimited_rows, escape_formula, unescape_formula};
pub(crate) use toml_file::{TomlKey, in_order, text_of};

#[cfg(test)]
mod tests;
