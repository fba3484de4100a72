//! Draws the user's logo so that it shows, whether it was made for a light background or a dark one.

use std::sync::Arc;

use crate::render::canvas::{Color, Extent, Frame, Image, Length, Path, Pixels, PlacedImage, Rect, inches};

const PADDING: Length = inches(0.08);
/// A logo is judged at about this many pixels across.
const JUDGED_SIDE: usize = 200;
/// A pixel with less contrast than this is lost against its background.
const MIN_CONTRAST: f32 = 2.0;
/// A background serves if no more than this share of the logo's outline is lost against it.
const MAX_LOST: f32 = 0.1;
/// A logo that covers more of its rectangle than this, and is not of one tone, brings its own background.
const MAX_COVERAGE: f32 = 0.7;

/// Draws the logo within `room`, on a page of the colour `ground`. If the logo would not show on that, it stands on a
/// white or a black plate.
pub(super) fn logo(image: &Arc<Image>, room: Extent, ground: Color) -> Frame {
    let plate = best_ground(image.preview(), ground);
    let padding = if plate == ground { Length::ZERO } else { PADDING.min(room.width.min(room.height) / 6.0) };
    let inner = image.fitted(Extent::new(room.width - padding * 2.0, room.height - padding * 2.0));
    let mut frame = Frame::new(Extent::new(inner.width + padding * 2.0, inner.height + padding * 2.0));
    let area = Rect::of(frame.extent);
    if plate != ground {
        frame.fill(Path::rect(area), plate);
    }
    frame.image(PlacedImage { ground: plate, ..PlacedImage::within(image, area.inset(padding)) });
    frame
}

/// Chooses among `wanted`, white and black by the logo's outline, since that is what meets the background.
fn best_ground(pixels: &Pixels, wanted: Color) -> Color {
    let pixels = pixels.clone().reduced(pixels.width.max(pixels.height) / JUDGED_SIDE);
    let solid = |[red, green, blue, opacity]: [u8; 4]| {
        (opacity > u8::MAX / 2).then_some(Color::Rgb([red, green, blue]))
    };
    let colors = Vec::from_iter(pixels.rgba().map(solid));
    let shows_on =
        |ground: Color| colors.iter().flatten().any(|color| color.contrast(ground) >= MIN_CONTRAST);
    let coverage = colors.iter().flatten().count() as f32 / colors.len() as f32;
    if coverage > MAX_COVERAGE && shows_on(Color::WHITE) {
        return Color::WHITE;
    }
    let is_at_outline = |at: usize| {
        let is_at_side = [0, pixels.width - 1].contains(&(at % pixels.width));
        let beside = [at.wrapping_sub(1), at + 1, at.wrapping_sub(pixels.width), at + pixels.width];
        is_at_side || beside.into_iter().any(|other| colors.get(other).is_none_or(Option::is_none))
    };
    let outline =
        Vec::from_iter((0..colors.len()).filter(|&at| is_at_outline(at)).filter_map(|at| colors[at]));
    let allowed = (outline.len() as f32 * MAX_LOST) as usize;
    let lost = |ground: &Color| outline.iter().filter(|color| color.contrast(*ground) < MIN_CONTRAST).count();
    [wanted, Color::WHITE, Color::BLACK]
        .into_iter()
        .min_by_key(|ground| lost(ground).max(allowed))
        .unwrap_or(wanted)
}
