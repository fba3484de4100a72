//! Reads and writes puzzle files and records. docs/reference/formats.md states the grammar that the readers follow.
//!
//! [`read`] chooses one reader from the start of the content: [`text`], [`table`], [`html`], or [`tree`] for
//! JSON and XML. Each adds what it finds to one [`Findings`](findings::Findings), where anything that could be
//! a puzzle becomes either a grid or a fault with its line.

mod blocks;
mod collection;
mod conditions;
mod findings;
mod format;
mod fpuzzles;
mod grid_text;
mod hint_json;
mod html;
mod keys;
mod links;
mod overlapping;
mod puzzle_json;
mod read;
mod record;
mod record_fields;
mod record_zip;
mod symbols;
mod table;
mod text;
mod tree;
mod write;

pub(crate) use collection::{About, Collection, Found, Unsolved, fault_details, faults_error, limit_faults};
pub(crate) use format::Format;
pub(crate) use fpuzzles::LinkText;
pub(crate) use grid_text::grid_text;
pub(crate) use links::{check_linkable, has_short_link, sudokupad_link};
pub(crate) use read::read;
pub(crate) use record::{
    RecordedPuzzle, cannot_write_record, looks_like_a_record, write_puzzle_list, write_record,
};
pub(crate) use record_fields::{EarlierPuzzle, History, Note, Record, SectionFields, Written};
pub(crate) use record_zip::{Attachment, MAX_ZIP_SIZE, is_zip_name, unzip_record, zip_record};
pub(crate) use write::Writer;

use collection::Reading;

#[cfg(test)]
mod round_trip_tests;
#[cfg(test)]
mod structured_tests;
#[cfg(test)]
mod tests;
