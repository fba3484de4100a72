//! Reads tables, from a workbook, CSV, HTML or Markdown.
//!
//! A table has a header and a puzzle in each row ([`columns`]), or else its cells hold whole puzzles, or digits
//! that form blocks of n by n ([`blocks`](super::blocks)).

mod columns;
mod read;

pub(super) use read::{header_delimiter, read, read_columns, read_workbook};
