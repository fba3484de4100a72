//! Provides every word that a book prints, from a data file for each language.
//!
//! A *phrase* is found by its *key*, such as `book.answers`, and may have `{slots}` for the program to fill. A
//! phrase that a language lacks is printed in English.

mod built_in;
mod dates;
mod files;
mod kinds;
mod phrases;
mod slots;
mod ties;

pub(crate) use built_in::BuiltInLang;
pub(crate) use files::Phrases;
pub(crate) use phrases::Lang;
pub(crate) use slots::{Slots, capitalised, check_slots};
pub(crate) use ties::NO_BREAK_SPACE;

#[cfg(test)]
mod tests;
