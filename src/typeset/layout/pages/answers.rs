//! Distributes the answers over pages, and draws them. Grids of another size continue in the rows that a page has
//! left.

use std::ops::Range;

use super::context::PageContext;
use super::furniture::{page_for_heading, page_with_header};
use crate::base::Result;
use crate::render::canvas::{Frame, Length, Rect};
use crate::typeset::layout::caption::caption;
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::spec::{Answers, GridsPerPage};

pub(crate) struct PageOfAnswers {
    bands: Vec<Band>,
    is_first: bool,
}

/// Some rows of a page whose grids are all alike.
struct Band {
    /// The index of its design in the plan's `answers`.
    group: usize,
    entries: Range<usize>,
}

impl PageOfAnswers {
    pub fn entries(&self) -> Range<usize> {
        let start = self.bands.first().map_or(0, |band| band.entries.start);
        start..self.bands.last().map_or(start, |band| band.entries.end)
    }
}

impl Band {
    fn rows(&self, plan: &PagePlan) -> usize {
        self.entries.len().div_ceil(plan.answers.runs[self.group].arrangement.columns)
    }

    /// Returns the band's height, including the gap under it.
    fn height(&self, plan: &PagePlan) -> Length {
        plan.answers.runs[self.group].arrangement.row_pitch() * self.rows(plan) as f32
    }
}

/// Distributes the answers over pages. `sections` holds the range of entries in each section.
pub(super) fn paginate(plan: &PagePlan, sections: &[Range<usize>]) -> Vec<PageOfAnswers> {
    let mut pages: Vec<PageOfAnswers> = Vec::new();
    for (group, grid_pages) in plan.answers.runs.iter().enumerate() {
        let end = sections[grid_pages.sections.end - 1].end;
        let mut next = match plan.style.spec.answers {
            Answers::Next => end.saturating_sub(1),
            _ => sections[grid_pages.sections.start].start,
        };
        if let Some(page) = pages.last_mut() {
            let entries = next..end.min(next + room_left(plan, page, group));
            next = entries.end;
            page.bands.extend(Some(Band { group, entries }).filter(|band| !band.entries.is_empty()));
        }
        let grids = grid_pages.arrangement.grids;
        for first in (next..end).step_by(grids) {
            let bands = vec![Band { group, entries: first..end.min(first + grids) }];
            pages.push(PageOfAnswers { bands, is_first: pages.is_empty() });
        }
    }
    pages
}

/// Returns how many of the group's grids fit under those on the page. It is 0 if the user set the number a page.
fn room_left(plan: &PagePlan, page: &PageOfAnswers, group: usize) -> usize {
    let style = &plan.style;
    let is_open = |group: usize| {
        style.spec.sections[plan.answers.runs[group].sections.start].answers_per_page == GridsPerPage::Open
    };
    if style.spreads_answers || !is_open(group) || !is_open(page.bands[0].group) {
        return 0;
    }
    let arrangement = &plan.answers.runs[group].arrangement;
    let used: Length = page.bands.iter().map(|band| band.height(plan)).sum();
    let left = plan.answers.runs[page.bands[0].group].height_for_grids(style, page.is_first) - used;
    let rows = ((left + arrangement.gap) / arrangement.row_pitch()) as usize;
    (rows * arrangement.columns).min(arrangement.grids)
}

pub(super) fn draw(context: &PageContext, number: usize, answers: &PageOfAnswers) -> Result<Frame> {
    let plan = context.plan;
    let style = &plan.style;
    let spec = style.spec;
    let facts = Facts {
        entries: answers.entries(),
        ..Facts::of_page(spec, number).in_part(style.lang.word("book.answers"))
    };
    let opening = plan.answers.runs[answers.bands[0].group].opening.as_ref().filter(|_| answers.is_first);
    let (mut page, area) = match opening {
        Some(opening) => {
            let (mut page, area) = (page_for_heading(style, &facts)?, style.area_without_head(number));
            page.place(area.corner(), opening.clone());
            (page, area.below(opening.extent.height))
        }
        None => (page_with_header(style, &facts)?, style.area_under_head(number)),
    };
    for (band, slots) in answers.bands.iter().zip(slots_of(plan, &answers.bands, area)) {
        let group = &plan.answers.runs[band.group];
        for (index, slot) in band.entries.clone().zip(slots) {
            let entry = &context.content.entries[index];
            let section = &spec.sections[entry.section];
            let home = spec.answers.are_in_the_book().then_some(context.index.puzzle_pages[index]);
            let facts = Facts { entries: answers.entries(), ..context.facts_of(index, number) };
            group.arrangement.caption.draw(
                style,
                &mut page,
                slot,
                &caption(spec.answer_caption_of(section), &facts, home),
            );
            group.painters[entry.section - group.sections.start].draw(
                &mut page,
                slot.corner(),
                &entry.puzzle,
                entry.symbols(spec),
            );
        }
    }
    Ok(page)
}

fn slots_of(plan: &PagePlan, bands: &[Band], area: Rect) -> Vec<Vec<Rect>> {
    let arrangement_of = |band: &Band| &plan.answers.runs[band.group].arrangement;
    if let [only] = bands {
        return vec![arrangement_of(only).slots(area, Length::ZERO).collect()];
    }
    let gap = arrangement_of(&bands[0]).gap;
    let rows: usize = bands.iter().map(|band| band.rows(plan)).sum();
    let spare = area.height() + gap - bands.iter().map(|band| band.height(plan)).sum();
    let extra = (spare / rows as f32).min(gap).max(Length::ZERO);
    let mut rest = area;
    let slots = bands.iter().map(|band| {
        let arrangement = arrangement_of(band);
        let pitch = arrangement.row_pitch() + extra;
        let slots = arrangement.flush_slots(rest, pitch).collect();
        rest = rest.below(pitch * band.rows(plan) as f32);
        slots
    });
    slots.collect()
}
