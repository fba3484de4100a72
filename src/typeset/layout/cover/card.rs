//! Draws a *card*: one of the book's puzzles on a white square, for the cover.

use super::context::CoverContext;
use crate::render::canvas::{Color, Extent, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::board::{GridPainter, GridRole, GridStyle};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::ornament::rounded;
use crate::typeset::spec::CoverDesign;

/// The width of the white border, as a share of the card.
const BORDER: f32 = 0.035;
// These lengths are multiples of the border's width.
const SHADOW_OFFSET: f32 = 0.7;
const KEYLINE: f32 = 0.35;
const CORNER: f32 = 1.3;
const BLACK_IN_SHADOW: f32 = 0.35;

/// Draws a card, or returns `None` if its symbols would be under the minimum type size.
pub(super) fn card(cover: &CoverContext, entry: &Entry, side: Length) -> Option<Frame> {
    let spec = cover.style.spec;
    let section = &spec.sections[entry.section];
    let grid_style = GridStyle {
        has_pencil_marks: false,
        has_coordinates: false,
        ..GridStyle::of(section, GridRole::Puzzle)
    };
    let border = side * BORDER;
    let width = side - border * 2.0;
    if grid_style.cell_in(spec, width) < grid_style.cell_for_type(spec) {
        return None;
    }
    let area = Rect::square(Point::ORIGIN, side);
    let outline = |area| match cover.design {
        CoverDesign::Rays => rounded(area, border * CORNER),
        _ => Path::rect(area),
    };
    let mut frame = Frame::new(Extent::new(side, side));
    match cover.design {
        CoverDesign::Frame => frame.fill(outline(area.inset(-border * KEYLINE)), cover.accent),
        CoverDesign::Chequer | CoverDesign::Rays => {
            let shadow = Rect::square(Point::ORIGIN.moved(border, SHADOW_OFFSET, SHADOW_OFFSET), side);
            frame.fill(outline(shadow), cover.background.mixed(Color::BLACK, BLACK_IN_SHADOW));
        }
        CoverDesign::Discs | CoverDesign::Bands => {}
    }
    frame.fill(outline(area), Color::WHITE);
    let painter = GridPainter::new(spec, grid_style, width);
    painter.draw(&mut frame, Point::new(border, border), &entry.puzzle, entry.symbols(spec));
    Some(frame)
}
