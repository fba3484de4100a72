//! Draws the badge: a few words, such as "Large print", on a shape in the accent colour.

use super::art::burst;
use super::lettering::Lettering;
use super::title::Effect;
use crate::render::canvas::{Align, Color, Column, Extent, FontRole, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::ornament::rounded;

/// The type size, in units.
const TYPE: f32 = 5.6;
// These lengths are multiples of the type size.
const PADDING_ABOVE: f32 = 0.22;
const PADDING_BESIDE: f32 = 0.8;
const NOTCH: f32 = 0.55;
/// The diameters, in units, at which a round badge is tried in turn.
const DIAMETERS: [f32; 3] = [29.0, 33.0, 38.0];
// These give the room for a round badge's words, as shares of its diameter.
const ROUND_WIDTH: f32 = 0.66;
const ROUND_HEIGHT: f32 = 0.5;
/// The words of a round badge are at least this share of its diameter high, or it is too crowded to read.
const MIN_ROUND_FILL: f32 = 0.16;
const MAX_ROUND_WORDS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Square,
    Pill,
    Ribbon,
}

impl Lettering<'_> {
    /// Draws the badge as a strip. The frame is empty if there is no badge.
    pub fn badge(self, shape: Shape) -> Frame {
        self.strip(&self.words.badge.to_uppercase(), TYPE, shape, self.palette.accent)
    }

    /// Draws words of so many units on a strip of this colour.
    pub fn strip(self, text: &str, units: f32, shape: Shape, color: Color) -> Frame {
        if text.is_empty() {
            return Frame::default();
        }
        let fonts = self.cover.style.fonts;
        let usual = self.on(color).style(FontRole::Title, units);
        let notch = if shape == Shape::Ribbon { usual.size * NOTCH } else { Length::ZERO };
        let beside = (usual.size * PADDING_BESIDE + notch).min(self.width / 8.0);
        let least = (usual.size / 1.6).max(self.cover.style.min_type());
        let style = fonts.shrink(text, usual, least, self.width - beside * 2.0, 1);
        let width = (fonts.width(text, style) + beside * 2.0).min(self.width);

        let mut words = Column::new(fonts, width - beside * 1.9, Align::Centre);
        words.title(text, style, style.size, usize::MAX);
        let mut frame = Frame::new(Extent::new(width, words.height() + style.size * PADDING_ABOVE * 2.0));
        let area = Rect::of(frame.extent);
        let outline = match shape {
            Shape::Square => Path::rect(area),
            Shape::Pill => {
                rounded(area, (style.height() / 2.0 + style.size * PADDING_ABOVE).min(width / 2.0))
            }
            Shape::Ribbon => {
                let [top_left, top_right, bottom_right, bottom_left] = area.corners();
                let notch = notch.min(beside / 2.0);
                let [left, right] = [notch, width - notch].map(|x| Point::new(x, area.height() / 2.0));
                Path::polygon([top_left, top_right, right, bottom_right, bottom_left, left])
            }
        };
        frame.fill(outline, color);
        frame.place(Point::new(beside * 0.95, style.size * PADDING_ABOVE), words.finish());
        frame
    }

    /// Draws the badge as a round seal, whose edge is serrated down to the share `waist` of its radius. Returns `None`
    /// if there is no badge, or if its words do not suit a circle.
    pub fn seal(self, color: Color, waist: f32) -> Option<Frame> {
        let text = self.words.badge.to_uppercase();
        let words_in = |diameter: Length| {
            let inside = Self { width: diameter * ROUND_WIDTH, align: Align::Centre, ..self.on(color) };
            let words = inside.display(&text, diameter * ROUND_HEIGHT, Effect::None)?;
            (words.extent.height >= diameter * MIN_ROUND_FILL).then_some((diameter, words))
        };
        let is_short = text.split_whitespace().count() <= MAX_ROUND_WORDS;
        let (diameter, words) =
            DIAMETERS.into_iter().filter(|_| is_short).find_map(|units| words_in(self.unit * units))?;
        let mut frame = Frame::new(Extent::new(diameter, diameter));
        let centre = Rect::of(frame.extent).centre();
        frame.fill(burst(centre.moved(self.unit, 0.5, 0.7), diameter / 2.0, waist), self.palette.shadow());
        frame.fill(burst(centre, diameter / 2.0, waist), color);
        frame.place(centre.moved(words.extent.width, -0.5, 0.0).moved(words.extent.height, 0.0, -0.5), words);
        Some(frame)
    }
}
