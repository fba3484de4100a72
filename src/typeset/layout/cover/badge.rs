//! Draws the cover's badge: a few words, such as "Large print", on a shape in the accent colour.

use super::context::CoverContext;
use crate::render::canvas::{Align, Color, Column, Extent, FontRole, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::ornament::rounded;
use crate::typeset::spec::{CoverDesign, ink_on};

// These sizes are multiples of the panel's unit.
const TYPE: f32 = 5.6;
const BAND_TYPE: f32 = 8.5;
// These lengths are multiples of the badge's type size.
const PADDING_ABOVE: f32 = 0.22;
const PADDING_BESIDE: f32 = 0.8;
const NOTCH: f32 = 0.55;

/// Draws the badge no wider than `room`. The frame is empty if there is no badge.
pub(super) fn badge(cover: &CoverContext, unit: Length, room: Length) -> Frame {
    let text = cover.badge().to_uppercase();
    if text.is_empty() {
        return Frame::default();
    }
    let fonts = cover.style.fonts;
    // The darkened background colour looks softer than black, so it is used where it is dark enough.
    let ink = if ink_on(cover.accent) == Color::BLACK && cover.ink == Color::WHITE {
        cover.background.mixed(Color::BLACK, 0.45)
    } else {
        ink_on(cover.accent)
    };
    let is_band = cover.design == CoverDesign::Bands;
    let usual = cover.text_style(FontRole::Title, unit * if is_band { BAND_TYPE } else { TYPE }).colored(ink);
    let notch = if cover.design == CoverDesign::Frame { usual.size * NOTCH } else { Length::ZERO };
    let beside = (usual.size * PADDING_BESIDE + notch).min(room / 8.0);
    let least = (usual.size / 2.0).max(cover.style.min_type());
    let style = fonts.shrink(&text, usual, least, room - beside * 2.0, 1);
    let width = if is_band { room } else { (fonts.width(&text, style) + beside * 2.0).min(room) };

    let mut words = Column::new(fonts, width - beside * 1.9, Align::Centre);
    words.title(&text, style, style.size, usize::MAX);
    let area = Rect::of(Extent::new(width, words.height() + style.size * PADDING_ABOVE * 2.0));
    let mut frame = Frame::new(Extent::new(area.width(), area.height()));
    frame.fill(outline(cover.design, area, notch), cover.accent);
    frame.place(Point::new(beside * 0.95, style.size * PADDING_ABOVE), words.finish());
    frame
}

fn outline(design: CoverDesign, area: Rect, notch: Length) -> Path {
    match design {
        CoverDesign::Chequer | CoverDesign::Rays => rounded(area, area.height().min(area.width()) / 2.0),
        CoverDesign::Discs | CoverDesign::Bands => Path::rect(area),
        CoverDesign::Frame => {
            let [top_left, top_right, bottom_right, bottom_left] = area.corners();
            let [left, right] =
                [area.left + notch, area.right - notch].map(|x| Point::new(x, area.height() / 2.0));
            Path::polygon([top_left, top_right, right, bottom_right, bottom_left, left])
        }
    }
}
