//! Provides every word that a book prints, from a data file for each language.
//!
//! A *phrase* is found by its *key*, such as `book.answers`, and may have `{slots}` for the program to fill. A
//! phrase that a language lacks is printed in English.

mod built_in;
mod dates;
mod kinds;
mod phrases;
mod slots;

pub(crate) use built_in::{BuiltInLang, Phrases};
pub(crate) use phrases::{Lang, NO_BREAK_SPACE};
pub(crate) use slots::{Slots, capitalised, check_slots};

#[cfg(test)]
mod tests;
