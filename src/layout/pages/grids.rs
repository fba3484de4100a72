//! What pages of puzzles and pages of answers share.

use super::furniture::{headed_page, numbered_page};
use crate::base::Result;
use crate::canvas::{Frame, Rect};
use crate::layout::facts::Facts;
use crate::layout::grid_pages::GridPages;
use crate::layout::style::Style;

/// Starts a page of puzzles or answers. Returns the page with all that stands above its grids, and the area that is
/// left for them.
pub(super) fn begin(
    style: &Style,
    facts: &Facts,
    group: &GridPages,
    is_first: bool,
) -> Result<(Frame, Rect)> {
    let (mut page, area, above) = match group.opening_on(is_first) {
        Some(opening) => (numbered_page(style, facts)?, style.area_without_head(facts.page), opening),
        None => (headed_page(style, facts)?, style.area_under_head(facts.page), &group.continuation),
    };
    page.place(area.corner(), above.clone());
    Ok((page, area.below(above.extent.height)))
}
