//! Decides where the pages of puzzles break, which says what sections share a page.

use super::context::Flow;
use super::text::TextMode;
use crate::typeset::layout::page_breaks::{Piece, add_section, puzzles_in};
use crate::typeset::layout::titles::look_alike;
use crate::typeset::spec::NewPage;

/// A section of so many pages deserves to start one.
const LONG_SECTION: usize = 3;
/// The most puzzles of different kinds that share a page unasked.
const MAX_MIXED: usize = 4;
/// Grids that share a page with their own kind keep at least this share of their width.
const MIN_SHARE_OF_WIDTH: f32 = 0.8;

impl Flow<'_, '_> {
    /// Returns the number of each section's puzzles that join the page where the previous section ends.
    pub fn distribute(&self) -> Vec<usize> {
        let mut pages: Vec<Vec<Piece>> = Vec::new();
        let mut all = Vec::new();
        for (section, &count) in self.counts.iter().enumerate() {
            let joining = pages.last().map_or(0, |page| self.joining(page, section));
            add_section(&mut pages, Piece { section, count, starts: true }, joining, self.per_page(section));
            all.push(joining);
        }
        all
    }

    /// Returns how many of a section's puzzles join the page.
    fn joining(&self, page: &[Piece], section: usize) -> usize {
        let with = |count| [page, &[Piece { section, count, starts: true }]].concat();
        let count = self.counts[section];
        let room = self.capacity(page, section).saturating_sub(puzzles_in(page));
        if room == 0 || self.starts_a_page(page, section, room) {
            return 0;
        }
        let most = room.min(count);
        if self.is_uniform(&with(most)) {
            return if self.can_share(&with(most)) { most } else { 0 };
        }
        // A kind is split only for a reason, since its puzzles would then have two sizes.
        let may_split = self.is_firm(section)
            || self.style.spec.sections[section].new_page == NewPage::Never
            || self.is_under_half(page) && self.parts.siblings(section).start < section;
        let least = if may_split { 1 } else { count };
        (least..=most).rev().find(|&count| self.can_share(&with(count))).unwrap_or(0)
    }

    /// Returns the most puzzles that the page may hold once the section joins it.
    fn capacity(&self, page: &[Piece], section: usize) -> usize {
        let sections = || page.iter().map(|piece| piece.section).chain([section]);
        let first = page[0];
        let is_full = self.is_uniform(page) && puzzles_in(page) >= self.per_page(first.section);
        // A lone puzzle has its page only for want of company.
        let is_lone = self.counts[first.section] == 1
            && puzzles_in(page) == 1
            && self.style.spec.sections[first.section].new_page != NewPage::Always;
        let firm = sections().filter(|&it| self.is_firm(it)).map(|it| self.per_page(it)).min();
        if self.is_uniform(&[page, &[Piece { section, ..first }]].concat()) || is_full && !is_lone {
            return self.per_page(first.section);
        }
        firm.unwrap_or(MAX_MIXED)
    }

    /// Returns whether a section starts a page, although the last one has `room` for more puzzles.
    fn starts_a_page(&self, page: &[Piece], index: usize, room: usize) -> bool {
        let spec = self.style.spec;
        let [previous, section] = [index - 1, index].map(|it| &spec.sections[it]);
        let starts_division = self.parts.starts_division(index);
        if self.has_openers && starts_division
            || section.owner != previous.owner
            || !spec.matter.intros[index].is_empty()
        {
            return true;
        } else if section.new_page != NewPage::Auto {
            return section.new_page == NewPage::Always;
        }
        // A sheet with a title or a group of its own is meant for other hands.
        let is_another_sheet = spec.is_handout()
            && section.owner.is_none()
            && (section.title != previous.title || section.is_for_a_group || section.part != previous.part);
        if is_another_sheet
            || section.month != previous.month
            || (&section.header, &section.footer) != (&previous.header, &previous.footer)
        {
            return true;
        }
        if self.parts.has_parts && starts_division {
            let part = self.parts.siblings(index);
            return match self.is_firm(index) {
                true => self.pages_of(part) >= 2.0,
                false => self.counts[part].iter().sum::<usize>() > room,
            };
        }
        self.counts[index] >= LONG_SECTION * self.per_page(index) && !self.is_under_half(page)
    }

    /// Returns whether the pieces fit on one page with all their text, and with cells that are large enough.
    fn can_share(&self, pieces: &[Piece]) -> bool {
        let sections = &self.style.spec.sections;
        let is_uniform = self.is_uniform(pieces);
        let first = &sections[pieces[0].section];
        let has_nothing_to_say = |piece: &Piece| {
            let section = &sections[piece.section];
            look_alike(first, section) && self.is_plain(piece.section) && section.rules == first.rules
        };
        // A level's heading is left out before it would cost a page its puzzles.
        if is_uniform && pieces.iter().all(has_nothing_to_say) {
            return true;
        }
        let capacity = if is_uniform { self.per_page(first.index) } else { puzzles_in(pieces) };
        let text = self.text(pieces, TextMode::Full);
        let Some(lattice) = self.lattice(pieces, &text, capacity, &Default::default()) else { return false };
        lattice.cells().all(|cell| {
            let grids = &self.grids[cell.section];
            let least = match is_uniform {
                true => grids.sharing_width().min(grids.full_page.width * MIN_SHARE_OF_WIDTH),
                false => grids.sharing_width(),
            };
            let is_asked =
                self.is_firm(cell.section) || sections[cell.section].new_page == NewPage::Never && is_uniform;
            is_asked || !cell.arrangement.width.falls_short_of(least)
        })
    }
}
