//! The kinds of puzzle in the book, strewn above and below the title, each with its name.

use crate::render::canvas::{Align, Color, FontRole, Frame, Point, Rect};
use crate::typeset::layout::cover::art::{Pose, cropped, posed};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::card;
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::title::Effect;
use crate::typeset::layout::cover::wording::FrontWords;
use crate::typeset::layout::featured::kind_label;

/// For each card, from the most prominent: its row and column, and its slope. Row 0 is above the title.
const PLACES: [(usize, usize, f32); 6] =
    [(0, 1, 0.05), (1, 1, -0.06), (0, 0, -0.13), (1, 2, 0.14), (0, 2, 0.16), (1, 0, -0.12)];
const COLUMNS: usize = 3;
const LABEL_TYPE: f32 = 3.5;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, visible) = (panel.unit(), panel.safe(), panel.visible);
    let pitch = (area.width() + unit * 4.0) / COLUMNS as f32;
    let labels = labels(Lettering::new(cover, unit, pitch - unit * 4.0, Align::Centre));
    let words = words_besides(cover, labels.as_ref().map_or(0, Vec::len));
    let set = Lettering { words: &words, ..Lettering::new(cover, unit * scale, area.width(), Align::Centre) };
    let title = set.title(unit * 42.0 * scale, Effect::None)?;
    let close = Lettering { unit: set.unit * 0.75, ..set };
    let kinds = set.kinds(if labels.is_some() { 1 } else { 2 });
    let middle =
        close.stack([set.volume(), title, set.subtitle(), set.badge(Shape::Square), kinds, set.author()]);
    let clearance = unit * 5.0;
    let depth = (visible.height() - middle.extent.height) / 2.0 - clearance;
    if depth < unit * 37.0 * scale || middle.extent.height > area.height() {
        return None;
    }

    let side = (depth * 1.04).max(pitch * 1.3).min(pitch * 1.75);
    let edges = [visible.top + depth, visible.bottom - depth];
    let mut frame = Frame::default();
    let samples = cover.samples(PLACES.len());
    for (place, (entry, (row, column, slope))) in samples.iter().zip(PLACES).enumerate().rev() {
        // The outer cards are a little smaller, and lie further from the title.
        let side = if column == 1 { side } else { side * 0.92 };
        let Some(card) = card(cover, entry, side, place) else { continue };
        let reach = side * (1.0 + slope.abs()) / 2.0;
        let x = area.centre().x + (pitch * 1.22).max(side * 0.8) * (column as f32 - 1.0);
        let x = if panel.has_fold { x.max(panel.for_art().left + reach) } else { x };
        let centre = Point::new(x, if row == 0 { edges[0] - reach } else { edges[1] + reach });
        frame.place(
            Point::ORIGIN,
            cropped(&posed(&card, Pose::of(&card, centre, slope), cover.style.fonts), panel.outer),
        );
    }
    for (label, (row, column, _)) in labels.into_iter().flatten().zip(PLACES) {
        let x = area.centre().x + (pitch + unit * 0.5) * (column as f32 - 1.0) - label.extent.width / 2.0;
        let x = x.max(area.left).min(area.right - label.extent.width);
        let y = if row == 0 { edges[0] + unit - label.extent.height } else { edges[1] - unit };
        if !area.inset(-unit / 10.0).holds(Rect::new(Point::new(x, y), label.extent)) {
            return None;
        }
        frame.place(Point::new(x, y), label);
    }
    frame.place(Point::new(area.left, edges[0] + clearance), middle);
    Some(Front::of(frame))
}

/// Draws a label for each kind that has a card, which is empty if the title names the kind. Returns `None` if the book
/// has one kind, or if a name does not fit.
fn labels(set: Lettering) -> Option<Vec<Frame>> {
    let cover = set.cover;
    let kinds = Vec::from_iter(cover.kinds.iter().map(|entry| entry.puzzle.kind()));
    let least = set.style(FontRole::Title, LABEL_TYPE / 1.6);
    let label = |kind| {
        let is_new = cover.words.kinds.contains(kind);
        let name = if is_new { kind_label(cover.style.lang, *kind, &kinds) } else { String::new() };
        let fits = cover.style.fonts.widest_word(&name, least) <= set.width * 0.75;
        fits.then(|| set.strip(&name, LABEL_TYPE, Shape::Pill, set.palette.deep().mixed(Color::BLACK, 0.45)))
    };
    kinds.iter().take(PLACES.len()).map(label).collect::<Option<_>>().filter(|_| kinds.len() > 1)
}

/// Returns the front's words without the first so many kinds, which their labels name.
fn words_besides(cover: &CoverContext, labelled: usize) -> FrontWords {
    let mut words = cover.words.clone();
    words.kinds.retain(|kind| cover.kinds[..labelled].iter().all(|entry| entry.puzzle.kind() != *kind));
    words
}
