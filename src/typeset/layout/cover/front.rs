//! Draws the front of the cover: the title and other words from the top down, a puzzle in the room that they leave,
//! and the author at the foot.

use std::sync::Arc;

use super::backgrounds;
use super::badge::badge;
use super::card::card;
use super::context::{CoverContext, Panel};
use super::title::title;
use crate::base::{Error, Result, Setting, message};
use crate::render::canvas::{
    Align, Color, Column, Extent, FontRole, Frame, Image, Length, Path, PlacedImage, Point, Rect, inches,
};
use crate::typeset::layout::titles::volume_title;
use crate::typeset::spec::CoverDesign;

/// The scales at which the words are tried in turn.
const SCALES: [f32; 5] = [1.0, 0.85, 0.7, 0.55, 0.4];
// These heights are shares of the height within the margins.
const TITLE_HEIGHT: f32 = 0.29;
const TITLE_HEIGHT_ON_ART: f32 = 0.2;
const MIN_LEFT_OVER: f32 = 0.4;
// These lengths are multiples of [`Panel::unit`].
const VOLUME_TYPE: f32 = 4.0;
const SUBTITLE_TYPE: f32 = 5.4;
const KINDS_TYPE: f32 = 3.8;
const AUTHOR_TYPE: f32 = 5.2;
const GAP: f32 = 3.0;
const PLATE_PADDING: f32 = 4.5;
const WITHIN_FRAME: f32 = 2.5;
/// Art stops this far from the fold, whose position varies in print.
const FOLD_CLEARANCE: Length = inches(0.3);

struct Words {
    head: Frame,
    foot: Frame,
}

pub(super) fn draw(cover: &CoverContext, panel: &Panel) -> Result<Frame> {
    match &cover.style.spec.matter.cover_image {
        Some(art) => on_art(cover, panel, art),
        None => around_puzzle(cover, panel),
    }
}

fn around_puzzle(cover: &CoverContext, panel: &Panel) -> Result<Frame> {
    let unit = panel.unit();
    let area = panel.safe().inset(if cover.design == CoverDesign::Frame {
        unit * WITHIN_FRAME
    } else {
        Length::ZERO
    });
    let Words { head, foot } = words(cover, unit, area, TITLE_HEIGHT)?;
    let foot_top = area.bottom - foot.extent.height;
    let above_foot = if foot.is_empty() { Length::ZERO } else { unit * GAP * 1.3 };
    let between = Rect { bottom: foot_top - above_foot, ..area.below(head.extent.height + unit * GAP * 1.5) };
    let share = match cover.design {
        CoverDesign::Bands | CoverDesign::Frame => 1.0,
        CoverDesign::Chequer => 0.92,
        CoverDesign::Discs | CoverDesign::Rays => 0.84,
    };
    let side = (area.width() * share).min(between.height());
    let left = if cover.align() == Align::Centre { (area.width() - side) / 2.0 } else { Length::ZERO };
    // Spare height is shared between the top and the gaps around the card.
    let spare = (between.height() - side) / 3.0;
    let place = Rect::square(Point::new(area.left + left, between.top + spare * 2.0), side);

    let mut frame = Frame::default();
    backgrounds::draw(cover, &mut frame, panel, place);
    frame.place(Point::new(area.left, area.top + spare), head);
    frame.place(Point::new(area.left, foot_top), foot);
    if let Some(card) = cover.one_of_each_kind().into_iter().find_map(|entry| card(cover, entry, side)) {
        frame.place(place.corner(), card);
    }
    Ok(frame)
}

/// Draws the front over the user's art. The words stand on plates of the background colour, so they can be read
/// whatever the art is like.
fn on_art(cover: &CoverContext, panel: &Panel, art: &Arc<Image>) -> Result<Frame> {
    let unit = panel.unit();
    let has_fold = panel.outer != panel.visible;
    let left =
        if has_fold { panel.visible.left.max(panel.outer.left + FOLD_CLEARANCE) } else { panel.visible.left };
    let safe = Panel { visible: Rect { left, ..panel.visible }, ..*panel }.safe();
    let padding = unit * PLATE_PADDING;
    let area = safe.inset(padding * 0.6);
    let Words { head, foot } = words(cover, unit * 0.85, area, TITLE_HEIGHT_ON_ART)?;

    let mut frame = Frame::default();
    frame.image(PlacedImage {
        ground: cover.background,
        ..PlacedImage::covering(art, Rect { left, ..panel.outer })
    });
    let plate = Rect::new(area.corner(), head.extent).inset(-padding);
    frame.fill(Path::rect(plate), cover.background);
    if cover.design == CoverDesign::Frame {
        backgrounds::double_frame(cover, &mut frame, plate.inset(unit * 1.2), unit * 0.6);
    }
    frame.place(area.corner(), head);
    let corner = Point::new(area.left, safe.bottom - foot.extent.height);
    if let Some(ink) = foot.ink() {
        let [left, right] = [ink.left - padding, ink.right + padding].map(|x| corner.x + x);
        frame.fill(
            Path::rect(Rect { left, right, ..Rect::new(corner, foot.extent).inset(-unit * 1.5) }),
            cover.background,
        );
    }
    frame.place(corner, foot);
    Ok(frame)
}

fn words(cover: &CoverContext, unit: Length, area: Rect, title_height: f32) -> Result<Words> {
    let sized = |scale: f32| {
        let title_room = Extent::new(area.width(), area.height() * title_height * scale);
        let words = Words {
            head: head(cover, unit * scale, title_room)?,
            foot: foot(cover, unit * scale, area.width()),
        };
        let left_over = area.height() - words.head.extent.height - words.foot.extent.height;
        (left_over >= area.height() * MIN_LEFT_OVER * scale).then_some(words)
    };
    SCALES.into_iter().find_map(sized).ok_or_else(|| too_long_error(cover))
}

fn too_long_error(cover: &CoverContext) -> Error {
    cover.style.too_long_error(Setting::Title, |paper, points| message!("fit.front-cover", paper, points))
}

fn head(cover: &CoverContext, unit: Length, title_room: Extent) -> Option<Frame> {
    let width = title_room.width;
    let has_shadow = cover.design == CoverDesign::Rays && cover.ink == Color::WHITE;
    let title = title(cover, title_room, has_shadow.then(|| cover.background.mixed(Color::BLACK, 0.4)))?;
    let volume_type = cover.text_style(FontRole::Bold, unit * VOLUME_TYPE).spaced().colored(cover.accent);
    let volume = cover.words(
        &volume_title(cover.style.spec).unwrap_or_default().to_uppercase(),
        volume_type,
        width,
        1,
    );
    let subtitle =
        cover.words(&cover.subtitle(), cover.text_style(FontRole::Italic, unit * SUBTITLE_TYPE), width, 2);
    let badge = badge(cover, unit, width);
    let parts = match cover.design {
        CoverDesign::Bands => [badge, title, subtitle, volume],
        _ => [volume, title, subtitle, badge],
    };
    Some(stacked(cover, width, unit * GAP, parts))
}

fn foot(cover: &CoverContext, unit: Length, width: Length) -> Frame {
    let kinds = cover.words(&cover.kinds(), cover.text_style(FontRole::Regular, unit * KINDS_TYPE), width, 2);
    let author = cover.style.spec.author.as_deref().unwrap_or_default();
    let author = cover.words(author, cover.text_style(FontRole::Bold, unit * AUTHOR_TYPE), width, 1);
    stacked(cover, width, unit * GAP / 2.0, [kinds, author])
}

fn stacked(
    cover: &CoverContext,
    width: Length,
    gap: Length,
    parts: impl IntoIterator<Item = Frame>,
) -> Frame {
    let mut column = Column::new(cover.style.fonts, width, cover.align());
    for (index, part) in parts.into_iter().filter(|part| !part.is_empty()).enumerate() {
        column.gap(if index == 0 { Length::ZERO } else { gap }).frame(part);
    }
    column.finish()
}
