//! Subsets fonts for embedding in a PDF. printpdf ignores its own option for that unless its HTML layout is
//! compiled in.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use lopdf::dictionary;
use printpdf::font::cff_charset_gid_to_cid_map;
use printpdf::{Codepoint, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use rayon::prelude::*;

use super::conventions::{font_id, subset_tag};
use super::deflate::compress_fonts;
use super::encoding::{failure, to_lopdf};
use super::meanings::{GlyphSurvey, Meanings};
use super::pdf_x;
use crate::base::{Message, Result, message};
use crate::render::canvas::{Document, Font, Fonts};

/// A glyph as a PDF knows it.
#[derive(Default)]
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
    #[inline]
    pub fn copies_as(&self, text: &str) -> bool {
        // Nearly every text has one byte, which is compared quicker alone.
        matches!((self.text.as_bytes(), text.as_bytes()), ([own], [other]) if own == other)
            || self.text == text
            || self.text == " " && text.chars().all(char::is_whitespace)
    }
}

#[derive(Default)]
struct EmbeddedFont {
    /// The glyphs that are used, indexed by their ids in the original font.
    glyphs: Vec<EmbeddedGlyph>,
    space: Option<u16>,
}

/// The fonts that some pages use, subset to the glyphs on those pages. Subsetting takes longer than writing a
/// page, so several files may share one of these.
pub(crate) struct EmbeddedFonts {
    /// An entry for each of the book's fonts, which is empty if the font is not used.
    fonts: Vec<EmbeddedFont>,
    /// A file that has nothing but the fonts, whose dictionary is its root.
    pub(super) file: lopdf::Document,
}

impl EmbeddedFonts {
    /// Embeds the fonts that have these glyphs, for documents of the same sort as `model`.
    pub fn new(glyphs: GlyphSurvey, model: &Document, fonts: &Fonts) -> Result<Self> {
        let meanings = glyphs.into_meanings(model.is_tagged, fonts)?.into_par_iter().zip(fonts.all());
        let embedded: Vec<_> =
            meanings.map(|(used, font)| (!used.is_empty()).then(|| embed(font, used))).collect();
        let (mut fonts, mut programs, mut inventory) =
            (Vec::new(), BTreeMap::new(), vec![Op::StartTextSection]);
        for (index, embedded) in embedded.into_iter().enumerate() {
            let Some((font, program)) = embedded.transpose()? else {
                fonts.push(EmbeddedFont::default());
                continue;
            };
            // printpdf derives the widths and the Unicode map from a page that shows every glyph.
            let used = font.glyphs.iter().filter(|glyph| !glyph.text.is_empty());
            let used = used.map(|glyph| Codepoint::with_cid(glyph.id, 0.0, glyph.text.clone()));
            inventory.push(Op::SetFont { font: PdfFontHandle::External(font_id(index)), size: Pt(1.0) });
            inventory.push(Op::ShowText { items: vec![TextItem::GlyphIds(used.collect())] });
            programs.insert(font_id(index), PdfFont::new(program));
            fonts.push(font);
        }
        inventory.push(Op::EndTextSection);
        let mut file = to_lopdf(programs, [inventory].into_iter());
        keep_only_fonts(&mut file).map_err(failure)?;
        if model.pdf_x.is_some() {
            pdf_x::unwrap_fonts(&mut file);
        }
        compress_fonts(&mut file);
        Ok(Self { fonts, file })
    }

    /// Looks up a glyph, which must be one that is on the pages.
    #[inline]
    pub(super) fn glyph(&self, font: u8, id: u16) -> &EmbeddedGlyph {
        &self.fonts[usize::from(font)].glyphs[usize::from(id)]
    }

    pub(super) fn space(&self, font: u8) -> Option<u16> {
        self.fonts[usize::from(font)].space
    }

    /// Returns a font that has a space, and the id of that.
    pub(super) fn any_space(&self) -> Option<(u8, u16)> {
        self.fonts.iter().enumerate().find_map(|(index, font)| Some((index as u8, font.space?)))
    }
}

/// Drops the file's one page, and all else but the fonts that the page uses.
fn keep_only_fonts(file: &mut lopdf::Document) -> lopdf::Result<()> {
    let page = file.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let fonts = file.get_dictionary(page)?.get_deref(b"Resources", file)?.as_dict()?.get(b"Font")?.clone();
    // Pruning keeps only what the trailer leads to.
    file.trailer = dictionary! { "Root" => fonts };
    file.prune_objects();
    Ok(())
}

/// Checks that a user's font can be embedded in a PDF, so that a bad one is refused early.
pub(crate) fn check_embedding(font: &Font) -> Result<()> {
    program(font, &kept_glyphs(font, ('0'..='9').filter_map(|digit| font.glyph(digit)))).map(drop)
}

fn embed(font: &Font, meanings: Meanings) -> Result<(EmbeddedFont, ParsedFont)> {
    let kept = kept_glyphs(font, meanings.keys().copied());
    let program = program(font, &kept)?;
    // A CID-keyed font, as most Chinese, Japanese and Korean ones are, has numbers of its own.
    let codes = cff_charset_gid_to_cid_map(&program.original_bytes, 0).unwrap_or_default();
    let is_subset = font.may_be_subset();
    let space = font.glyph(' ').filter(|space| meanings.contains_key(space));
    let mut glyphs = Vec::new();
    for (old, meaning) in meanings {
        let id = if is_subset { kept.partition_point(|&other| other < old) as u16 } else { old };
        let code = codes.get(&id).copied().unwrap_or(id);
        let advance = (font.metrics(old).advance * 1000.0).round() / 1000.0;
        glyphs.resize_with(old.into(), EmbeddedGlyph::default);
        glyphs.push(EmbeddedGlyph { id, code, advance, text: meaning.text });
    }
    Ok((EmbeddedFont { glyphs, space }, program))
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
