//! A cloth-bound book: everything is centred within a gilt frame, over a faint lattice.

use crate::render::canvas::{Align, Frame, Length, Path, Pen, Point, Rect};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::{showcase, wanted_height};
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::title::Effect;
use crate::typeset::layout::ornament::diamond;

/// The distance from the frame to the safe area, which lies within it.
const OUTSIDE_SAFE: f32 = 3.3;
const LATTICE_PITCH: f32 = 7.0;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let unit = panel.unit();
    let area = panel.safe().inset(unit * 2.5);
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Centre);
    let title = set.title(unit * 42.0 * scale, Effect::None)?;
    let (head, foot) =
        (set.stack([set.volume(), title, set.subtitle(), set.badge(Shape::Ribbon)]), set.foot());
    let foot_top = area.bottom - foot.extent.height;
    let above_foot = if foot.is_empty() { Length::ZERO } else { unit * 4.0 };
    let room = Rect { bottom: foot_top - above_foot, ..area.below(head.extent.height + unit * 5.0) };
    if room.height() < wanted_height(cover, unit, 46.0, scale) {
        return None;
    }
    // Spare height is shared between the top and the gaps around the puzzle.
    let spare = (room.height() - unit * 66.0).max(Length::ZERO) / 3.0;

    let mut frame = Frame::default();
    let border = panel.safe().inset(-unit * OUTSIDE_SAFE);
    frame.fill(lattice(border.inset(unit * 1.3), unit), cover.palette.tone(0.04));
    double_frame(cover, &mut frame, border, unit);
    showcase(cover, &mut frame, Rect { bottom: room.bottom - spare, ..room.below(spare * 2.0) }, unit, 0.0);
    frame.place(area.corner().moved(spare, 0.0, 1.0), head);
    frame.place(Point::new(area.left, foot_top), foot);
    Some(Front::of(frame))
}

fn lattice(area: Rect, unit: Length) -> Path {
    let [across, down] =
        [area.width(), area.height()].map(|side| (side / (unit * LATTICE_PITCH)).round().max(1.0));
    let [wide, high] = [area.width() / across, area.height() / down];
    let tile = |(row, column): (usize, usize)| {
        let centre = area.corner() + Point::new(wide * (column as f32 + 0.5), high * (row as f32 + 0.5));
        let corners = [(0.0, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.0)];
        Path::polygon(corners.map(|(x, y)| centre + Point::new(wide * x, high * y)))
    };
    (0..down as usize)
        .flat_map(|row| (0..across as usize).map(move |column| (row, column)))
        .map(tile)
        .collect()
}

pub(in crate::typeset::layout::cover) fn double_frame(
    cover: &CoverContext,
    frame: &mut Frame,
    area: Rect,
    unit: Length,
) {
    let color = cover.palette.accent;
    let pen = |units: f32| Pen { color, ..Pen::new((unit * units).max(cover.style.spec.printer.min_line())) };
    let inner = area.inset(unit * 1.3);
    frame.stroke(Path::rect(area), pen(0.55));
    frame.stroke(Path::rect(inner), pen(0.2));
    frame.fill(inner.corners().map(|corner| diamond(corner, unit * 1.2)).into_iter().collect(), color);
}
