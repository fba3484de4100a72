//! Turns puzzles and a book's spec into pages, in the book's language.

pub(crate) mod lang;
pub(crate) mod layout;
pub(crate) mod prose;
pub(crate) mod spec;
pub(crate) mod teach;
