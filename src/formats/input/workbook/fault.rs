//! Lists the reasons why a workbook cannot be read, and makes the error for each.

use crate::base::{Error, Message, message};

/// The limit on a workbook's unpacked size. The same limit applies separately to the text of all its cells.
pub(super) const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// A library's message may quote the file at any length, and is cut to this many characters.
const MAX_CAUSE_LENGTH: usize = 120;

pub(super) enum Fault {
    TooLarge,
    Locked,
    NotAWorkbook,
    Damaged(Message),
}

impl<E: std::error::Error> From<E> for Fault {
    fn from(cause: E) -> Self {
        Self::Damaged(Message::verbatim(shortened(&cause.to_string())))
    }
}

impl Fault {
    pub fn into_error(self, file: &Message) -> Error {
        let (reason, hint) = match self {
            Self::TooLarge => (message!("workbook.too-large", file), message!("workbook.save-one-sheet")),
            Self::Locked => (message!("workbook.locked", file), message!("workbook.save-unlocked")),
            Self::NotAWorkbook => {
                (message!("workbook.other-document", file), message!("workbook.save-as-table"))
            }
            Self::Damaged(cause) => {
                (message!("workbook.damaged", file, cause), message!("workbook.copy-again"))
            }
        };
        Error::request(reason).with_hint(hint)
    }
}

/// Makes text that may come from the file fit to be shown: short, and without control characters.
pub(super) fn shortened(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(MAX_CAUSE_LENGTH).collect()
}
