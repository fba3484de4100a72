//! Distributes a section's puzzles over pages, and draws them.

use std::ops::Range;

use super::context::PageContext;
use super::furniture::page_for_grids;
use crate::base::{Result, message};
use crate::render::canvas::{Extent, Frame, Length};
use crate::typeset::layout::annex::Place;
use crate::typeset::layout::caption::caption;
use crate::typeset::layout::cut_outs;
use crate::typeset::layout::facts::{Facts, target_minutes};
use crate::typeset::layout::plan::PagePlan;

pub(crate) struct PageOfPuzzles {
    pub section: usize,
    pub entries: Range<usize>,
    is_first: bool,
}

/// Returns the pages that hold a section's entries.
pub(super) fn paginate(plan: &PagePlan, section: usize, entries: Range<usize>) -> Vec<PageOfPuzzles> {
    let grids = plan.puzzles[section].arrangement.grids;
    let page_from = |first: usize| PageOfPuzzles {
        section,
        entries: first..entries.end.min(first + grids),
        is_first: first == entries.start,
    };
    entries.clone().step_by(grids).map(page_from).collect()
}

pub(super) fn draw(context: &PageContext, number: usize, puzzles: &PageOfPuzzles) -> Result<Frame> {
    let style = &context.plan.style;
    let section = &style.spec.sections[puzzles.section];
    let group = &context.plan.puzzles[puzzles.section];
    let arrangement = &group.arrangement;
    let facts_of = |entry| Facts { entries: puzzles.entries.clone(), ..context.facts_of(entry, number) };
    let (mut page, area) = page_for_grids(style, &facts_of(puzzles.entries.start), group, puzzles.is_first)?;
    let mut spare = arrangement.spare(area);
    if arrangement.annex.place == Place::Beside || arrangement.code.place == Place::Beside {
        spare.width = Length::ZERO;
    }
    if section.cut_outs {
        spare = Extent::default();
    }
    let strip = context.plan.strips[puzzles.section].fitted(style, spare);
    for (index, slot) in puzzles.entries.clone().zip(arrangement.slots(area, strip.height())) {
        let entry = &context.content.entries[index];
        let parts = caption(style.spec.caption_of(section), &facts_of(index), None);
        arrangement.caption.draw(style, &mut page, slot, &parts);
        group.painters[0].draw(&mut page, slot.corner(), &entry.puzzle, entry.symbols(style.spec));
        let puzzle_number = style.spec.puzzle_number(index);
        if let Some((codes, address)) = section.qr_codes.zip(entry.address.as_deref()) {
            let drawn = arrangement.code.draw(
                style,
                &mut page,
                (slot, arrangement.caption.below()),
                (codes, address),
            );
            drawn.map_err(|error| error.at(message!("qr-code.puzzle", number = puzzle_number)))?;
        }
        let above_strip = arrangement.caption.below() + arrangement.code.room().height;
        strip.draw(style, &mut page, slot, above_strip, target_minutes(entry.grade));
        let below = above_strip + strip.height();
        if let Some(area) = arrangement.annex.cut_outs_area(slot, below) {
            cut_outs::draw(style, &mut page, area, arrangement.annex, &group.painters[0].metrics, entry)?;
        }
        if let Some(answers) = &context.plan.last_answers[puzzles.section]
            && let Some(area) = arrangement.annex.answer_area(slot, below)
            && let Some(earlier) = index.checked_sub(1)
        {
            answers.draw(
                style,
                &mut page,
                area,
                [&context.content.entries[earlier], entry],
                &facts_of(earlier),
            );
        }
    }
    Ok(page)
}
