//! Shapes text: turns characters of one script into the glyphs of one font, joined, reordered and kerned.

use std::sync::Arc;

use harfrust::font::Blob;
use harfrust::{Buffer, BufferFlags, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};

use super::cache::Cache;

/// The options that decide how a font shapes a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ShapingMode {
    pub script: Script,
    pub is_right_to_left: bool,
    /// Whether the text is letter-spaced, which turns ligatures off.
    pub is_spaced: bool,
}

impl ShapingMode {
    pub const PLAIN: Self = Self { script: Script::LATIN, is_right_to_left: false, is_spaced: false };

    fn direction(self) -> Direction {
        if self.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight }
    }

    fn features(self) -> Vec<Feature> {
        let feature = |tag, is_on: bool| Feature::new(Tag::new(tag), is_on.into(), ..);
        let mut features = vec![feature(b"lnum", true)];
        if self.is_spaced {
            features.extend([feature(b"liga", false), feature(b"clig", false)]);
        }
        features
    }
}

/// A glyph as the shaper returns it. Distances are in ems, with `y` upward.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ShapedGlyph {
    pub id: u16,
    /// The byte offset of the characters that the glyph shows, alone or with the other glyphs of its cluster.
    pub cluster: usize,
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
}

pub(super) struct Shaper {
    font: harfrust::Font,
    plans: Cache<ShapingMode, Arc<ShapePlan>>,
}

impl Shaper {
    pub fn new(data: Blob) -> Option<Self> {
        Some(Self { font: harfrust::Font::new(data, 0)?, plans: Cache::default() })
    }

    /// Returns the glyphs from left to right, or the glyph for a missing character if the font cannot shape
    /// the text.
    pub fn shape(&self, text: &str, mode: ShapingMode) -> Vec<ShapedGlyph> {
        let features = mode.features();
        let plan = self.plans.get_or_insert_with(&mode, || {
            Arc::new(ShapePlan::new(&self.font, mode.direction(), Some(mode.script), None, &features))
        });
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(mode.direction());
        buffer.set_script(Some(mode.script));
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let options = ShapeOptions::new().plan(Some(&plan)).features(&features);
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).is_err() {
            return vec![ShapedGlyph::default()];
        }
        let ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(glyph, position)| ShapedGlyph {
                id: u16::try_from(glyph.glyph_id).unwrap_or_default(),
                cluster: glyph.cluster as usize,
                advance: ems(position.x_advance),
                x_offset: ems(position.x_offset),
                y_offset: ems(position.y_offset),
            })
            .collect()
    }
}
