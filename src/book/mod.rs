//! Whole jobs, in memory: a book in its three stages, pictures, streams of puzzles, and solving.
//! Files, threads and seeds come from the settings' host.

mod as_template;
mod blocks;
mod costs;
mod description;
mod drawings;
mod entries;
mod exclusion;
mod files;
mod fixes;
mod imported;
mod imported_series;
mod job;
mod lessons;
mod merge_index;
mod name_list;
mod overview;
mod pictures;
mod plan;
mod printing;
mod puzzles;
mod record;
mod recorded_dates;
mod reports;
mod solving;
mod sources;
mod stream;
mod turned;
mod typeset;
mod vetting;

pub use costs::Costs;
pub(crate) use description::counted;
pub use drawings::{Drawings, Part};
pub use files::OutputFile;
pub(crate) use merge_index::NAME as INDEX_NAME;
pub use name_list::{ListGroup, ListRow, NameList};
pub use overview::PuzzlePage;
pub(crate) use pictures::Pictures;
pub use pictures::pictures;
pub use plan::Plan;
pub use printing::{Booklet, Printing, Shop};
pub use puzzles::Puzzles;
pub use reports::{Solved, solve, write_grades, write_solutions};
pub use stream::{generate, write_puzzles};
pub use typeset::Book;
