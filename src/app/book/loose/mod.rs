//! Makes puzzles without a book: a stream of them, or a picture of each.

mod merge_index;
mod pictures;
mod stream;

pub(crate) use merge_index::NAME as INDEX_NAME;
pub(crate) use pictures::Pictures;
pub use pictures::pictures;
pub use stream::{generate, write_puzzles};
