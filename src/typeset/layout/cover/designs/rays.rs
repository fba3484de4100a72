//! A news-stand cover: a tilted puzzle and a seal burst out of rays, above the title.

use crate::render::canvas::{Align, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::cover::art::along;
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::{showcase, wanted_height};
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::palette::{BRIGHTS, is_dark};
use crate::typeset::layout::cover::title::Effect;
use crate::typeset::layout::ornament::star;

const RAYS_A_SIDE: usize = 10;
/// For each star: where it lies across and down the puzzle's room, as shares, and its radius.
const STARS: [(f32, f32, f32); 6] = [
    (0.02, 0.06, 4.4),
    (0.03, 0.5, 2.4),
    (0.05, 0.93, 3.4),
    (0.98, 0.02, 2.6),
    (0.97, 0.3, 3.8),
    (0.14, -0.01, 1.8),
];

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, palette) = (panel.unit(), panel.safe(), cover.palette);
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Centre);
    let seal = set.seal(palette.accent, 0.86);
    let badge = if seal.is_some() { Frame::default() } else { set.badge(Shape::Pill) };
    let title =
        set.title(unit * 46.0 * scale, if is_dark(palette.ground) { Effect::Shadow } else { Effect::None })?;
    let words = set.stack([set.volume(), title, set.subtitle(), badge, set.foot()]);
    let spare = (area.height() - words.extent.height - unit * 92.0).max(Length::ZERO) / 2.0;
    let top = area.bottom - spare - words.extent.height;
    let room = Rect { bottom: top - unit * 5.0, ..area };
    if room.height() < wanted_height(cover, unit, 56.0, scale) {
        return None;
    }

    let mut frame = Frame::default();
    frame.fill(rays(room.centre(), panel.outer), palette.tone(0.1));
    let mut puzzles = Frame::default();
    let cards = showcase(cover, &mut puzzles, room, unit, -0.09).unwrap_or(room);
    for ((across, down, radius), color) in STARS.into_iter().zip(BRIGHTS.into_iter().cycle()) {
        let centre = room.corner() + Point::new(room.width() * across, room.height() * down);
        if !cards.inset(-unit * radius).holds(Rect::square(centre, Length::ZERO)) {
            frame.fill(
                star(centre, unit * radius),
                if is_dark(palette.ground) { color } else { palette.accent },
            );
        }
    }
    frame.place(Point::ORIGIN, puzzles);
    if let Some(seal) = seal {
        let side = seal.extent.width;
        let corner = Point::new(
            (cards.right - side * 0.3).min(area.right + unit * 2.0 - side),
            room.bottom + unit * 2.0 - side,
        );
        frame.place(corner, seal);
    }
    frame.place(Point::new(area.left, top), words);
    Some(Front::of(frame))
}

fn rays(centre: Point, area: Rect) -> Path {
    let corners = area.corners();
    let ray = |(side, step): (usize, usize)| {
        let at = |step: usize| {
            along(corners[side], corners[(side + 1) % corners.len()], step as f32 / RAYS_A_SIDE as f32)
        };
        Path::polygon([centre, at(step), at(step + 1)])
    };
    (0..corners.len())
        .flat_map(|side| (0..RAYS_A_SIDE).step_by(2).map(move |step| (side, step)))
        .map(ray)
        .collect()
}
