//! Parses a user's Markdown into a flat list of blocks. It knows nothing of sudoku or of pages.
//!
//! Anything that the blocks cannot express is an error with its line, and is never dropped silently.

mod block;
mod braces;
mod directives;
mod leniency;
mod read;

pub(crate) use block::{Block, Content, Span, plain_text};
pub(crate) use braces::Braces;
pub(crate) use read::{Source, parse};

#[cfg(test)]
mod tests;
