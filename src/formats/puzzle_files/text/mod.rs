//! Reads plain text. Each line is parsed once, by itself ([`lines`]), into its links, its whole grids ([`whole`])
//! and the ways to read it as one row ([`row`]). From the top, the reader then takes the first of these that fits:
//!
//! 1. n lines that are each a row of n cells, with no further row against them ([`square`]);
//! 2. a line with whole grids or links;
//! 3. a table, whose cells are parted by commas, tabs or bars and may be empty ([`delimited`]).
//!
//! All other lines go to [`leftovers`], where they are an error if they hold a run of cells, and otherwise notes.

mod damage;
mod delimited;
mod leftovers;
mod lines;
mod normalize;
mod read;
mod row;
mod square;
mod whole;
mod words;

pub(super) use lines::is_comment;
pub(super) use read::{has_puzzle, is_title, read, read_comments, read_value};

#[cfg(test)]
mod tests;
