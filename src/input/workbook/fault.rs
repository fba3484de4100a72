//! Why a workbook cannot be read, and the message for each cause.

use crate::base::{Error, Message};

/// The limit on a workbook's unpacked size, and again on the texts of its cells.
pub(super) const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// A library's message may quote the file at any length, and is cut to this many characters.
const MAX_CAUSE_LENGTH: usize = 120;

pub(super) enum Fault {
    TooLarge,
    Locked,
    NotAWorkbook,
    Damaged(String),
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(cause: E) -> Self {
        Self::Damaged(cause.to_string())
    }
}

fn too_large(name: &Message) -> Error {
    Error::request(format!("{name} is too large a workbook, once it is unpacked"))
        .with_hint("check that it is the right file, and save the sheet that you need as CSV")
}

pub(super) fn error(name: &Message, fault: Fault) -> Error {
    match fault {
        Fault::TooLarge => too_large(name),
        Fault::Locked => Error::request(format!("{name} is locked with a password"))
            .with_hint("open it, and save a copy without one"),
        Fault::NotAWorkbook => {
            Error::request(format!("{name} is a document or an archive, not a text file or a workbook"))
                .with_hint("open it, and save what you need as plain text, CSV, .xlsx or .ods")
        }
        Fault::Damaged(cause) => {
            let cause: String = cause.chars().filter(|c| !c.is_control()).take(MAX_CAUSE_LENGTH).collect();
            Error::request(format!("{name} is a damaged workbook or zip archive: {cause}"))
                .with_hint("copy it again, or open it and save it anew")
        }
    }
}
