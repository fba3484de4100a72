//! A puzzle seen from close by, which runs off the page under the title, with a pencil lying on it.

use crate::render::canvas::{Align, Color, Frame, Point};
use crate::typeset::layout::cover::art::{Pose, cropped, pencil, posed};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::card;
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::title::Effect;

/// The puzzle's top edge rises to the right, so its left edge leans away from the fold.
const SLOPE: f32 = -0.13;
/// The puzzle's side, as a multiple of what the page shows of it.
const ENLARGEMENT: f32 = 1.32;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, outer, fonts) = (panel.unit(), panel.safe(), panel.outer, cover.style.fonts);
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Left);
    let seal = set.seal(cover.palette.accent, 0.93);
    let badge = if seal.is_some() { Frame::default() } else { set.badge(Shape::Square) };
    let title = set.title(unit * 47.0 * scale, Effect::None)?;
    let head = set.stack([set.author(), title, set.subtitle(), set.kinds(2), set.volume(), badge]);
    let under_words = area.top + head.extent.height + unit * 4.0;
    let left = area.left - unit * 2.0;
    let corner = Point::new(left, under_words - (area.right - left) * SLOPE);
    if panel.visible.bottom - corner.y < unit * 56.0 * scale {
        return None;
    }

    let mut frame = Frame::default();
    let side = (outer.right - corner.x).max(outer.bottom - corner.y) * ENLARGEMENT;
    if let Some(card) = cover.kinds.first().and_then(|entry| card(cover, entry, side, 0)) {
        frame.place(Point::ORIGIN, cropped(&posed(&card, Pose::at(corner, SLOPE), fonts), outer));
    }
    let point = Point::new(area.centre().x, corner.y + (panel.visible.bottom - corner.y) * 0.52);
    let pencil = posed(&pencil(unit * 66.0, Color::Grey(0.55)), Pose::at(point, 0.5), fonts);
    frame.place(Point::ORIGIN, cropped(&pencil, outer));
    if let Some(seal) = seal {
        // The seal rises beside the last lines of the words, as far as they leave it room.
        let left = area.right + unit * 2.0 - seal.extent.width;
        let mut top = under_words - seal.extent.height * 0.45;
        head.walk(&mut |placing, primitive| {
            let ink = primitive
                .ink()
                .map(|ink| placing.rect(ink))
                .filter(|ink| area.left + ink.right > left - unit);
            top = ink.map_or(top, |ink| top.max(area.top + ink.bottom + unit * 2.5));
        });
        if top + seal.extent.height > area.bottom {
            return None;
        }
        frame.place(Point::new(left, top), seal);
    }
    frame.place(area.corner(), head);
    Some(Front::of(frame))
}
