//! Markdown as a flat list of blocks. It knows nothing of sudoku or of pages.
//!
//! What it cannot hand on is an error with its line, and is never dropped.

mod block;
mod braces;
mod directives;
mod leniency;
mod read;

pub(crate) use block::{Block, Content, Span, plain_text};
pub(crate) use braces::Braces;
#[allow(unused_imports)] // TRANSITION
pub(crate) use read::{Source, parse, read};

#[cfg(test)]
mod tests;
