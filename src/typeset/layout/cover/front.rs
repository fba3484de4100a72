//! Draws the front: in the cover's design, or over the user's art.

use std::sync::Arc;

use super::badge::Shape;
use super::context::{CoverContext, Front, Panel};
use super::designs::{self, double_frame};
use super::lettering::Lettering;
use super::title::Effect;
use crate::base::{Argument, Diagnostic, Monitor, Result, Setting, message};
use crate::render::canvas::{Align, Frame, Image, Path, PlacedImage, Point, Rect};
use crate::typeset::spec::CoverDesign;

/// The scales at which the words are tried in turn.
const SCALES: [f32; 8] = [1.0, 0.92, 0.84, 0.75, 0.66, 0.57, 0.48, 0.4];
// These heights are shares of the height within the margins.
const TITLE_HEIGHT_ON_ART: f32 = 0.2;
const MIN_ART_LEFT_OVER: f32 = 0.4;
/// The padding of the plate behind the title, in units.
const PLATE_PADDING: f32 = 4.5;

pub(super) fn draw(cover: &CoverContext, panel: &Panel, monitor: &dyn Monitor) -> Result<Front> {
    let spec = cover.style.spec;
    let front = match &spec.matter.cover_image {
        Some(art) => SCALES.into_iter().find_map(|scale| on_art(cover, panel, art, scale)),
        None => SCALES.into_iter().find_map(|scale| designs::draw(cover, panel, scale)),
    };
    let without_design = || {
        let front = SCALES.into_iter().find_map(|scale| words_alone(cover, panel, scale))?;
        let design = Argument::value(Setting::CoverDesign, cover.design.name());
        let warning = Diagnostic::new(message!("fit.cover-design", design, paper = spec.paper));
        monitor.warn(warning.about(Setting::CoverDesign));
        Some(front)
    };
    front.or_else(|| spec.matter.cover_image.is_none().then(without_design)?).ok_or_else(|| {
        cover.style.too_long_error(Setting::Title, |paper, points| message!("fit.front-cover", paper, points))
    })
}

/// Draws the words on the bare ground, where they leave no room for the design.
fn words_alone(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let area = panel.safe();
    let set = Lettering::new(cover, panel.unit() * scale, area.width(), Align::Centre);
    let title = set.title(area.height() * 0.6 * scale, Effect::None)?;
    let words = set.stack([set.volume(), title, set.subtitle(), set.badge(Shape::Square), set.foot()]);
    let spare = area.height() - words.extent.height;
    let mut frame = Frame::default();
    frame.place(area.corner().moved(spare, 0.0, 0.4), words);
    (spare.pt() >= 0.0).then(|| Front::of(frame))
}

/// Draws the front over the user's art. The words stand on plates of the ground's colour, so they can be read whatever
/// the art is like.
fn on_art(cover: &CoverContext, panel: &Panel, art: &Arc<Image>, scale: f32) -> Option<Front> {
    let (unit, ground, window) = (panel.unit(), cover.palette.ground, panel.for_art());
    let safe =
        Panel { visible: Rect { left: window.left.max(panel.visible.left), ..panel.visible }, ..*panel }
            .safe();
    let padding = unit * PLATE_PADDING;
    let area = safe.inset(padding * 0.6);
    let set = Lettering::new(cover, unit * 0.85 * scale, area.width(), Align::Centre);
    let is_framed = cover.design == CoverDesign::Frame;
    let title = set.title(area.height() * TITLE_HEIGHT_ON_ART * scale.sqrt(), Effect::None)?;
    let badge = set.badge(if is_framed { Shape::Ribbon } else { Shape::Pill });
    let (head, foot) = (set.stack([set.volume(), title, set.subtitle(), badge]), set.foot());
    if area.height() - head.extent.height - foot.extent.height < area.height() * MIN_ART_LEFT_OVER * scale {
        return None;
    }

    let mut frame = Frame::default();
    frame.image(PlacedImage { ground, ..PlacedImage::covering(art, window) });
    let plate = Rect::new(area.corner(), head.extent).inset(-padding);
    frame.fill(Path::rect(plate), ground);
    if is_framed {
        double_frame(cover, &mut frame, plate.inset(unit * 1.2), unit * 0.6);
    }
    frame.place(area.corner(), head);
    let corner = Point::new(area.left, safe.bottom - foot.extent.height);
    if let Some(ink) = foot.ink() {
        let [left, right] = [ink.left - padding, ink.right + padding].map(|x| corner.x + x);
        frame.fill(
            Path::rect(Rect { left, right, ..Rect::new(corner, foot.extent).inset(-unit * 1.5) }),
            ground,
        );
    }
    frame.place(corner, foot);
    Some(Front::of(frame))
}
