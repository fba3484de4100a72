//! Puzzles written for a program to open: web links, Solo's game IDs and HoDoKu's library lines.
//! Nothing is ever fetched.

mod address;
mod hodoku;
mod line;
mod link;
mod sites;
mod solo;
mod sudokupad;
mod unknown_site;
mod writing;

pub(super) use address::begins_with_address;
pub(super) use line::{lone_puzzle, split_off};
pub(super) use writing::fpuzzles_link;
pub(crate) use writing::{check_linkable, has_short_link, sudokupad_link};

#[cfg(test)]
mod tests;
