//! Opens records, and keeps their puzzles in a book that is made again.
//!
//! | Term | Meaning |
//! | --- | --- |
//! | outline | All that a record says apart from its puzzles: settings, sections, files and history |
//! | document | An outline with its puzzles, which can be edited and written |
//! | lock | The document that a template's book starts from, as a build starts from Cargo.lock |

mod document;
mod lock;
mod outline;
mod own_files;
mod paths;
mod template;

pub(crate) use document::Document;
pub(super) use document::Row;
pub(super) use lock::Lock;
pub(crate) use lock::{is_record, numbered};
pub(super) use outline::{Outline, OutlineSection};
pub(super) use own_files::PAGE_KEYS;
