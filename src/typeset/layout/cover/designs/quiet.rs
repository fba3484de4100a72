//! Type alone, on a pale ground: the title, and a row of the nine digits with one still to be found.

use crate::render::canvas::{Align, Extent, Frame, Length, Path, Pen, Point, Rect};
use crate::typeset::layout::cover::art::digit;
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::title::Effect;

const DIGITS: usize = 9;
/// The place in the row of the digit that is left out.
const MISSING: usize = 6;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area) = (panel.unit(), panel.safe().inset(panel.unit() * 2.0));
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Left);
    let author = set.author();
    let title = set.title(unit * 68.0 * scale, Effect::None)?;
    let wide = Lettering { unit: set.unit * 1.9, ..set };
    let middle = wide.stack([title, row(set), set.subtitle()]);
    let foot = set.stack([set.kinds(2), set.capitals(&cover.words.badge, 5.0), set.volume()]);
    let spare = area.height() - author.extent.height - middle.extent.height - foot.extent.height;
    if spare < unit * 22.0 * scale {
        return None;
    }
    let mut frame = Frame::default();
    frame.place(area.corner().moved(author.extent.height + spare * 0.42, 0.0, 1.0), middle);
    frame.place(Point::new(area.left, area.bottom - foot.extent.height), foot);
    frame.place(area.corner(), author);
    Some(Front::of(frame))
}

/// Draws the row between two rules. A square stands in the place of one digit.
fn row(set: Lettering) -> Frame {
    let (style, palette) = (&set.cover.style, set.palette);
    let pitch = set.width / DIGITS as f32;
    let height = pitch.min(set.unit * 10.0) * 1.25;
    let mut frame = Frame::new(Extent::new(set.width, height));
    let pen = Pen { color: palette.ink, ..Pen::new((set.unit * 0.25).max(style.spec.printer.min_line())) };
    for y in [Length::ZERO, height] {
        frame.rule([Length::ZERO, set.width], y, pen);
    }
    for place in 0..DIGITS {
        let centre = Point::new(pitch * (place as f32 + 0.5), height / 2.0);
        match place {
            MISSING => frame.fill(Path::rect(Rect::square_at(centre, height * 0.56)), palette.accent),
            _ => frame.fill(digit(style.fonts, place, centre, height * 0.55), palette.highlight()),
        }
    }
    frame
}
