//! Says which puzzles stand on which page.

use std::ops::Range;

/// Where the pages of puzzles break, with an item for each section.
#[derive(Debug, Clone, Default)]
pub(crate) struct PageBreaks {
    /// The puzzles on a full page.
    pub per_page: Vec<usize>,
    /// The puzzles that stand on the page where the previous section ends. It is 0 if the section starts a page.
    pub joining: Vec<usize>,
    /// Whether the layout departed from its usual numbers a page, so that the book can be stapled or bound.
    pub suits_the_binding: bool,
}

/// The puzzles that one section has on one page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub section: usize,
    pub count: usize,
    /// Whether the section starts here.
    pub starts: bool,
}

impl PageBreaks {
    /// Returns the breaks for sections that each start a page.
    pub fn apart(per_page: Vec<usize>) -> Self {
        Self { joining: vec![0; per_page.len()], per_page, suits_the_binding: false }
    }

    /// Returns the breaks of some sections, the first of which starts a page.
    pub fn of_sections(&self, sections: Range<usize>) -> Self {
        Self {
            per_page: self.per_page[sections.clone()].into(),
            joining: self.joining[sections].into(),
            ..*self
        }
    }

    /// Returns the number of pages that the first `count` puzzles of a section stand on.
    pub fn pages_for(&self, section: usize, count: usize) -> usize {
        let joining = self.joining[section].min(count);
        usize::from(joining > 0) + (count - joining).div_ceil(self.per_page[section])
    }

    /// Returns the number of a section's puzzles that its first `pages` pages have room for.
    pub fn puzzles_on(&self, section: usize, pages: usize) -> usize {
        let shared = usize::from(self.joining[section] > 0).min(pages);
        shared * self.joining[section] + (pages - shared) * self.per_page[section]
    }

    /// Returns the first and the last page of each section, counted among the pages of puzzles.
    pub fn spans(&self, counts: &[usize]) -> Vec<[usize; 2]> {
        let mut next = 0usize;
        let span = |(section, &count)| {
            let first = next.saturating_sub(usize::from(self.joining[section] > 0));
            next = first + self.pages_for(section, count).max(1);
            [first, next - 1]
        };
        counts.iter().enumerate().map(span).collect()
    }

    /// Returns the number of pages of puzzles.
    pub fn pages(&self, counts: &[usize]) -> usize {
        self.spans(counts).last().map_or(0, |[_, last]| last + 1)
    }

    /// Returns the number of pages that these sections stand on, which are given in order.
    pub fn pages_of(&self, counts: &[usize], sections: &[usize]) -> usize {
        let spans = self.spans(counts);
        let all: usize = sections.iter().map(|&section| spans[section][1] + 1 - spans[section][0]).sum();
        all - sections.windows(2).filter(|pair| spans[pair[0]][1] == spans[pair[1]][0]).count()
    }

    /// Returns the pieces on each page.
    pub(super) fn pieces(&self, counts: &[usize]) -> Vec<Vec<Piece>> {
        let mut pages = Vec::new();
        for (section, &count) in counts.iter().enumerate() {
            add_section(
                &mut pages,
                Piece { section, count, starts: true },
                self.joining[section],
                self.per_page[section],
            );
        }
        pages
    }
}

/// Puts the first `joining` puzzles of a whole section on the last page, and the rest on new ones.
pub(super) fn add_section(pages: &mut Vec<Vec<Piece>>, whole: Piece, joining: usize, per_page: usize) {
    let joining = joining.min(whole.count);
    if let Some(last) = pages.last_mut().filter(|_| joining > 0) {
        last.push(Piece { count: joining, ..whole });
    }
    for first in (joining..whole.count).step_by(per_page) {
        pages.push(vec![Piece { count: per_page.min(whole.count - first), starts: first == 0, ..whole }]);
    }
}

pub(super) fn puzzles_in(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.count).sum()
}
