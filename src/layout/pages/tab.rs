//! A section's name at the outer edge, a step lower for each section, so that a thumb finds it.

use crate::canvas::{Extent, Frame, Length, Point, TextStyle, Turn, mm};
use crate::layout::facts::Facts;
use crate::layout::ornament::plaque;
use crate::layout::style::Style;

/// After this many sections, the tabs begin again at the top.
const MOST_STEPS: usize = 6;
const LONGEST: Length = mm(48.0);
/// The share of a step that its tab fills.
const FILLED: f32 = 0.96;

/// Draws a section's tab at the outer edge, a step lower for each section, so that a thumb finds it.
pub(super) fn draw(style: &Style, page: &mut Frame, facts: &Facts) {
    let (Some(room), Some(section), Some(name)) = (style.tabs, facts.section, facts.part) else { return };
    let area = style.area_under_head(facts.page);
    let steps = style.spec.sections.len().min(MOST_STEPS);
    let step = (area.height() / steps as f32).min(LONGEST);
    let extent = Extent::new(step * FILLED, room.width);
    let bold = TextStyle::bold(room.type_size);
    // A name that is too long gives way to the section's number. The header has the name in full.
    let names = [name.replace('\n', " "), (section + 1).to_string()];
    let name = names.into_iter().find(|name| style.fonts.width(name, bold) + room.width <= extent.width);
    let tab = plaque(style, &name.unwrap_or_default(), bold, extent, room.outline, style.spec.colors.tabs);
    let top = area.top + step * (section % MOST_STEPS) as f32;
    if facts.page.is_multiple_of(2) {
        page.place_turned(Point::new(page.extent.width - room.edge, top), Turn::Quarter, tab);
    } else {
        page.place_turned(Point::new(room.edge, top + extent.width), Turn::ThreeQuarters, tab);
    }
}
