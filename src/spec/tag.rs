//! What belongs to a puzzle's place in the book, whichever puzzle stands there.

use time::Date;

use crate::settings::Symbols;

#[derive(Debug, Clone, Default)]
pub(crate) struct Tag {
    pub date: Option<Date>,
    /// In place of its section's symbols.
    pub word: Option<Symbols>,
}
