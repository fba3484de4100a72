//! Reads plain text. Each line is read as the first of these that fits:
//!
//! 1. a comment, or a part of a saved game that is not its puzzle;
//! 2. the first of n lines that hold n cells each ([`rows`]);
//! 3. whole grids and links, among any labels ([`whole`]);
//! 4. the first line of a table, whose cells are parted by commas, tabs or bars ([`delimited`]);
//! 5. an error, if it holds cells ([`unread`]);
//! 6. a note.

mod damage;
mod delimited;
mod lines;
mod normalize;
mod read;
mod row;
mod rows;
mod unread;
mod whole;
mod words;

pub(super) use lines::is_comment;
pub(super) use read::{has_puzzle, is_title, read, read_comments, read_value};

#[cfg(test)]
mod tests;
