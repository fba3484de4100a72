//! The most legible cover: dark type on white, between a band that bears the badge and a band at the foot.

use crate::render::canvas::{Align, FontRole, Frame, Length, Point, Rect};
use crate::typeset::layout::cover::card::{showcase, wanted_height};
use crate::typeset::layout::cover::context::{Band, CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;

use crate::typeset::layout::cover::title::Effect;

const STRIPE: f32 = 1.8;
const BADGE_TYPE: f32 = 11.5;
/// The least height of the band at the foot, as a share of the cover's.
const FOOT_SHARE: f32 = 0.19;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, color) = (panel.unit(), panel.safe(), cover.palette.color);
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Centre);
    let on_band = set.on(color);
    let bold = on_band.style(FontRole::Title, BADGE_TYPE);
    let bold = bold.colored(on_band.palette.highlight_at(bold.size / 1.5));
    let badge = on_band.text(&cover.words.badge.to_uppercase(), bold, 1);
    // The type has room above its capitals, which need not lie in the safe area.
    let badge_top = area.top - bold.size * 0.1;
    let head_bottom = if badge.is_empty() { area.top } else { badge_top + badge.extent.height + unit * 3.5 };
    let foot = on_band.foot();
    let foot_top = area.bottom - foot.extent.height;
    let band_top = (foot_top - unit * 5.0).min(panel.visible.bottom - panel.visible.height() * FOOT_SHARE);

    let words = set.stack([set.title(unit * 41.0 * scale, Effect::None)?, set.subtitle(), set.volume()]);
    let top = head_bottom + unit * (STRIPE + 5.5);
    let above_foot = if foot.is_empty() { Length::ZERO } else { unit * 4.0 };
    let room = Rect { top: top + words.extent.height + unit * 4.5, bottom: foot_top - above_foot, ..area };
    if room.height() < wanted_height(cover, unit, 44.0, scale) || room.top > band_top - unit * STRIPE {
        return None;
    }

    let mut frame = Frame::default();
    showcase(cover, &mut frame, room, unit, 0.0);
    frame.place(Point::new(area.left, badge_top), badge);
    frame.place(Point::new(area.left, top), words);
    frame.place(Point::new(area.left, foot_top), foot);
    let stripe = on_band.palette.accent;
    let bands = [
        (panel.outer.top, head_bottom + unit * STRIPE, stripe),
        (panel.outer.top, head_bottom, color),
        (band_top - unit * STRIPE, panel.outer.bottom, stripe),
        (band_top, panel.outer.bottom, color),
    ];
    Some(Front { frame, bands: bands.map(|(top, bottom, color)| Band { top, bottom, color }).into() })
}
