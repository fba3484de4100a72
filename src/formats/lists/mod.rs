//! Reads the lists that teachers keep: class lists and spelling lists.
//!
//! `rows` turns either kind of file into a table, and `words` takes the words from it. A class list takes three
//! more steps:
//!
//! 1. `layout` finds the row of headings, using the known words in `headings`, and gives each person a row.
//! 2. `columns` picks the columns of names and groups, or fails if they are not certain.
//! 3. `people` makes a person of every row that could be one, and reports every other row.

mod choices;
mod columns;
mod headings;
mod layout;
mod people;
mod rows;
mod words;

pub(crate) use choices::Choices;
pub(crate) use headings::normalize_group;
pub(crate) use people::{PeopleTable, Person, Roster};
pub(crate) use rows::normalize_text;
pub(crate) use words::read_words;

#[cfg(test)]
mod tests;
