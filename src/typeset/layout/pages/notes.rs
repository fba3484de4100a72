//! Draws ruled lines or empty grids on pages that would otherwise be blank.

use super::furniture::{page_for_heading, page_with_header};
use crate::base::Result;
use crate::puzzle::sudoku::Rules;
use crate::render::canvas::{Frame, Length, mm};
use crate::typeset::layout::board::GridPainter;
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::headings::{GAP_UNDER_HEADING, heading_block};
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::layout::spoken;
use crate::typeset::layout::style::Style;

const MIN_LINE_PITCH: Length = mm(9.0);

pub(super) fn draw_ruled(style: &Style, number: usize) -> Result<Frame> {
    let area = style.area_without_head(number);
    let heading = heading_block(style, style.lang.word("book.notes"), None);
    let ruled = area.below(heading.extent.height - style.em * GAP_UNDER_HEADING);
    let pitch = MIN_LINE_PITCH.max(style.body().size * 2.0);
    let mut page = page_for_heading(style, &Facts::of_page(style.spec, number))?;
    for line in 1..=(ruled.height() / pitch) as usize {
        page.rule([ruled.left, ruled.right], ruled.top + pitch * line as f32, style.hairline());
    }
    page.place(area.corner(), heading);
    Ok(page)
}

/// Draws empty grids for a fresh start. They are as large as the last puzzles that have no regions of their own.
pub(super) fn draw_spare_grids(plan: &PagePlan, number: usize) -> Result<Frame> {
    let style = &plan.style;
    let sections = &style.spec.sections;
    let Some(section) = sections.iter().rposition(|section| !section.kind.variant().has_regions()) else {
        return draw_ruled(style, number);
    };
    let grids = &plan.grids[section];
    let painter = GridPainter::new(style.spec, grids.grid_style(), grids.full_page.width);
    let rules = Rules::plain(sections[section].kind);
    let mut page =
        page_with_header(style, &Facts::of_page(style.spec, number).in_part(style.lang.word("book.notes")))?;
    for corner in grids.full_page.corners(style.area_under_head(number)) {
        let grid = painter.empty(&rules, &[]).described(spoken::empty_grid(style.lang, &rules));
        page.place(painter.metrics.origin(corner), grid);
    }
    Ok(page)
}
