//! Puzzle files and records, in and out. The format is told from the content, never from the name.

mod cells;
mod collection;
mod format;
mod fpuzzles;
mod grid_text;
mod hint_json;
mod html;
mod json;
mod large;
mod links;
mod literals;
mod opening;
mod puzzle_json;
mod read;
mod record;
mod sheets;
mod solutions;
mod symbols;
mod table;
mod tags;
mod text;
mod tree;
mod write;
mod xml;

pub(crate) use collection::{Collection, Found, Note, Record, Unsolved, Written, faults_error, listed};
pub(crate) use format::Format;
pub(crate) use grid_text::grid_text;
pub(crate) use links::{check_linkable, has_short_link, sudokupad_link};
pub(crate) use read::read;
pub(crate) use record::write_record;
pub(crate) use write::Writer;

#[cfg(test)]
mod round_trip_tests;
#[cfg(test)]
mod structured_tests;
#[cfg(test)]
mod tests;
