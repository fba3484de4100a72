//! Reads and writes puzzles that are meant for a program to open: web links, Solo's game IDs and HoDoKu's
//! library lines. Nothing is ever fetched.

mod address;
mod find;
mod hodoku;
mod link;
mod sites;
mod solo;
mod sudokupad;
mod writing;

pub(super) use address::begins_with_address;
pub(super) use find::{extract, holds_puzzle, is_page};
pub(super) use link::Link;
pub(super) use writing::fpuzzles_link;
pub(crate) use writing::{check_linkable, has_short_link, sudokupad_link};

#[cfg(test)]
mod tests;
