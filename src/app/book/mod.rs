//! Runs whole jobs in memory: a book in its three stages (`plan`, `puzzles` and `typeset`), loose puzzles and
//! pictures, and solving. Files, threads and seeds come from the settings' host.

mod blocks;
mod entries;
mod file_kind;
mod fixes;
mod imported;
mod imported_series;
mod job;
mod loose;
mod name_list;
mod output;
mod plan;
mod printing;
mod puzzles;
mod recorded_dates;
mod reports;
mod solving;
mod sources;
mod turned;
mod typeset;
mod vetting;

pub use file_kind::FileKind;
pub(crate) use loose::{INDEX_NAME, Pictures};
pub use loose::{generate, pictures, write_puzzles};
pub use name_list::{ListGroup, ListRow, NameList};
pub(crate) use output::counted;
pub use output::{Drawings, OutputFile, Part, PuzzlePage};
pub use plan::Plan;
pub use printing::{Booklet, Costs, Printing, PrintingStep, Shop};
pub use puzzles::Puzzles;
pub use reports::{Solved, solve, write_grades, write_solutions};
pub use typeset::Book;
