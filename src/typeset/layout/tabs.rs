//! Draws the tabs at the outer edge, a step lower for each part, so that a thumb finds it.

use super::ornament::plaque;
use super::parts::Parts;
use super::style::{Style, TabRoom};
use crate::render::canvas::{Extent, Frame, Length, Path, Point, Rect, TextStyle, Turn, mm};

// After so many tabs, the next begins again at the top. Long names get fewer and longer steps.
const MAX_STEPS: usize = 6;
const MIN_STEPS: usize = 3;
/// The longest step, unless a name needs more.
const USUAL_STEP: Length = mm(48.0);
/// The share of a step that its tab fills.
const FILLED: f32 = 0.96;

/// A book's tabs, which all have one size, and either all have names or all have numbers.
pub(super) struct Tabs {
    room: TabRoom,
    steps: usize,
    step: Length,
    /// What the tab of each division says.
    labels: Vec<String>,
}

impl Tabs {
    /// Returns `None` if the book has no room for tabs, or has fewer pages of puzzles than it would have tabs.
    pub fn new(style: &Style, parts: &Parts, pages: usize) -> Option<Self> {
        let count = parts.divisions.len();
        let room = style.tabs.filter(|_| (2..=pages).contains(&count))?;
        let height = style.area_under_head(0).height();
        let names: Option<Vec<String>> =
            parts.divisions.iter().map(|it| Some(it.title.as_ref()?.replace('\n', " "))).collect();
        let step_for = |labels: &[String]| {
            let widths = labels.iter().map(|label| style.fonts.width(label, TextStyle::bold(room.type_size)));
            (widths.fold(Length::ZERO, Length::max) + room.width) / FILLED
        };
        let most = count.min(MAX_STEPS);
        let fitted = |labels: Vec<String>| {
            let least = step_for(&labels);
            let steps = (MIN_STEPS.min(most)..=most).rev().find(|&steps| height / steps as f32 >= least)?;
            Some(Self { room, steps, step: (height / steps as f32).min(USUAL_STEP).max(least), labels })
        };
        // The header has each name in full.
        names.and_then(fitted).or_else(|| fitted((1..=count).map(|number| number.to_string()).collect()))
    }

    /// Draws a division's tab on the page with this number.
    pub fn draw(&self, style: &Style, page: &mut Frame, number: usize, division: usize) {
        let Self { room, steps, step, .. } = *self;
        let extent = Extent::new(step * FILLED, room.width);
        let bold = TextStyle::bold(room.type_size);
        let color = style.spec.colors.tabs;
        let mut tab = plaque(style, &self.labels[division], bold, extent, room.outline, color);
        if let Some(bleed) = style.spec.press.own_bleed_width() {
            // The top of the tab faces the edge. The strip that leads off the page goes under the name.
            let strip = Rect { top: -room.edge - bleed, bottom: extent.height / 2.0, ..Rect::of(extent) };
            let named = std::mem::replace(&mut tab, Frame::new(extent));
            tab.fill(Path::rect(strip), color);
            tab.place(Point::ORIGIN, named);
        }
        let top = style.area_under_head(number).top + step * (division % steps) as f32;
        if number.is_multiple_of(2) {
            page.place_turned(Point::new(page.extent.width - room.edge, top), Turn::Quarter, tab);
        } else {
            page.place_turned(Point::new(room.edge, top + extent.width), Turn::ThreeQuarters, tab);
        }
    }
}
