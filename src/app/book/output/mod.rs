//! Turns a book into what its user gets: files, a record, a template, drawings and a summary.

mod as_template;
mod drawings;
mod files;
mod overview;
mod record;
mod sheets;
mod summary;

pub use drawings::{Drawings, Part};
pub use files::OutputFile;
pub use overview::PuzzlePage;
pub(super) use record::Finished;
pub(super) use summary::clue_summary;
pub(crate) use summary::counted;
