//! Distributes the answers over pages, and draws them.
//!
//! Each page is one lattice, so its rows and columns line up whatever kinds it holds. A page takes the densest
//! lattice that the next answers can fill, and only the last page of a run has empty places.

use std::ops::Range;

use super::context::PageContext;
use super::furniture::{page_for_heading, page_with_header};
use crate::base::{Error, Result};
use crate::render::canvas::{Element, Frame, Length, Point, Rect, mm};
use crate::typeset::layout::answer_lattice::{Lattice, Room};
use crate::typeset::layout::answer_plan::{AnswerGroup, Fit, heading, room};
use crate::typeset::layout::board::GridDesign;
use crate::typeset::layout::caption::caption;
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::Answers;

/// The most answers that the layout puts on a page by itself.
const MAX_PER_PAGE: usize = 12;
/// The same for small grids, and for a book whose answers then take a single page.
const MAX_DENSE_PER_PAGE: usize = 20;
const MAX_SMALL_SIDE: usize = 6;
/// A page's answers shrink by up to this share, to be as large as those of other pages with as many columns.
const MAX_SHRINKING: f32 = 0.15;
// A few answers on a page of their own are at most this large, so that nobody takes them for puzzles.
const MAX_LONE_SHARE_OF_PUZZLE: f32 = 0.85;
const MAX_LONE_WIDTH: Length = mm(95.0);
/// A lattice with empty places counts as this much smaller than it is.
const GAP_PENALTY: f32 = 0.8;

pub(crate) struct PageOfAnswers {
    pub entries: Range<usize>,
    /// Whether the page begins with the heading of the answers.
    pub has_heading: bool,
    /// The indices of the page's groups in the plan.
    groups: Range<usize>,
    fit: Fit,
    /// A design for each of those groups.
    designs: Vec<GridDesign>,
}

struct Packer<'a> {
    style: &'a Style<'a>,
    groups: &'a [AnswerGroup],
    /// The entry after each group's last.
    ends: Vec<usize>,
    heading: Frame,
}

/// Distributes the answers over pages. `sections` holds the range of entries in each section. If the first page
/// has no heading, that needs a page of its own.
pub(super) fn paginate(plan: &PagePlan, sections: &[Range<usize>]) -> Result<Vec<PageOfAnswers>> {
    let (style, groups) = (&plan.style, &plan.answers.groups[..]);
    let ends = Vec::from_iter(groups.iter().map(|group| sections[group.sections.end - 1].end));
    let Some(&total) = ends.last() else { return Ok(Vec::new()) };
    let packer = Packer { style, groups, ends, heading: heading(style) };
    // A book that is too thin for its shop can do with one more page.
    let wants_opener = style.spreads_answers && sections.len() > 1;
    let mut pages: Vec<PageOfAnswers> = Vec::new();
    let mut next = if style.spec.answers == Answers::Next { total.saturating_sub(1) } else { 0 };
    let mut groups_done = 0;
    for run in groups.chunk_by(|a, b| a.per_page == b.per_page) {
        groups_done += run.len();
        let (start, end) = (next, packer.ends[groups_done - 1]);
        while next < end {
            let previous = pages.last().filter(|_| next > start).map(|page| page.fit.lattice);
            let page_with = |has_heading| packer.page(next..end, run[0].per_page, previous, has_heading);
            let opening = if pages.is_empty() && !wants_opener { page_with(true) } else { None };
            let page = opening.or_else(|| page_with(false)).ok_or_else(|| packer.no_fit_error(next..end))?;
            next = page.entries.end;
            pages.push(page);
        }
    }
    packer.even_out(&mut pages);
    packer.add_designs(&mut pages);
    Ok(pages)
}

impl Packer<'_> {
    fn groups_of(&self, entries: &Range<usize>) -> Range<usize> {
        let group_of = |entry: usize| self.ends.partition_point(|&end| end <= entry);
        group_of(entries.start)..group_of(entries.end - 1) + 1
    }

    fn room(&self, has_heading: bool) -> Room {
        room(self.style, has_heading.then_some(&self.heading))
    }

    /// Fills a page with the first of the answers that are `left` in a run. `previous` is the lattice of the run's
    /// page before.
    fn page(
        &self,
        left: Range<usize>,
        per_page: Option<usize>,
        previous: Option<Lattice>,
        has_heading: bool,
    ) -> Option<PageOfAnswers> {
        let room = self.room(has_heading);
        let first = |count: usize| left.start..left.end.min(left.start + count);
        let fit = match per_page {
            Some(count) => Fit::widest(self.style, &self.groups[self.groups_of(&first(count))], count, room),
            None => {
                // The book's last page keeps the lattice of the one before, and so its size of grid.
                let is_lone = previous.is_none() || Some(&left.end) != self.ends.last();
                let kept = previous.filter(|it| it.places() >= left.len());
                let all = if is_lone {
                    self.lone(&left, room)
                } else {
                    kept.and_then(|it| self.comfortable(&left, it, room))
                };
                all.or_else(|| self.densest(&left, room))
            }
        }?;
        let entries = first(per_page.unwrap_or(fit.lattice.places()));
        Some(PageOfAnswers {
            groups: self.groups_of(&entries),
            entries,
            has_heading,
            fit,
            designs: Vec::new(),
        })
    }

    fn comfortable(&self, entries: &Range<usize>, lattice: Lattice, room: Room) -> Option<Fit> {
        let groups = &self.groups[self.groups_of(entries)];
        Fit::new(self.style, groups, lattice, room, room.extent.width)
            .filter(|fit| fit.is_comfortable(groups))
    }

    /// Fits as many of the answers as are comfortable or, failing that, one.
    fn densest(&self, left: &Range<usize>, room: Room) -> Option<Fit> {
        let first = &self.groups[self.groups_of(&(left.start..left.start + 1))];
        let caption = first[0].caption_forms(self.style).next()?.height();
        let fit = |lattice: Lattice| {
            let entries = left.start..left.end.min(left.start + lattice.places());
            let is_small = |group: &AnswerGroup| group.grid_style.kind.side() <= MAX_SMALL_SIDE;
            let may_be_dense =
                !self.style.spreads_answers && self.groups[self.groups_of(&entries)].iter().all(is_small);
            (may_be_dense || lattice.places() <= MAX_PER_PAGE)
                .then(|| self.comfortable(&entries, lattice, room))?
        };
        let densest = Lattice::filling(room, caption, MAX_DENSE_PER_PAGE).into_iter().find_map(fit);
        densest.or_else(|| Fit::new(self.style, first, Lattice::SINGLE, room, room.extent.width))
    }

    /// Fits all of a few answers on one page, at a size that fills it well.
    fn lone(&self, entries: &Range<usize>, room: Room) -> Option<Fit> {
        if entries.len() > if self.style.spreads_answers { MAX_PER_PAGE } else { MAX_DENSE_PER_PAGE } {
            return None;
        }
        let groups = &self.groups[self.groups_of(entries)];
        let limits = groups.iter().map(|group| group.max_width * MAX_LONE_SHARE_OF_PUZZLE);
        let max_width = limits.fold(MAX_LONE_WIDTH, Length::min);
        let fits = Lattice::holding(entries.len())
            .filter_map(|it| Fit::new(self.style, groups, it, room, max_width));
        let merit = |fit: &Fit| {
            let penalty = if fit.lattice.places() > entries.len() { GAP_PENALTY } else { 1.0 };
            (fit.width * penalty, fit.lattice.width(room, fit.block().height - fit.width))
        };
        let comfortable = fits.filter(|fit| fit.is_comfortable(groups));
        comfortable.reduce(|best, fit| if merit(&fit) > merit(&best) { fit } else { best })
    }

    /// Returns the error for groups that each fit a page of the number that was asked for, but not together.
    fn no_fit_error(&self, left: Range<usize>) -> Error {
        let group = &self.groups[self.groups_of(&left).start];
        group.no_fit_error(self.style, group.per_page.unwrap_or(1))
    }

    /// Gives pages with as many columns the same size of grid, which the heading may have made smaller on the first.
    fn even_out(&self, pages: &mut [PageOfAnswers]) {
        let Some((first, others)) = pages.split_first_mut() else { return };
        let Fit { lattice, width, .. } = first.fit;
        for page in others.iter_mut().filter(|page| page.fit.lattice.columns == lattice.columns) {
            if width < page.fit.width && width >= page.fit.width * (1.0 - MAX_SHRINKING) {
                let groups = &self.groups[page.groups.clone()];
                if let Some(fit) = Fit::new(self.style, groups, page.fit.lattice, self.room(false), width) {
                    page.fit = fit;
                }
            }
        }
    }

    fn add_designs(&self, pages: &mut [PageOfAnswers]) {
        let mut known: Vec<GridDesign> = Vec::new();
        for page in pages {
            for group in &self.groups[page.groups.clone()] {
                let width = page.fit.width.min(group.max_width);
                let grid_style = group.style_at(self.style, width);
                let place = known.iter().position(|it| it.style == grid_style && it.width == width);
                let place = place.unwrap_or_else(|| {
                    known.push(GridDesign::new(self.style.spec, grid_style, width));
                    known.len() - 1
                });
                page.designs.push(known[place].clone());
            }
        }
    }
}

/// Starts a page of answers. Returns it with the area that is left for them.
pub(super) fn start_page(style: &Style, facts: Facts, has_heading: bool) -> Result<(Frame, Rect)> {
    let facts = Facts { part: Some(style.lang.word("book.answers")), ..facts };
    if !has_heading {
        return Ok((page_with_header(style, &facts)?, style.area_under_head(facts.page)));
    }
    let (mut page, area) = (page_for_heading(style, &facts)?, style.area_without_head(facts.page));
    let heading = heading(style);
    let rest = area.below(heading.extent.height);
    page.place(area.corner(), heading);
    Ok((page, rest))
}

pub(super) fn draw(context: &PageContext, number: usize, answers: &PageOfAnswers) -> Result<Frame> {
    let style = &context.plan.style;
    let spec = style.spec;
    let PageOfAnswers { entries, fit, designs, .. } = answers;
    let groups = &context.plan.answers.groups[answers.groups.clone()];
    let facts = Facts { entries: entries.clone(), ..Facts::of_page(spec, number) };
    let (mut page, area) = start_page(style, facts, answers.has_heading)?;
    for (index, corner) in entries.clone().zip(fit.lattice.corners(area, room(style, None).gap, fit.block()))
    {
        let entry = &context.content.entries[index];
        let group = groups.partition_point(|group| group.sections.end <= entry.section);
        let width = designs[group].width;
        let slot = Rect::square(corner + Point::new((fit.width - width) / 2.0, fit.above()), width);
        let home = spec.answers.are_in_the_book().then_some(context.index.puzzle_pages[index]);
        let facts = Facts { entries: entries.clone(), ..context.facts_of(index, number) };
        let parts = caption(spec.answer_caption_of(&spec.sections[entry.section]), &facts, home);
        page.tag(Element::Section, |page| {
            fit.captions[group].draw(style, page, slot, &parts);
            context.draw_grid(&designs[group].painter(spec), page, slot.corner(), index);
        });
    }
    Ok(page)
}
