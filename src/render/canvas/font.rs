//! Loads and checks one font file, and looks up its characters and glyphs.

use std::sync::OnceLock;

use harfrust::font::Blob;
use ttf_parser::{Face, GlyphId, Permissions, name_id};

use super::cache::Cache;
use super::shaper::{ShapedGlyph, Shaper, ShapingMode};
use super::{BuiltInFont, Length, Path, Point, tracer};
use crate::base::{Error, Message, Result, Setting, message};

/// The length limit for a font's name. It leaves room for a subset's tag within the limit that PDF sets.
const MAX_NAME_LENGTH: usize = 60;
/// A digit counts as a lining figure if its top and bottom are within this many ems of those of an 8.
pub(super) const LINING_TOLERANCE: f32 = 0.08;

/// The advance and the ink of a glyph or a word, in ems from its origin, with `y` upward.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Metrics {
    pub advance: f32,
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Metrics {
    pub fn has_ink(self) -> bool {
        self.right > self.left
    }
}

/// A font file, or the first font of a collection. Its tables are read only when they are needed.
pub(crate) struct Font {
    /// The name that messages use: the user's file, or the built-in font's name.
    pub source: String,
    /// The setting that chose this font, or that would choose another.
    pub setting: Setting,
    data: Blob,
    shaper: OnceLock<Option<Shaper>>,
    is_old_style: OnceLock<bool>,
    characters: Cache<char, Option<u16>>,
    glyphs: Cache<u16, Metrics>,
}

impl Font {
    /// The glyph for a missing character.
    pub const NOTDEF: u16 = 0;

    pub fn built_in(font: BuiltInFont) -> Self {
        Self::unchecked(font.name().into(), Setting::Font, font.data().into())
    }

    /// Returns the font of pictures that can stand for digits. Each is centred in a square of one em.
    pub fn pictures() -> Self {
        static FILE: &[u8] = include_bytes!("../../../fonts/WorkbookPictures.ttf");
        Self::unchecked("pictures".into(), Setting::Pictures, FILE.into())
    }

    pub fn new(source: String, setting: Setting, data: Vec<u8>) -> Result<Self> {
        let font = Self::unchecked(source, setting, data.into());
        let face = Face::parse(font.data(), 0).map_err(|cause| font.damaged(Message::verbatim(cause)))?;
        if let Some(defect) = font.defect(&face) {
            return Err(font.damaged(defect));
        }
        font.check_licence(&face)?;
        Ok(font)
    }

    fn unchecked(source: String, setting: Setting, data: Blob) -> Self {
        let (shaper, is_old_style, characters, glyphs) = Default::default();
        Self { source, setting, data, shaper, is_old_style, characters, glyphs }
    }

    /// Returns what is wrong with the font, if anything is. Without these checks, a fallback font would
    /// silently stand in for a damaged one.
    fn defect(&self, face: &Face) -> Option<Message> {
        let ends_within = |table: ttf_parser::TableRecord| {
            u64::from(table.offset) + u64::from(table.length) <= self.data().len() as u64
        };
        let is_blank = |digit| {
            face.glyph_index(digit).is_some_and(|id| id.0 != Self::NOTDEF) && self.glyph(digit).is_none()
        };
        if !face.raw_face().table_records.into_iter().all(ends_within) {
            Some(message!("font.cut-short"))
        } else if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            Some(message!("font.no-outlines"))
        } else if self.shaper().is_none() {
            Some(message!("font.unreadable-tables"))
        } else if self.first_drawn_glyph().is_none() {
            Some(message!("font.no-characters"))
        } else if ('0'..='9').any(is_blank) {
            Some(message!("font.blank-digits"))
        } else {
            None
        }
    }

    fn check_licence(&self, face: &Face) -> Result<()> {
        let reason = match face.tables().os2 {
            Some(flags) if flags.permissions() == Some(Permissions::Restricted) => {
                message!("font.restricted")
            }
            Some(flags) if !flags.is_outline_embedding_allowed() => message!("font.bitmaps-only"),
            _ => return Ok(()),
        };
        Err(Error::request(message!("font.forbids-embedding", font = &self.source))
            .with_detail(reason)
            .with_hint(message!("font.use-embeddable")))
    }

    pub fn damaged(&self, cause: Message) -> Error {
        Error::request(message!("font.damaged", font = &self.source))
            .with_detail(cause)
            .with_hint(message!("font.use-another"))
            .about(self.setting)
    }

    /// Returns the error for text whose characters the book's fonts have one by one, but which this font
    /// cannot combine.
    pub fn unshapable_text(&self, text: &str) -> Error {
        Error::request(message!("font.cannot-set", font = &self.source, text = format!("{text:?}")))
            .with_hint(message!("font.name-one-with-marks"))
            .about(self.setting)
    }

    pub fn data(&self) -> &[u8] {
        self.data.as_ref()
    }

    /// Parses the font and passes it to `read`. Parsing cannot fail, since the font is built in or was parsed
    /// on loading, so the default value is never returned.
    fn with_face<T: Default>(&self, read: impl FnOnce(&Face) -> T) -> T {
        Face::parse(self.data(), 0).map(|face| read(&face)).unwrap_or_default()
    }

    /// Returns whether the font's licence allows embedding a subset of it.
    pub fn may_be_subset(&self) -> bool {
        self.with_face(|face| face.tables().os2.is_none_or(|flags| flags.is_subsetting_allowed()))
    }

    pub fn postscript_name(&self) -> String {
        let name: String = self.with_face(|face| {
            let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
            let letters =
                names.take(1).flat_map(|name| name.name).filter(|c| c.is_ascii_alphanumeric() || **c == b'-');
            letters.take(MAX_NAME_LENGTH).map(|&c| char::from(c)).collect()
        });
        if name.is_empty() { "Font".into() } else { name }
    }

    /// Returns a character's glyph before shaping, or `None` if it would print as a box or as nothing.
    pub fn glyph(&self, character: char) -> Option<u16> {
        self.characters.get_or_insert_with(&character, || self.with_face(|face| drawn_glyph(face, character)))
    }

    /// Returns the glyph of the first character that the font draws.
    pub fn first_drawn_glyph(&self) -> Option<u16> {
        self.with_face(|face| ('!'..='\u{1ffff}').find_map(|character| drawn_glyph(face, character)))
    }

    /// Returns whether this font is to be used for a character. Old-style digits are left to another font.
    pub fn has(&self, character: char) -> bool {
        self.glyph(character).is_some() && !(character.is_ascii_digit() && self.has_only_old_style_figures())
    }

    /// Returns whether the font's 0 is short and its 9 hangs low, even when lining figures are requested.
    pub fn has_only_old_style_figures(&self) -> bool {
        *self.is_old_style.get_or_init(|| {
            let figure = |text| Some(self.metrics(self.shape(text, ShapingMode::PLAIN).first()?.id));
            let [Some(zero), Some(eight), Some(nine)] = ["0", "8", "9"].map(figure) else { return false };
            zero.top < eight.top - LINING_TOLERANCE && nine.bottom < eight.bottom - LINING_TOLERANCE
        })
    }

    fn shaper(&self) -> Option<&Shaper> {
        self.shaper.get_or_init(|| Shaper::new(self.data.clone())).as_ref()
    }

    pub(super) fn shape(&self, text: &str, mode: ShapingMode) -> Vec<ShapedGlyph> {
        self.shaper().map_or_else(|| vec![ShapedGlyph::default()], |shaper| shaper.shape(text, mode))
    }

    pub fn metrics(&self, id: u16) -> Metrics {
        self.glyphs.get_or_insert_with(&id, || self.with_face(|face| measure(face, GlyphId(id))))
    }

    /// Returns a glyph's outline, placed at `origin`.
    pub fn outline(&self, id: u16, origin: Point, size: Length) -> Path {
        self.with_face(|face| tracer::trace(face, GlyphId(id), origin, size))
    }
}

fn drawn_glyph(face: &Face, character: char) -> Option<u16> {
    let id = face.glyph_index(character).filter(|id| id.0 != Font::NOTDEF)?;
    (character.is_whitespace() || measure(face, id).has_ink()).then_some(id.0)
}

fn measure(face: &Face, id: GlyphId) -> Metrics {
    let ems = |units: f32| units / f32::from(face.units_per_em());
    let advance = ems(face.glyph_hor_advance(id).unwrap_or(0).into());
    let Some(ink) = face.glyph_bounding_box(id) else {
        return Metrics { advance, ..Metrics::default() };
    };
    let [left, right, top, bottom] =
        [ink.x_min, ink.x_max, ink.y_max, ink.y_min].map(|units| ems(units.into()));
    Metrics { advance, left, right, top, bottom }
}
