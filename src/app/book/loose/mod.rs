//! Makes puzzles without a book: a stream of them, or a picture of each.

mod merge_index;
mod pictures;
mod stream;
mod variants;

pub(crate) use merge_index::NAME as INDEX_NAME;
pub(crate) use pictures::Pictures;
pub use pictures::pictures;
pub use stream::{generate, write_puzzles};
pub use variants::{variant_families, variant_picture};
