//! Draws the back of the cover: what the book is, a sample of its puzzles, and the logo. It leaves room for the
//! barcode.

use super::barcode;
use super::card::card;
use super::context::{CoverContext, Panel};
use crate::base::{Result, Setting, message};
use crate::render::canvas::{
    Align, Color, Column, Extent, FontRole, Frame, Length, Path, Pen, PlacedImage, Point, Rect, inches,
};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::style::SHORT_BAR;
use crate::typeset::layout::titles::subtitle;

/// The distance from the barcode to the spine or its hinge, and to the foot unless a shop wants more.
const BARCODE_INSET: Length = inches(0.25);
const LOGO_ROOM: Extent = Extent::new(inches(1.3), inches(0.7));
const LOGO_PADDING: Length = inches(0.08);
/// The scales at which the text is tried in turn, first with room for a sample and then without.
const SCALES: [f32; 4] = [1.0, 0.85, 0.7, 0.55];
const MAX_SAMPLES: usize = 3;
// These lengths are multiples of [`Panel::unit`].
const TITLE_TYPE: f32 = 6.5;
const SUBTITLE_TYPE: f32 = 3.4;
const TEXT_TYPE: f32 = 3.3;
const LABEL_TYPE: f32 = 2.7;
const GAP: f32 = 3.5;
const SAMPLE_SIDE: std::ops::Range<f32> = 24.0..62.0;

/// Returns the top left corner of the barcode. If the cover has none, the shop prints its own there.
pub(super) fn barcode_corner(cover: &CoverContext, panel: &Panel) -> Point {
    let below = cover.style.spec.press.cover().map_or(BARCODE_INSET, |rules| rules.under_barcode);
    let Extent { width, height } = barcode::EXTENT;
    Point::new(panel.visible.right - BARCODE_INSET - width, panel.visible.bottom - below - height)
}

/// Draws the back, without the barcode.
pub(super) fn draw(cover: &CoverContext, panel: &Panel) -> Result<Frame> {
    let spec = cover.style.spec;
    let unit = panel.unit();
    let mut area = panel.safe();
    let mut frame = Frame::default();
    if spec.printer.is_shop() || spec.isbn.is_some() || spec.matter.cover_logo.is_some() {
        draw_logo(cover, &mut frame, panel);
        area.bottom = barcode_corner(cover, panel).y - unit * GAP;
    }
    let sized = |scale: f32, needs_sample: bool| {
        let words = words(cover, unit * scale, area.width());
        let room = Extent::new(area.width(), area.height() - words.extent.height - unit * GAP * 1.5);
        let samples = samples(cover, unit, room).or((!needs_sample).then(Frame::default))?;
        (words.extent.height <= area.height()).then_some((words, samples))
    };
    let fitting =
        [true, false].into_iter().find_map(|needs| SCALES.into_iter().find_map(|scale| sized(scale, needs)));
    let (words, samples) = fitting.ok_or_else(|| {
        cover
            .style
            .too_long_error(Setting::BackText, |paper, points| message!("fit.back-cover", paper, points))
    })?;
    let spare = area.height() - words.extent.height - samples.extent.height;
    let gap = (spare / 2.0).max(unit * GAP * 1.5).min(unit * GAP * 2.5).min(spare);
    let top = area.top + (spare - gap) * 0.4;
    frame.place(Point::new(area.left, top + words.extent.height + gap), samples);
    frame.place(Point::new(area.left, top), words);
    Ok(frame)
}

/// Draws the logo on white, which is the background that most logos are made for.
fn draw_logo(cover: &CoverContext, frame: &mut Frame, panel: &Panel) {
    let Some(logo) = &cover.style.spec.matter.cover_logo else { return };
    let left = panel.safe().left + LOGO_PADDING;
    let beside_barcode = barcode_corner(cover, panel).x - left - LOGO_PADDING * 2.0;
    let extent =
        logo.fitted(Extent::new(LOGO_ROOM.width.min(beside_barcode).max(LOGO_PADDING), LOGO_ROOM.height));
    let area = Rect::new(Point::new(left, panel.safe().bottom - LOGO_PADDING - extent.height), extent);
    frame.fill(Path::rect(area.inset(-LOGO_PADDING)), Color::WHITE);
    frame.image(PlacedImage::within(logo, area));
}

fn words(cover: &CoverContext, unit: Length, width: Length) -> Frame {
    let style = &cover.style;
    let spec = style.spec;
    let mut column = Column::new(style.fonts, width, cover.align());
    column.frame(cover.words(
        &spec.title.replace('\n', " "),
        cover.text_style(FontRole::Title, unit * TITLE_TYPE),
        width,
        2,
    ));
    let subtitle_type = cover.text_style(FontRole::Italic, unit * SUBTITLE_TYPE);
    column.gap(unit).frame(cover.words(&subtitle(spec, cover.entries), subtitle_type, width, 3));
    column
        .gap(unit * GAP)
        .rule(width * SHORT_BAR, Pen { color: cover.accent, ..style.bar() })
        .gap(unit * GAP);
    let text = spec.back_text.as_deref().unwrap_or(style.lang.word("book.back"));
    // More than a few lines are hard to read when they are centred.
    let body = cover.text_style(FontRole::Regular, unit * TEXT_TYPE);
    let align = if style.fonts.wrap(text, body, width).len() > 5 { Align::Left } else { cover.align() };
    column.frame(Column::new(style.fonts, width, align).text(text, body).finish()).finish()
}

/// Draws a row of sample puzzles of different kinds, as many as can be read. A book of one kind shows one puzzle
/// that is not on the front.
fn samples(cover: &CoverContext, unit: Length, room: Extent) -> Option<Frame> {
    let mut entries = cover.one_of_each_kind();
    if entries.len() == 1 {
        entries = Vec::from_iter(cover.entries.get(cover.entries.len() / 2));
    }
    // The first kind is on the front already, so it is the first to be left out.
    entries.rotate_left(1);
    let gap = unit * GAP;
    let rows = (1..=entries.len().min(MAX_SAMPLES)).rev().filter_map(|count| {
        let label_room = cover.text_style(FontRole::Regular, unit * LABEL_TYPE).height() * 2.0 + unit;
        let side = ((room.width + gap) / count as f32 - gap)
            .min(room.height - label_room)
            .min(unit * SAMPLE_SIDE.end);
        let fitting = entries.iter().filter(|_| side >= unit * SAMPLE_SIDE.start);
        let cards: Vec<Frame> =
            fitting.filter_map(|entry| labelled(cover, entry, unit, side)).take(count).collect();
        (cards.len() == count).then_some(cards)
    });
    let cards = rows.into_iter().find(|cards| cards.iter().all(|card| card.extent.height <= room.height))?;
    let mut row = Frame::new(Extent::new(-gap, Length::ZERO));
    for card in cards {
        let left = row.extent.width + gap;
        row.extent = Extent::new(left + card.extent.width, row.extent.height.max(card.extent.height));
        row.place(Point::new(left, Length::ZERO), card);
    }
    Some(Column::new(cover.style.fonts, room.width, cover.align()).frame(row).finish())
}

fn labelled(cover: &CoverContext, entry: &Entry, unit: Length, side: Length) -> Option<Frame> {
    let lang = cover.style.lang;
    let label = match cover.kinds().is_empty() {
        true => lang.level(entry.grade.level()).into(),
        false => lang.kind_name(entry.puzzle.kind()),
    };
    let mut column = Column::new(cover.style.fonts, side, cover.align());
    column.frame(card(cover, entry, side)?).gap(unit * 1.6);
    Some(
        column
            .frame(cover.words(&label, cover.text_style(FontRole::Italic, unit * LABEL_TYPE), side, 1))
            .finish(),
    )
}
