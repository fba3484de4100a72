//! Sets what stands above the grids of a page.

use crate::render::canvas::{Align, Column, Frame, Length};
use crate::typeset::layout::headings::{GAP_UNDER_HEADING, add_name_line};
use crate::typeset::layout::rules::{add_letters, add_rules};
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{RulesShown, SectionSpec};

/// The gap between a heading and the rules, in ems.
const GAP_ABOVE_RULES: f32 = 0.6;

/// Returns what stands above the grids on a section's pages that have no heading.
pub(super) fn running_header(style: &Style, section: &SectionSpec) -> Frame {
    header(style, style.column(Align::Left), section, Some(section.rules == RulesShown::EveryPage))
}

/// Adds what stands under a heading: the line for a name if the book has one, and the section's rules or else its
/// letters. `has_rules` is `None` if the leads have those.
pub(super) fn header(
    style: &Style,
    mut heading: Column,
    section: &SectionSpec,
    has_rules: Option<bool>,
) -> Frame {
    if style.spec.name_line {
        add_name_line(style, &mut heading, section.owner.as_ref().map(|owner| owner.name.as_str()));
    }
    match has_rules {
        Some(true) => add_rules(style, heading.gap(style.em * GAP_ABOVE_RULES), section),
        Some(false) => add_letters(style, &mut heading, section),
        None => {}
    }
    if heading.height() > Length::ZERO {
        heading.gap(style.em * GAP_UNDER_HEADING);
    }
    heading.finish()
}
