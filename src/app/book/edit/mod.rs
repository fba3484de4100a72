//! Edits a record: its puzzles, its keys, and the step to the next volume.

mod change;
mod keys;
mod next;
mod puzzles;
mod revise;
mod substitutes;

pub use change::Edit;
pub use revise::{OpenedRecord, open_record};
pub(crate) use revise::{Revised, Revision};
