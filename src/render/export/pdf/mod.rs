//! Writes PDF files. printpdf embeds the fonts, and draws the forms that pages share, such as the grids. What is on
//! only one page is written straight as bytes, which is several times as quick. lopdf, on which printpdf is built,
//! joins them into a document, since printpdf has no nested bookmarks or viewer preferences.

mod cmyk;
mod content;
mod conventions;
mod deflate;
mod encoding;
mod fonts;
mod forms;
mod images;
mod marking;
mod meanings;
mod output;
mod packing;
mod pdf_ua;
mod pdf_x;
mod structure;
mod syntax;
mod tag_tree;
mod text;
mod write;

pub(crate) use fonts::{EmbeddedFonts, check_embedding};
pub(crate) use meanings::GlyphSurvey;
pub(crate) use structure::is_our_pdf;
pub(crate) use write::{pdf, pdf_drawn_by, pdf_with};
