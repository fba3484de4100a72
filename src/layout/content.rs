//! What a book holds, ready to be laid out.

use crate::grade::Grade;
use crate::spec::Tag;
use crate::sudoku::Puzzle;
use crate::teach::Lesson;

/// A puzzle with all that a book says about it.
pub(crate) struct Entry {
    pub section: usize,
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub hint: Option<String>,
    pub tag: Tag,
}

/// What a book holds, in order. Puzzles are numbered from 1 in this order.
#[derive(Default)]
pub(crate) struct BookContent {
    pub entries: Vec<Entry>,
    /// Each lesson, with the entry that first needs it.
    pub lessons: Vec<(usize, Lesson)>,
}
