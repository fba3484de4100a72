//! The grader's steps put into words: explanations, hints and lessons.

mod explain;
mod hint;
mod lesson;
mod narrator;

pub(crate) use explain::walkthrough;
pub(crate) use hint::hint;
pub(crate) use lesson::{Lesson, find_lessons};

#[cfg(test)]
mod tests;
