//! Tells a front end what stands on each page of puzzles.

use crate::app::book::typeset::Book;
use crate::puzzle::generate::levels_of;
use crate::puzzle::grade::Level;

/// A page of puzzles or, where sections share a page, the share of one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzlePage {
    /// The page's index among the book's pages, counted from 0.
    pub page: usize,
    /// Its section's index among those of [`Plan::template`](crate::Plan::template), counted from 0.
    pub section: usize,
    /// The number of clues of each puzzle on the page.
    pub clues: Vec<usize>,
    /// The level of each puzzle on the page.
    pub levels: Vec<Level>,
    /// The printed number of each puzzle on the page.
    pub numbers: Vec<usize>,
}

impl Book {
    /// Returns the pages that hold puzzles, in order.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let book = Book::new(&Settings::new().set("clues", "40x1,30x2")?.set("per-page", 2)?, &())?;
    /// let clues: Vec<_> = book.puzzle_pages().into_iter().map(|page| page.clues).collect();
    /// assert_eq!(clues, [[40, 40], [30, 30], [30, 30]]);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn puzzle_pages(&self) -> Vec<PuzzlePage> {
        let spec = &self.plan().book.spec;
        let mut numbers = (0..).map(|entry| spec.puzzle_number(entry));
        let placed: Vec<_> = self.puzzles.content.entries.iter().zip(&self.typeset.puzzle_pages).collect();
        let mut pages = Vec::new();
        for on_one_page in placed.chunk_by(|(a, one), (b, other)| (one, a.section) == (other, b.section)) {
            let (first, &page) = on_one_page[0];
            pages.push(PuzzlePage {
                page,
                section: self.plan().book.spec.sections[first.section].origin,
                clues: on_one_page.iter().map(|(entry, _)| entry.puzzle.clues()).collect(),
                levels: on_one_page.iter().map(|(entry, _)| entry.grade.level()).collect(),
                numbers: numbers.by_ref().take(on_one_page.len()).collect(),
            });
        }
        pages
    }

    /// Returns the levels that a puzzle could have in place of the one with this printed number. An
    /// [`Edit`](crate::Edit) can make it easier or harder only within them.
    ///
    /// ```
    /// use sudokubook::{Book, Level, Settings};
    ///
    /// let book = Book::new(&Settings::new().set("size", 4)?.set("count", 1)?, &())?;
    /// assert!(book.possible_levels(1).contains(&Level::Easy));
    /// assert!(!book.possible_levels(1).contains(&Level::Expert));
    /// assert_eq!(book.possible_levels(2), []);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn possible_levels(&self, number: usize) -> &[Level] {
        let entry = self.entry_numbered(number).and_then(|entry| self.puzzles.content.entries.get(entry));
        entry.map_or(&[], |entry| levels_of(entry.puzzle.kind()))
    }

    fn entry_numbered(&self, number: usize) -> Option<usize> {
        number.checked_sub(self.plan().book.spec.puzzle_number(0))
    }

    /// Returns where the grid of the puzzle with this printed number stands: its left, top, width and height, as
    /// shares of its page's width and height.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let book = Book::new(&Settings::new().set("clues", "40x1")?.set("per-page", 2)?, &())?;
    /// let [[_, top, _, height], [_, next_top, ..]] = [1, 2].map(|number| book.puzzle_area(number).unwrap());
    /// assert!(0.0 < top && top + height < next_top);
    /// assert_eq!(book.puzzle_area(3), None);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn puzzle_area(&self, number: usize) -> Option<[f32; 4]> {
        let entry = self.entry_numbered(number)?;
        let page = self.typeset.book.pages.get(*self.typeset.puzzle_pages.get(entry)?)?;
        let (_, area) = page.regions.iter().find(|(region, _)| *region == entry)?;
        let (width, height) = (page.extent.width, page.extent.height);
        Some([area.left / width, area.top / height, area.width() / width, area.height() / height])
    }
}
