//! Holds what every step of the flow reads, and decides whether the parts have openers.

use std::ops::Range;

use super::grids::SectionGrids;
use crate::typeset::layout::page_breaks::{Piece, puzzles_in};
use crate::typeset::layout::parts::Parts;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{GridsPerPage, NewPage};

/// The pages other than openers that a book may have without a puzzle or an answer, such as its contents.
const FRONT_AND_BACK: f32 = 5.0;
/// Parts get openers unasked if each page without a puzzle is then matched by this many pages of puzzles. With the
/// answers, such pages stay within a quarter of the book.
const PAGES_PER_OPENER: f32 = 2.6;

/// The sections of a book, measured and counted, which is all that their pages depend on.
pub(in crate::typeset::layout) struct Flow<'a, 'b> {
    pub(super) style: Style<'a>,
    pub(super) parts: &'b Parts,
    pub(super) grids: &'b [SectionGrids<'a>],
    pub(super) counts: &'b [usize],
    /// The same as `PageBreaks::joining`. It is empty while that is being decided.
    pub(super) joining: &'b [usize],
    /// Whether each division has an opener.
    pub(super) has_openers: bool,
}

impl<'a, 'b> Flow<'a, 'b> {
    pub fn new(
        style: Style<'a>,
        parts: &'b Parts,
        grids: &'b [SectionGrids<'a>],
        counts: &'b [usize],
    ) -> Self {
        let flow = Self { style, parts, grids, counts, joining: &[], has_openers: false };
        Self { has_openers: flow.wants_openers(), ..flow }
    }

    pub(super) fn per_page(&self, section: usize) -> usize {
        self.grids[section].per_page()
    }

    /// Returns whether each division has an opener. All have one or none has, so that their numbers run in order.
    fn wants_openers(&self) -> bool {
        let spec = self.style.spec;
        let divisions = &self.parts.divisions;
        if spec.is_handout() {
            return false;
        } else if spec.sections.iter().any(|section| section.part.is_some()) {
            return true;
        } else if spec.is_small || spec.sections.iter().any(|section| section.new_page == NewPage::Never) {
            return false;
        } else if spec.theme.openers.are_always_pages {
            return divisions.iter().all(|division| division.title.is_some());
        }
        let pages = self.pages_of(0..self.counts.len());
        self.parts.has_parts && pages >= (divisions.len() as f32 + FRONT_AND_BACK) * PAGES_PER_OPENER
    }

    /// Returns the pages that these sections would fill, with any fraction of a page.
    pub(super) fn pages_of(&self, sections: Range<usize>) -> f32 {
        sections.map(|section| self.counts[section] as f32 / self.per_page(section) as f32).sum()
    }

    pub(super) fn is_firm(&self, section: usize) -> bool {
        self.style.spec.sections[section].per_page != GridsPerPage::Open
    }

    /// Returns whether all the pieces have grids of one kind, and as many of them a page.
    pub(super) fn is_uniform(&self, pieces: &[Piece]) -> bool {
        let key =
            |piece: &Piece| (self.style.spec.sections[piece.section].kind, self.per_page(piece.section));
        pieces.iter().all(|piece| key(piece) == key(&pieces[0]))
    }

    /// Returns whether a page of one kind holds less than half of what it could.
    pub(super) fn is_under_half(&self, page: &[Piece]) -> bool {
        self.is_uniform(page) && 2 * puzzles_in(page) < self.per_page(page[0].section)
    }
}
