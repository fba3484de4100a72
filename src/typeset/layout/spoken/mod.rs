//! Describes grids in words for a screen reader. A description has a short line for each row, cage and mark, so
//! that a reader can step through them and go back to one.

mod cells;
mod figures;
mod speaker;

pub(super) use figures::{diagram, empty_grid, example, miniature, phrase, symbols};
