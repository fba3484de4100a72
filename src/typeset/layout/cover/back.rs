//! Draws the back of the cover: what the book is, a sample of its puzzles, and the logo. It leaves room for the
//! barcode.

use super::barcode;
use super::card::card;
use super::context::{Band, CoverContext, Panel, between};
use super::lettering::Lettering;
use crate::base::{Result, Setting, message};
use crate::render::canvas::{
    Align, Column, Element, Extent, FontRole, Frame, Length, Pen, Point, Rect, inches,
};
use crate::typeset::layout::blurb::Blurb;
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::featured::kind_label;
use crate::typeset::layout::logo::logo;
use crate::typeset::layout::selling_points::back_text;
use crate::typeset::layout::spoken;
use crate::typeset::layout::style::SHORT_BAR;
use crate::typeset::prose::Block;
use crate::typeset::spec::CoverDesign;

/// The distance from the barcode to the spine or its hinge, and to the foot unless a shop wants more.
const BARCODE_INSET: Length = inches(0.25);
const LOGO_ROOM: Extent = Extent::new(inches(1.4), inches(0.8));
/// The scales at which the text is tried in turn, each with whether it must leave room for a sample.
const TRIES: [(f32, bool); 9] = [
    (1.0, true),
    (0.92, true),
    (0.84, true),
    (1.0, false),
    (0.92, false),
    (0.84, false),
    (0.75, false),
    (0.65, false),
    (0.5, false),
];
const MAX_SAMPLES: usize = 3;
// These lengths are in units.
const MAX_WIDTH: f32 = 104.0;
const TITLE_TYPE: f32 = 7.0;
const SUBTITLE_TYPE: f32 = 3.8;
const TEXT_TYPE: f32 = 3.4;
const LABEL_TYPE: f32 = 2.8;
const GAP: f32 = 3.5;
const SAMPLE_SIDE: std::ops::Range<f32> = 22.0..52.0;

/// Returns the top left corner of the barcode. If the cover has none, the shop prints its own there.
pub(super) fn barcode_corner(cover: &CoverContext, panel: &Panel) -> Point {
    let below = cover.style.spec.press.cover().map_or(BARCODE_INSET, |rules| rules.under_barcode);
    let Extent { width, height } = barcode::EXTENT;
    Point::new(panel.visible.right - BARCODE_INSET - width, panel.visible.bottom - below - height)
}

/// Draws the back, without the barcode. Its words stand between the front's bands, and `pages` are the book's.
pub(super) fn draw(cover: &CoverContext, panel: &Panel, bands: &[Band], pages: &[Frame]) -> Result<Frame> {
    let (spec, unit) = (cover.style.spec, panel.unit());
    let mut area = between(bands, panel.safe(), unit * GAP * 1.5);
    let mut frame = Frame::default();
    if spec.printer.is_shop() || spec.isbn.is_some() || spec.matter.cover_logo.is_some() {
        draw_logo(cover, &mut frame, panel, bands);
        area.bottom = area.bottom.min(barcode_corner(cover, panel).y - unit * GAP);
    }
    // Large print needs all the width that there is.
    let width = area.width().min((unit * MAX_WIDTH).max(spec.min_type * 30.0));
    let is_flush_left =
        matches!(cover.design, CoverDesign::Closeup | CoverDesign::Quiet | CoverDesign::Chequer);
    let align = if is_flush_left { Align::Left } else { Align::Centre };
    let heading = [spec.title.as_str(), spec.subtitle.as_deref().unwrap_or_default()];
    let text = back_text(spec, cover.content, &heading, pages);
    let sized = |text: &[Block], (scale, needs_sample): (f32, bool)| {
        let words = words(Lettering::new(cover, unit * scale, width, align), heading, text);
        let height = area.height() - words.extent.height - unit * GAP * 1.5;
        let samples = samples(Lettering::new(cover, unit, width, align), height);
        let samples = samples.or((!needs_sample).then(Frame::default))?;
        (words.extent.height <= area.height()).then_some((words, samples))
    };
    // The default text is no reason to refuse a cover, so it loses its welcome and then its last points instead.
    let shorter =
        (0..=text.len()).rev().filter(|_| spec.back_text.is_none()).map(|end| &text[end.min(1)..end]);
    let mut texts = [&text[..]].into_iter().chain(shorter);
    let fitting = texts.find_map(|text| TRIES.into_iter().find_map(|way| sized(text, way)));
    let (words, samples) = fitting.ok_or_else(|| {
        cover
            .style
            .too_long_error(Setting::BackText, |paper, points| message!("fit.back-cover", paper, points))
    })?;
    let spare = area.height() - words.extent.height - samples.extent.height;
    let gap = (spare / 2.0).max(unit * GAP * 1.5).min(unit * GAP * 2.5).min(spare);
    let corner = Point::new(area.centre().x - width / 2.0, area.top + (spare - gap) * 0.4);
    frame.place(corner.moved(words.extent.height + gap, 0.0, 1.0), samples);
    frame.place(corner, words);
    Ok(frame)
}

fn draw_logo(cover: &CoverContext, frame: &mut Frame, panel: &Panel, bands: &[Band]) {
    let Some(image) = &cover.style.spec.matter.cover_logo else { return };
    let Rect { left, bottom, .. } = panel.safe();
    let barcode = barcode_corner(cover, panel);
    let band = bands.iter().rfind(|band| band.top < bottom && bottom < band.bottom);
    let top = band.map_or(barcode.y, |band| barcode.y.max(band.top + panel.unit() * 2.0));
    let room =
        Extent::new(LOGO_ROOM.width.min(barcode.x - left - inches(0.1)), LOGO_ROOM.height.min(bottom - top));
    let room = Extent::new(room.width.max(inches(0.2)), room.height.max(inches(0.2)));
    let logo = logo(image, room, band.map_or(cover.palette.ground, |band| band.color));
    let logo = logo.described(spoken::phrase(cover.style.lang, "spoken.logo", &[]));
    frame.place(Point::new(left, bottom - logo.extent.height), logo);
}

fn words(set: Lettering, [title, subtitle]: [&str; 2], text: &[Block]) -> Frame {
    let (style, unit, accent) = (&set.cover.style, set.unit, set.palette.highlight());
    let mut column = Column::new(style.fonts, set.width, set.align);
    column.frame(
        set.text(&title.replace('\n', " "), set.style(FontRole::Title, TITLE_TYPE), 2)
            .tagged(Element::Heading(2)),
    );
    column.gap(unit).frame(set.text(subtitle, set.style(FontRole::Italic, SUBTITLE_TYPE), 3));
    column
        .gap(unit * GAP * 0.8)
        .rule(set.width * SHORT_BAR, Pen { color: accent, ..style.bar() })
        .gap(unit * GAP);
    let blurb = Blurb {
        style,
        text: set.style(FontRole::Regular, TEXT_TYPE),
        accent,
        width: set.width,
        align: set.align,
    };
    column.frame(blurb.set(text)).finish()
}

/// Draws a row of sample puzzles of different kinds, within this height. A book of one kind shows one puzzle that is
/// not on the front.
fn samples(set: Lettering, height: Length) -> Option<Frame> {
    let (cover, unit) = (set.cover, set.unit);
    let mut entries = cover.samples(cover.kinds.len().max(2));
    // The first kinds are on the front already, so they are the first to be left out.
    let on_the_front = if entries.len() >= MAX_SAMPLES * 2 { MAX_SAMPLES } else { 1.min(entries.len()) };
    entries.rotate_left(on_the_front);
    let gap = unit * GAP;
    let mut rows = (1..=cover.kinds.len().min(MAX_SAMPLES)).rev().filter_map(|count| {
        let label_room = set.style(FontRole::Regular, LABEL_TYPE).height() + unit * 2.1;
        let side =
            ((set.width + gap) / count as f32 - gap).min(height - label_room).min(unit * SAMPLE_SIDE.end);
        let fitting = entries.iter().enumerate().filter(|_| side >= unit * SAMPLE_SIDE.start);
        let cards = fitting.filter_map(|(hue, entry)| labelled(Lettering { width: side, ..set }, entry, hue));
        Some(Vec::from_iter(cards.take(count))).filter(|cards| cards.len() == count)
    });
    let cards = rows.find(|cards| cards.iter().all(|card| card.extent.height <= height))?;
    let mut row = Frame::new(Extent::new(-gap, Length::ZERO));
    for card in cards {
        let left = row.extent.width + gap;
        row.extent = Extent::new(left + card.extent.width, row.extent.height.max(card.extent.height));
        row.place(Point::new(left, Length::ZERO), card);
    }
    Some(Column::new(cover.style.fonts, set.width, set.align).frame(row).finish().tagged(Element::Ornament))
}

/// Draws a card, with its kind under it if the book has several.
fn labelled(set: Lettering, entry: &Entry, hue: usize) -> Option<Frame> {
    let cover = set.cover;
    let kinds = Vec::from_iter(cover.kinds.iter().map(|entry| entry.puzzle.kind()));
    let mut column = Column::new(cover.style.fonts, set.width, set.align);
    column.frame(card(cover, entry, set.width, hue)?);
    if kinds.len() > 1 {
        let (label, style) = (
            kind_label(cover.style.lang, entry.puzzle.kind(), &kinds),
            set.style(FontRole::Italic, LABEL_TYPE),
        );
        if cover.style.fonts.widest_word(&label, style) > set.width {
            return None;
        }
        column.gap(set.unit * 2.0).frame(set.text(&label, style, 1));
    }
    Some(column.finish())
}
