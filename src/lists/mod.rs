//! The lists that teachers keep: people and words, as lines, CSV or a workbook.

mod headings;
mod people;
mod rows;
mod side_by_side;
mod titles;
mod words;

pub(crate) use people::{Person, plain_group, read_people};
pub(crate) use rows::tidied;
pub(crate) use words::read_words;

#[cfg(test)]
mod tests;
