//! Defines what every page is given to draw from: the plan, the content, and the page of each entry.

use std::ops::Range;

use crate::render::canvas::{Frame, Point};
use crate::typeset::layout::board::GridPainter;
use crate::typeset::layout::content::BookContent;
use crate::typeset::layout::facts::{Facts, PuzzleFacts};
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::spec::Answers;

pub(crate) struct PageContext<'a> {
    pub plan: &'a PagePlan<'a>,
    pub content: &'a BookContent,
    pub index: &'a PageIndex,
    /// Whether puzzles and answers get their descriptions, which only a tagged PDF needs.
    pub describes_grids: bool,
}

impl<'a> PageContext<'a> {
    /// Draws the puzzle or the answer of the entry with this index, as the painter's style says.
    pub(super) fn draw_grid(&self, painter: &GridPainter, page: &mut Frame, corner: Point, index: usize) {
        let entry = &self.content.entries[index];
        match self.describes_grids {
            true => painter.draw_entry(page, corner, index, entry),
            false => painter.draw(page, corner, &entry.puzzle, entry.symbols(self.plan.style.spec)),
        }
    }

    pub(super) fn facts_of_section(&self, section: usize, page: usize) -> Facts<'a> {
        let part = self.plan.parts.titles[section].as_deref();
        Facts { section: Some(section), part, ..Facts::of_page(self.plan.style.spec, page) }
    }

    /// Returns the facts for the caption of an entry's puzzle or answer on this page.
    pub(super) fn facts_of(&self, index: usize, page: usize) -> Facts<'a> {
        let spec = self.plan.style.spec;
        let entry = &self.content.entries[index];
        let puzzle = PuzzleFacts {
            page: self.index.puzzle_pages[index],
            hint_page: self.index.hint_pages[index],
            answer_page: (spec.answers == Answers::Back).then(|| self.index.answer_pages[index]),
            ..PuzzleFacts::of(spec, index, entry)
        };
        Facts {
            puzzle: Some(puzzle),
            letters: entry.symbols(spec).letters(),
            ..self.facts_of_section(entry.section, page)
        }
    }
}

/// Where each entry is in the book. Pages are counted from 0.
#[derive(Default)]
pub(crate) struct PageIndex {
    /// The range of entries in each section.
    pub sections: Vec<Range<usize>>,
    /// The page on which each section begins.
    pub section_pages: Vec<usize>,
    pub puzzle_pages: Vec<usize>,
    pub hint_pages: Vec<Option<usize>>,
    /// The page of each entry's answer. It is empty if the book has no answers.
    pub answer_pages: Vec<usize>,
}
