//! One font file: whether it may be used, which characters it has, and its glyphs.

use std::sync::OnceLock;

use harfrust::font::Blob;
use ttf_parser::{Face, GlyphId, Permissions, name_id};

use super::memo::Memo;
use super::shaper::{Manner, ShapedGlyph, Shaper};
use super::{BuiltInFont, Length, Path, Point, tracer};
use crate::base::{Error, Message, Result, Setting, message};

/// Leaves room for a subset's tag within the length that a PDF allows a name.
const LONGEST_NAME: usize = 60;
/// In ems: a figure whose top and foot stray less than this from those of an 8 is a lining figure.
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

/// Of a collection, the first font. Its tables are read only as they are needed.
pub(crate) struct Font {
    /// What messages call it: the user's file, or the built-in font's name.
    pub source: String,
    /// The setting that chose it, or that would choose another.
    pub setting: Setting,
    data: Blob,
    shaper: OnceLock<Option<Shaper>>,
    is_old_style: OnceLock<bool>,
    characters: Memo<char, Option<u16>>,
    glyphs: Memo<u16, Metrics>,
}

impl Font {
    /// The glyph for a missing character.
    pub const NOTDEF: u16 = 0;

    pub fn built_in(font: BuiltInFont) -> Self {
        Self::unchecked(font.name().into(), Setting::Font, font.data().into())
    }

    /// The pictures that stand for digits. Each is centred in a square of one em.
    pub fn pictures() -> Self {
        static FILE: &[u8] = include_bytes!("../../fonts/WorkbookPictures.ttf");
        Self::unchecked("pictures".into(), Setting::Pictures, FILE.into())
    }

    pub fn new(source: String, setting: Setting, data: Vec<u8>) -> Result<Self> {
        let font = Self::unchecked(source, setting, data.into());
        let face = Face::parse(font.data(), 0).map_err(|cause| font.damaged(Message::verbatim(cause)))?;
        if let Some(fault) = font.fault(&face) {
            return Err(font.damaged(fault));
        }
        font.check_licence(&face)?;
        Ok(font)
    }

    fn unchecked(source: String, setting: Setting, data: Blob) -> Self {
        let (shaper, is_old_style, characters, glyphs) = Default::default();
        Self { source, setting, data, shaper, is_old_style, characters, glyphs }
    }

    /// Without these checks, another font would quietly stand in for a damaged one.
    fn fault(&self, face: &Face) -> Option<Message> {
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
        } else if self.some_glyph().is_none() {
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

    /// For characters that the book's fonts have one by one, but this one cannot put together.
    pub fn cannot_set(&self, text: &str) -> Error {
        Error::request(message!("font.cannot-set", font = &self.source, text = format!("{text:?}")))
            .with_hint(message!("font.name-one-with-marks"))
            .about(self.setting)
    }

    pub fn data(&self) -> &[u8] {
        self.data.as_ref()
    }

    /// The same bytes were parsed on loading, or are built in, so the default is never given.
    fn with_face<T: Default>(&self, read: impl FnOnce(&Face) -> T) -> T {
        Face::parse(self.data(), 0).map(|face| read(&face)).unwrap_or_default()
    }

    /// Whether its licence lets a file carry a part of it.
    pub fn may_be_subset(&self) -> bool {
        self.with_face(|face| face.tables().os2.is_none_or(|flags| flags.is_subsetting_allowed()))
    }

    pub fn postscript_name(&self) -> String {
        let name: String = self.with_face(|face| {
            let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
            let letters =
                names.take(1).flat_map(|name| name.name).filter(|c| c.is_ascii_alphanumeric() || **c == b'-');
            letters.take(LONGEST_NAME).map(|&c| char::from(c)).collect()
        });
        if name.is_empty() { "Font".into() } else { name }
    }

    /// A character's glyph before shaping, unless it would print as a box or as nothing.
    pub fn glyph(&self, character: char) -> Option<u16> {
        self.characters.get(&character, || self.with_face(|face| drawn_glyph(face, character)))
    }

    /// The glyph of the first character that it draws.
    pub fn some_glyph(&self) -> Option<u16> {
        self.with_face(|face| ('!'..='\u{1ffff}').find_map(|character| drawn_glyph(face, character)))
    }

    /// Whether it may set a character. Old-style figures are left to another font.
    pub fn has(&self, character: char) -> bool {
        self.glyph(character).is_some() && !(character.is_ascii_digit() && self.has_only_old_style_figures())
    }

    /// Whether its 0 is short and its 9 hangs low, though lining figures are asked for.
    pub fn has_only_old_style_figures(&self) -> bool {
        *self.is_old_style.get_or_init(|| {
            let figure = |text| Some(self.metrics(self.shape(text, Manner::PLAIN).first()?.id));
            let [Some(zero), Some(eight), Some(nine)] = ["0", "8", "9"].map(figure) else { return false };
            zero.top < eight.top - LINING_TOLERANCE && nine.bottom < eight.bottom - LINING_TOLERANCE
        })
    }

    fn shaper(&self) -> Option<&Shaper> {
        self.shaper.get_or_init(|| Shaper::new(self.data.clone())).as_ref()
    }

    pub(super) fn shape(&self, text: &str, manner: Manner) -> Vec<ShapedGlyph> {
        self.shaper().map_or_else(|| vec![ShapedGlyph::default()], |shaper| shaper.shape(text, manner))
    }

    pub fn metrics(&self, id: u16) -> Metrics {
        self.glyphs.get(&id, || self.with_face(|face| measure(face, GlyphId(id))))
    }

    /// The glyph's outline, set at `origin`.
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
