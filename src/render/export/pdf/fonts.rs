//! Subsets fonts for embedding in a PDF. printpdf ignores its own option for that unless its HTML layout is
//! compiled in.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use printpdf::font::cff_charset_gid_to_cid_map;
use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use rayon::prelude::*;

use super::conventions::{font_id, subset_tag};
use super::meanings::{Meanings, meanings_on};
use crate::base::{Message, Result, message};
use crate::render::canvas::{Document, Font, Fonts};

/// A glyph as a PDF knows it.
pub(super) struct EmbeddedGlyph {
    /// The glyph's id in the embedded font.
    id: u16,
    /// The code that stands for the glyph in a page's strings.
    pub code: u16,
    /// The advance in ems, rounded as it is in the PDF.
    pub advance: f32,
    text: String,
}

impl EmbeddedGlyph {
    /// Returns whether copying the glyph in a viewer gives this text. All kinds of space count as equal.
    pub fn copies_as(&self, text: &str) -> bool {
        self.text == text || self.text == " " && text.chars().all(char::is_whitespace)
    }
}

struct EmbeddedFont {
    program: ParsedFont,
    /// The glyphs, by their ids in the original font.
    glyphs: BTreeMap<u16, EmbeddedGlyph>,
    space: Option<u16>,
}

/// The fonts that some pages use, subset to the glyphs on those pages. The key is the index among the book's
/// fonts.
pub(super) struct EmbeddedFonts(BTreeMap<usize, EmbeddedFont>);

impl EmbeddedFonts {
    pub fn new(document: &Document, fonts: &Fonts) -> Result<Self> {
        let used =
            meanings_on(document, fonts)?.into_par_iter().enumerate().filter(|(_, used)| !used.is_empty());
        let embedded: Vec<_> =
            used.map(|(font_index, used)| Ok((font_index, embed(&fonts.all()[font_index], used)?))).collect();
        Ok(Self(embedded.into_iter().collect::<Result<_>>()?))
    }

    /// Looks up a glyph, which must be one that is on the pages.
    pub fn glyph(&self, font: u8, id: u16) -> &EmbeddedGlyph {
        &self.0[&font.into()].glyphs[&id]
    }

    pub fn space(&self, font: u8) -> Option<u16> {
        self.0[&font.into()].space
    }

    /// Returns a font that has a space, and the id of that.
    pub fn any_space(&self) -> Option<(u8, u16)> {
        self.0.iter().find_map(|(&index, font)| Some((index as u8, font.space?)))
    }

    pub fn programs(&self) -> BTreeMap<FontId, PdfFont> {
        self.0
            .iter()
            .map(|(&font_index, font)| (font_id(font_index), PdfFont::new(font.program.clone())))
            .collect()
    }

    /// Returns a page that shows every glyph. printpdf derives the widths and the Unicode map from it.
    pub fn inventory(&self) -> Vec<Op> {
        let mut ops = vec![Op::StartTextSection];
        for (&font_index, font) in &self.0 {
            let glyphs =
                font.glyphs.values().map(|glyph| Codepoint::with_cid(glyph.id, 0.0, glyph.text.clone()));
            ops.push(Op::SetFont { font: PdfFontHandle::External(font_id(font_index)), size: Pt(1.0) });
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] });
        }
        ops.push(Op::EndTextSection);
        ops
    }
}

/// Checks that a user's font can be embedded in a PDF, so that a bad one is refused early.
pub(crate) fn check_embedding(font: &Font) -> Result<()> {
    program(font, &kept_glyphs(font, ('0'..='9').filter_map(|digit| font.glyph(digit)))).map(drop)
}

fn embed(font: &Font, meanings: Meanings) -> Result<EmbeddedFont> {
    let kept = kept_glyphs(font, meanings.keys().copied());
    let program = program(font, &kept)?;
    // A CID-keyed font, as most Chinese, Japanese and Korean ones are, has numbers of its own.
    let codes = cff_charset_gid_to_cid_map(&program.original_bytes, 0).unwrap_or_default();
    let is_subset = font.may_be_subset();
    let space = font.glyph(' ').filter(|space| meanings.contains_key(space));
    let mut glyphs = BTreeMap::new();
    for (old, meaning) in meanings {
        let id = if is_subset { kept.partition_point(|&other| other < old) as u16 } else { old };
        let code = codes.get(&id).copied().unwrap_or(id);
        let advance = (font.metrics(old).advance * 1000.0).round() / 1000.0;
        glyphs.insert(old, EmbeddedGlyph { id, code, advance, text: meaning.text });
    }
    Ok(EmbeddedFont { program, glyphs, space })
}

/// Returns the sorted ids of the glyphs to keep. Two are added to those in use: a font must have a glyph for
/// missing characters, and its character map must not be empty, as it would be with only joined forms.
fn kept_glyphs(font: &Font, used: impl Iterator<Item = u16>) -> Vec<u16> {
    Vec::from_iter(BTreeSet::from_iter(used.chain([Font::NOTDEF]).chain(font.first_drawn_glyph())))
}

/// Returns the font with only these glyphs, renumbered from 0, or the whole font if its licence forbids
/// subsetting.
fn program(font: &Font, glyphs: &[u16]) -> Result<ParsedFont> {
    // allsorts can panic on a damaged font.
    catch_unwind(AssertUnwindSafe(|| parsed(font, glyphs)))
        .unwrap_or_else(|_| Err(message!("font.unreadable-outlines")))
        .map_err(|cause| font.damaged(cause))
}

fn parsed(font: &Font, glyphs: &[u16]) -> std::result::Result<ParsedFont, Message> {
    let (bytes, name) = if font.may_be_subset() {
        let file = ReadScope::new(font.data()).read::<FontData>().map_err(Message::verbatim)?;
        let tables = file.table_provider(0).map_err(Message::verbatim)?;
        let bytes = subset(&tables, glyphs, &SubsetProfile::Minimal, CmapTarget::Unicode)
            .map_err(Message::verbatim)?;
        (bytes, format!("{}+{}", subset_tag(glyphs), font.postscript_name()))
    } else {
        (font.data().to_vec(), font.postscript_name())
    };
    let mut parsed = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new())
        .ok_or_else(|| message!("font.unreadable-tables"))?;
    parsed.font_name = Some(name);
    Ok(parsed)
}
