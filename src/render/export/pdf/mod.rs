//! Writes PDF files. printpdf writes the pages' content and the fonts. lopdf, on which it is built, joins
//! them into a document, since printpdf has no nested bookmarks or viewer preferences, and writes invalid
//! forms.

mod cmyk;
mod content;
mod conventions;
mod deflate;
mod encoding;
mod fonts;
mod images;
mod marking;
mod meanings;
mod packing;
mod pdf_ua;
mod pdf_x;
mod structure;
mod syntax;
mod tag_tree;
mod text;
mod write;

pub(crate) use fonts::{EmbeddedFonts, check_embedding};
pub(crate) use structure::is_our_pdf;
pub(crate) use write::{pdf, pdf_with};
