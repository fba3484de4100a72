//! Defines the input to layout: a book's puzzles, with their grades, hints and lessons.

use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::spec::{BookSpec, Symbols, Tag};
use crate::typeset::teach::{Hint, Lesson};

/// A puzzle with all that a book says about it.
pub(crate) struct Entry {
    pub section: usize,
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub hint: Option<Hint>,
    pub tag: Tag,
    /// The title that the puzzle's setter gave it.
    pub title: Option<String>,
    /// The name of the puzzle's setter.
    pub setter: Option<String>,
    /// Where the puzzle's QR code leads, if it has one.
    pub address: Option<String>,
}

impl Entry {
    pub fn has_credit(&self) -> bool {
        self.title.is_some() || self.setter.is_some()
    }

    pub fn symbols<'a>(&'a self, spec: &'a BookSpec) -> &'a Symbols {
        self.tag.word.as_ref().unwrap_or(&spec.sections[self.section].symbols)
    }
}

/// What a book holds, in order. Puzzles are numbered from 1 in this order.
#[derive(Default)]
pub(crate) struct BookContent {
    pub entries: Vec<Entry>,
    /// Each lesson, with the index of the entry that first needs it.
    pub lessons: Vec<(usize, Lesson)>,
}

impl BookContent {
    /// Returns the number of puzzles in each section.
    pub fn counts(&self) -> Vec<usize> {
        self.entries.chunk_by(|a, b| a.section == b.section).map(<[_]>::len).collect()
    }
}
