//! A mosaic of coloured squares and large digits, with a puzzle set into it, above the title.

use crate::render::canvas::{Align, Color, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::cover::art::{cropped, digit, number_at};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::card;
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::palette::CREAM;
use crate::typeset::layout::cover::title::Effect;

/// The side of a square, in a book of one kind and in a book of several.
const SQUARES: [f32; 2] = [14.3, 12.5];

/// The squares, which are counted from the bottom right.
#[derive(Clone, Copy)]
struct Mosaic {
    corner: Point,
    side: Length,
    columns: usize,
}

impl Mosaic {
    /// Returns the area of `span` by `span` squares, whose bottom right one is given.
    fn area(self, row: usize, column: usize, span: usize) -> Rect {
        Rect::square(
            self.corner.moved(self.side, -((column + span) as f32), -((row + span) as f32)),
            self.side * span as f32,
        )
    }
}

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, visible) = (panel.unit(), panel.safe(), panel.visible);
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Left);
    let title = set.title(unit * 40.0 * scale, Effect::None)?;
    let badge = set.badge(Shape::Square);
    let (head, foot) = (set.stack([set.volume(), title, set.subtitle()]), set.foot());
    let under_badge = badge.extent.height / 2.0 + unit * 5.0;
    let above_foot = if foot.is_empty() { Length::ZERO } else { unit * 3.5 };
    let free = area.bottom - foot.extent.height - above_foot - head.extent.height - under_badge - visible.top;
    let height = free.min(visible.height() * 0.62);
    if height < unit * 72.0 * scale || badge.extent.height / 2.0 > height - area.top {
        return None;
    }

    let square = (unit * SQUARES[usize::from(cover.kinds.len() > 1)]).min(height / 5.3);
    let columns = (visible.width() / square).ceil() as usize;
    let mosaic = Mosaic {
        corner: Point::new(visible.right, visible.top + height),
        side: visible.width() / columns as f32,
        columns,
    };
    // A row of squares stays clear under the puzzle, and part of a row above it.
    let widest =
        if cover.kinds.len() > 1 { columns.saturating_sub(2) * 2 / 3 } else { columns.saturating_sub(3) };
    let span = ((height / mosaic.side - 1.25) as usize).min(widest);
    let lesser = (span / 2).min(columns.saturating_sub(span + 2));
    let places = [(1, 1, span), (1 + span - lesser, 1 + span, lesser), (1, 1 + span, lesser)];
    let mut cards = Frame::default();
    for (hue, (entry, (row, column, span))) in cover.kinds.iter().zip(places).enumerate() {
        let place = mosaic.area(row, column, span);
        if let Some(card) = card(cover, entry, place.width(), hue) {
            cards.place(place.corner(), card);
        }
    }
    let badge_area =
        Rect::new(Point::new(area.left, mosaic.corner.y - badge.extent.height / 2.0), badge.extent);

    let mut frame = cropped(&squares(cover, panel, mosaic, badge_area), panel.outer);
    frame.place(Point::ORIGIN, cards);
    frame.place(Point::new(area.left, mosaic.corner.y + under_badge + (free - height) * 0.35), head);
    frame.place(badge_area.corner(), badge);
    frame.place(Point::new(area.left, area.bottom - foot.extent.height), foot);
    Some(Front::of(frame))
}

/// Draws the squares until they run off the page. Those at a fold or under the badge are tones of the ground.
fn squares(cover: &CoverContext, panel: &Panel, mosaic: Mosaic, badge: Rect) -> Frame {
    let (palette, outer) = (cover.palette, panel.outer);
    let rows = ((mosaic.corner.y - outer.top) / mosaic.side).ceil() as usize;
    let mut frame = Frame::default();
    for (row, column) in (0..rows).flat_map(|row| (0..mosaic.columns).map(move |column| (row, column))) {
        let square = mosaic.area(row, column, 1);
        let number = number_at(row, column);
        let is_leftmost = column == mosaic.columns - 1;
        let is_under_badge =
            square.bottom > badge.top && square.left < badge.right && square.right > badge.left;
        let is_bold = (row + column) % 2 == 0;
        let has_digit = is_bold && !is_under_badge && !(is_leftmost && panel.has_fold);
        let color = match (row + column / 2) % 3 {
            _ if !is_bold => palette.shade(),
            _ if !has_digit => palette.ground.mixed(Color::WHITE, 0.16),
            0 => palette.accent,
            1 => CREAM,
            _ => palette.ground.mixed(Color::WHITE, 0.45),
        };
        let left = if is_leftmost { outer.left } else { square.left };
        frame.fill(
            Path::rect(Rect { left, right: if column == 0 { outer.right } else { square.right }, ..square }),
            color,
        );
        if has_digit && square.top + mosaic.side * 0.2 > panel.visible.top {
            frame.fill(
                digit(cover.style.fonts, number, square.centre(), mosaic.side * 0.72),
                palette.on(color).ink,
            );
        }
    }
    frame
}
