//! Runs whole jobs in memory: a book in its three stages (`plan`, `puzzles` and `typeset`), loose puzzles and
//! pictures, and solving. Files, threads and seeds come from the settings' host.

mod blocks;
mod edit;
mod entries;
mod excluded;
mod file_kind;
mod filling;
mod first_pages;
mod fixes;
mod imported;
mod imported_series;
mod job;
mod keeping;
mod loose;
mod name_list;
mod output;
mod plan;
mod printing;
mod puzzles;
mod record;
mod recorded_dates;
mod reports;
mod section_files;
mod slots;
mod solving;
mod sources;
mod turned;
mod typeset;
mod vetting;

pub use edit::{Edit, OpenedRecord, open_record};
pub(crate) use edit::{Revised, Revision};
pub use file_kind::FileKind;
pub use first_pages::FirstPuzzles;
pub use keeping::Changes;
pub(crate) use loose::{INDEX_NAME, Pictures};
pub use loose::{generate, pictures, variant_families, variant_picture, write_puzzles};
pub use name_list::{ListGroup, ListRow, NameList};
pub(crate) use output::counted;
pub use output::{Drawings, OutputFile, Part, PuzzlePage};
pub use plan::Plan;
pub use printing::{Booklet, Costs, Printing, PrintingStep, Shop, Trimming};
pub use puzzles::Puzzles;
pub(crate) use record::{Document, is_record, numbered};
pub use reports::{Solved, solve, write_grades, write_solutions};
pub use typeset::Book;
