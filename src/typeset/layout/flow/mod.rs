//! Lets the puzzles flow over pages.
//!
//! Each puzzle is a *block*, and a *piece* is the blocks that one section has on one page. A page begins with its
//! *header*. What a piece has to say further down, such as its level or its rules, is its *lead*.
//!
//! 1. `grids.rs` measures each section's blocks, and says how many a page holds.
//! 2. `breaks.rs` distributes the blocks over pages. It does so before there are puzzles, since a plan of clues
//!    goes page by page, and so no puzzle's digits can move another puzzle.
//! 3. `pages.rs` designs each page, with the text from `text.rs` and the rows of cells from `lattice.rs`.
//! 4. `placing.rs` shares out what room is left.
//!
//! The last three are methods of the [`Flow`] in `context.rs`.

mod breaks;
mod context;
mod grids;
mod header;
mod lattice;
mod pages;
mod placing;
mod text;

pub(super) use context::Flow;
pub(super) use grids::SectionGrids;
pub(super) use pages::{FirstPages, Footprint, PageOfPuzzles, PuzzlePages};
pub(super) use placing::Kit;

#[cfg(test)]
mod tests;
