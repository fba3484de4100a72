//! Draws a page of puzzles.

use super::context::PageContext;
use super::furniture::{page_for_heading, page_with_header};
use crate::base::{Result, message};
use crate::render::canvas::{Element, Frame, Rect};
use crate::typeset::layout::caption::caption;
use crate::typeset::layout::cut_outs;
use crate::typeset::layout::facts::{Facts, target_minutes};
use crate::typeset::layout::flow::{Kit, PageOfPuzzles};

pub(super) fn draw(context: &PageContext, number: usize, puzzles: &PageOfPuzzles) -> Result<Frame> {
    let plan = context.plan;
    let style = &plan.style;
    let design = &plan.puzzles.designs[puzzles.design];
    let facts_of = |entry| Facts { entries: puzzles.entries.clone(), ..context.facts_of(entry, number) };
    let facts = Facts { part: plan.parts.title_of(puzzles.sections), ..facts_of(puzzles.entries.start) };
    let (mut page, area) = match design.has_heading {
        true => (page_for_heading(style, &facts)?, style.area_without_head(number)),
        false => (page_with_header(style, &facts)?, style.area_under_head(number)),
    };
    page.place(area.corner(), design.header.clone());
    for (index, slot) in puzzles.entries.clone().zip(&design.slots) {
        if let Some((corner, lead)) = &slot.lead {
            page.place(area.corner() + *corner, lead.clone());
        }
        let place = (&*slot.kit, slot.square(area.corner()));
        page.tag(Element::Section, |page| draw_puzzle(context, page, index, place, &facts_of))?;
    }
    Ok(page)
}

/// Draws an entry's puzzle in its square, with all that stands around it.
fn draw_puzzle<'a>(
    context: &PageContext,
    page: &mut Frame,
    index: usize,
    (kit, square): (&Kit, Rect),
    facts_of: &impl Fn(usize) -> Facts<'a>,
) -> Result<()> {
    let style = &context.plan.style;
    let Kit { arrangement, painter, strip, last_answers } = kit;
    let entry = &context.content.entries[index];
    let section = &style.spec.sections[entry.section];
    let parts = caption(style.spec.caption_of(section), &facts_of(index), None);
    arrangement.caption.draw(style, page, square, &parts);
    context.draw_grid(painter, page, square.corner(), index);
    page.regions.push((index, square));
    if let Some((codes, address)) = section.qr_codes.zip(entry.address.as_deref()) {
        let drawn =
            arrangement.code.draw(style, page, (square, arrangement.caption.below()), (codes, address));
        let number = style.spec.puzzle_number(index);
        drawn.map_err(|error| error.at(message!("qr-code.puzzle", number)))?;
    }
    let above_strip = arrangement.caption.below() + arrangement.code.room().height;
    strip.draw(style, page, square, above_strip, target_minutes(entry.grade));
    let below = above_strip + strip.height();
    if let Some(area) = arrangement.annex.cut_outs_area(square, below) {
        cut_outs::draw(style, page, area, arrangement.annex, &painter.metrics, entry)?;
    }
    if let Some(answers) = last_answers
        && let Some(area) = arrangement.annex.answer_area(square, below)
        && let Some(earlier) = index.checked_sub(1)
    {
        answers.draw(style, page, area, &context.content.entries, earlier, &facts_of(earlier));
    }
    Ok(())
}
