//! A field of discs with digits, and one large disc that holds the title.

use crate::puzzle::sudoku::Kind;
use crate::render::canvas::{Align, Color, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::cover::art::{cropped, digit, number_at};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::showcase;
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::palette::CREAM;
use crate::typeset::layout::cover::title::Effect;

const PITCH: f32 = 14.3;
// These give the room for the words, as shares of the large disc's diameter.
const WORDS_WIDTH: f32 = 0.79;
const WORDS_HEIGHT: f32 = 0.6;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, palette) = (panel.unit(), panel.safe(), cover.palette);
    let foot = Lettering::new(cover, unit * scale, area.width(), Align::Centre).foot();
    let foot_top = area.bottom - foot.extent.height;
    let field = Rect {
        bottom: if foot.is_empty() { panel.outer.bottom } else { foot_top - unit * 3.0 },
        ..panel.for_art()
    };
    let shows_puzzles = cover.kinds.iter().any(|entry| entry.puzzle.kind() != Kind::CLASSIC);
    let height = field.bottom.min(area.bottom) - area.top;
    let diameter =
        (area.width() + unit * 6.0).min(unit * 96.0).min(if shows_puzzles { height * 0.72 } else { height });
    let top = if shows_puzzles { area.top - unit * 3.0 } else { area.top + (height - diameter) * 0.4 };
    let centre = Point::new(area.centre().x, top + diameter / 2.0);

    let disc = if CREAM.contrast(palette.ground) > 1.3 { CREAM } else { palette.deep() };
    let set = Lettering::new(cover, diameter / 92.0 * scale, diameter * WORDS_WIDTH, Align::Centre).on(disc);
    let title = set.title(diameter * 0.42 * scale, Effect::None)?;
    let words = set.stack([set.volume(), title, set.subtitle(), set.badge(Shape::Pill)]);
    if words.extent.height > diameter * WORDS_HEIGHT {
        return None;
    }

    let mut cards = Frame::default();
    let under_words = centre.y + (words.extent.height / 2.0 + unit * 4.0).max(diameter * 0.36);
    let room = Rect { top: under_words, bottom: field.bottom.min(area.bottom) - unit, ..area };
    let taken = shows_puzzles.then(|| showcase(cover, &mut cards, room, unit, 0.07)).flatten();
    let is_hidden = |at: Point, reach: Length| {
        let [x, y, limit] =
            [at.x - centre.x, at.y - centre.y, diameter / 2.0 + unit * 2.0 + reach].map(Length::pt);
        x * x + y * y < limit * limit
            || taken.is_some_and(|cards| cards.inset(-reach).holds(Rect::square(at, Length::ZERO)))
    };

    let mut frame = Frame::default();
    let discs = small_discs(cover, panel, field, &is_hidden);
    frame.place(Point::ORIGIN, cropped(&discs, panel.outer));
    frame.fill(Path::circle(centre, diameter / 2.0 + unit * 2.0), palette.ground);
    frame.fill(Path::circle(centre, diameter / 2.0), disc);
    frame.place(Point::ORIGIN, cards);
    frame.place(centre.moved(words.extent.width, -0.5, 0.0).moved(words.extent.height, 0.0, -0.5), words);
    frame.place(Point::new(area.left, foot_top), foot);
    Some(Front::of(frame))
}

/// Draws rows of discs from the foot of `field` up, until they run off the top. A disc that is partly hidden has no digit.
fn small_discs(
    cover: &CoverContext,
    panel: &Panel,
    field: Rect,
    is_hidden: &dyn Fn(Point, Length) -> bool,
) -> Frame {
    let palette = cover.palette;
    let left = if panel.has_fold { field.left } else { panel.visible.left };
    let width = panel.visible.right - left;
    let columns = (width / (panel.unit() * PITCH)).round().max(1.0) as usize;
    let pitch = width / columns as f32;
    let bottom = field.bottom.min(panel.visible.bottom);
    let rows = ((bottom - field.top).max(Length::ZERO) / pitch).ceil() as usize;
    let mut frame = Frame::default();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let centre = Point::new(left, bottom).moved(pitch, column as f32 + 0.5, -(row as f32) - 0.5);
        let number = number_at(row, column);
        let pale = palette.ground.mixed(Color::WHITE, 0.22);
        let (color, has_digit) = match (number * 2 + row) % 7 {
            _ if is_hidden(centre, pitch * 0.25) => {
                (if (row + column) % 2 == 0 { pale } else { palette.shade() }, false)
            }
            0 | 3 => (palette.accent, true),
            5 | 6 => (CREAM, true),
            1 => (palette.shade(), true),
            4 => (palette.shade(), false),
            _ => (pale, false),
        };
        frame.fill(Path::circle(centre, pitch * 0.45), color);
        if has_digit {
            frame.fill(digit(cover.style.fonts, number, centre, pitch * 0.6), palette.on(color).ink);
        }
    }
    frame
}
