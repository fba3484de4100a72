//! The lists that teachers keep, of people and of words.
//!
//! `rows` makes a table of the file. `layout` finds its headings, which `headings` knows from exact lists, and
//! puts each person on a row of their own. `columns` picks the columns of names and groups, or says that they
//! are not certain. A row that could be a person is one, and every other row is reported.

mod choices;
mod columns;
mod headings;
mod layout;
mod people;
mod rows;
mod words;

pub(crate) use choices::Choices;
pub(crate) use headings::plain_group;
pub(crate) use people::{PeopleTable, Person, Roster};
pub(crate) use rows::tidied;
pub(crate) use words::read_words;

#[cfg(test)]
mod tests;
