//! Derives all of a cover's colours from its one colour, so that any colour gives words that can be read.

use crate::render::canvas::{Color, Image, Length, pt};
use crate::typeset::spec::{BookSpec, CoverDesign};

/// The contrast that text keeps with what lies behind it. It is a little over the 4.5 that WCAG asks for.
const MIN_CONTRAST: f32 = 4.6;
/// The contrast for type from this size up, for which WCAG asks 3.
const MIN_LARGE_CONTRAST: f32 = 3.1;
const LARGE_TYPE: Length = pt(18.0);
/// The contrast that a badge or an ornament keeps with the ground.
const MIN_SHAPE_CONTRAST: f32 = 2.2;
/// The contrast with white of a colour that is deep enough for thin type.
const DEEP_CONTRAST: f32 = 9.0;
/// The number of steps in which a colour is lightened or darkened.
const STEPS: usize = 40;
/// The luma of a cover's colour that is derived from the user's art.
const ART_LUMA: f32 = 52.0;
const SATURATION_BOOST: f32 = 2.2;

pub(super) const YELLOW: Color = Color::Rgb([0xff, 0xd2, 0x33]);
pub(super) const CREAM: Color = Color::Rgb([0xfb, 0xf6, 0xe9]);
const GOLD: Color = Color::Rgb([0xe6, 0xc2, 0x72]);
const MIDNIGHT: Color = Color::Rgb([0x10, 0x1c, 0x33]);
/// Bright colours that go with any other, for confetti, balloons and the tints of puzzles.
pub(super) const BRIGHTS: [Color; 6] = [
    YELLOW,
    Color::Rgb([0x4f, 0xb8, 0xf0]),
    Color::Rgb([0xff, 0x7a, 0x59]),
    Color::Rgb([0x6f, 0xd0, 0x6a]),
    Color::Rgb([0xb9, 0x8c, 0xf2]),
    Color::Rgb([0xff, 0x8f, 0xb8]),
];

/// The colours for words and shapes on one ground.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    /// The cover's own colour, which most designs also use as their ground.
    pub color: Color,
    pub ground: Color,
    pub ink: Color,
    /// The colour of the badge and the ornaments.
    pub accent: Color,
}

impl Palette {
    pub fn new(spec: &BookSpec, design: CoverDesign) -> Self {
        let from_art = spec.matter.cover_image.as_deref().map(deep_tone_of);
        let color = spec.cover_color.or(from_art).unwrap_or(spec.theme.cover.color);
        let ground = match design {
            _ if from_art.is_some() => color,
            CoverDesign::Quiet => CREAM.mixed(color, if is_dark(color) { 0.04 } else { 0.3 }),
            CoverDesign::Bands => Color::WHITE,
            CoverDesign::Balloons => Color::WHITE.mixed(vivid(color), 0.26),
            _ => color,
        };
        Self::with(color, ground, if design == CoverDesign::Frame { GOLD } else { YELLOW })
    }

    /// Returns the palette for a part of the cover that has another ground.
    pub fn on(self, ground: Color) -> Self {
        Self::with(self.color, ground, YELLOW)
    }

    fn with(color: Color, ground: Color, bright: Color) -> Self {
        let ink = if is_dark(ground) { Color::WHITE } else { readable(deep(color), ground) };
        let stands_out = |accent: &Color| accent.contrast(ground) >= MIN_SHAPE_CONTRAST;
        Self { color, ground, ink, accent: [bright, color].into_iter().find(stands_out).unwrap_or(ink) }
    }

    /// Returns the accent, changed as far as text in it needs. A bright accent would turn muddy on a light ground, so
    /// the ink stands in for it there.
    pub fn highlight(self) -> Color {
        let would_be_muddy = !is_dark(self.ground) && self.accent.luma() > self.ground.luma();
        if would_be_muddy { self.ink } else { readable(self.accent, self.ground) }
    }

    /// Like [`Self::highlight`], for type of this size. Large type can be read with less contrast.
    pub fn highlight_at(self, size: Length) -> Color {
        let serves = |color: &Color| size >= LARGE_TYPE && color.contrast(self.ground) >= MIN_LARGE_CONTRAST;
        [self.accent, Color::WHITE].into_iter().find(serves).unwrap_or(self.highlight())
    }

    /// Returns a darker tone of the ground. A light colour is multiplied by itself, since black would make it muddy.
    pub fn shade(self) -> Color {
        if is_dark(self.ground) {
            return self.ground.mixed(Color::BLACK, 0.27);
        }
        let squared = Color::Rgb(self.ground.rgb().map(|level| (u16::from(level).pow(2) / 255) as u8));
        self.ground.mixed(squared, 0.8).mixed(Color::BLACK, 0.07)
    }

    pub fn deep(self) -> Color {
        deep(self.color)
    }

    pub fn shadow(self) -> Color {
        if is_dark(self.ground) { self.ground.mixed(Color::BLACK, 0.4) } else { self.shade() }
    }

    /// Returns a tone of the ground, for a pattern that the ink and the highlight can still be read on. It is lighter
    /// if they allow that, and otherwise darker.
    pub fn tone(self, share: f32) -> Color {
        let lighter = self.ground.mixed(Color::WHITE, if is_dark(self.ground) { share } else { share * 2.5 });
        let allows_it = [self.ink, self.highlight()].iter().all(|it| it.contrast(lighter) >= MIN_CONTRAST);
        if allows_it { lighter } else { self.ground.mixed(Color::BLACK, share * 1.5) }
    }
}

/// Returns whether white type can be read on the colour.
pub(super) fn is_dark(color: Color) -> bool {
    color.contrast(Color::WHITE) >= MIN_CONTRAST
}

/// Returns the colour that is nearest to `wanted` and can be read on `ground`.
fn readable(wanted: Color, ground: Color) -> Color {
    moved_until(wanted, if is_dark(ground) { Color::WHITE } else { Color::BLACK }, |it| {
        it.contrast(ground) >= MIN_CONTRAST
    })
}

/// Returns a dark shade of the colour. A light colour would turn muddy, and gets a dark blue instead.
fn deep(color: Color) -> Color {
    if color.contrast(Color::WHITE) < 3.5 {
        return MIDNIGHT;
    }
    moved_until(color, Color::BLACK, |it| it.contrast(Color::WHITE) >= DEEP_CONTRAST)
}

fn moved_until(from: Color, to: Color, is_enough: impl Fn(&Color) -> bool) -> Color {
    (0..STEPS).map(|step| from.mixed(to, step as f32 / STEPS as f32)).find(is_enough).unwrap_or(to)
}

/// Returns the colour at its brightest, since the tints of a dark colour look grey.
fn vivid(color: Color) -> Color {
    let brightest = color.rgb().into_iter().max().unwrap_or_default().max(1);
    Color::BLACK.mixed(color, 235.0 / f32::from(brightest))
}

/// Returns the picture's mean colour, made dark enough for white type.
fn deep_tone_of(image: &Image) -> Color {
    let pixels = image.preview().clone().flattened(Color::WHITE);
    let longer_side = pixels.width.max(pixels.height);
    let [red, green, blue, _] = pixels.reduced(longer_side).rgba().next().unwrap_or_default();
    // A mean is always greyer than the picture looks, so its saturation is raised.
    let grey = Color::Rgb([red, green, blue]).in_grey();
    let mean = grey.mixed(Color::Rgb([red, green, blue]), SATURATION_BOOST);
    mean.mixed(Color::BLACK, (1.0 - ART_LUMA / mean.luma().max(1.0)).max(0.0))
}
