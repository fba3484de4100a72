//! Has printpdf encode operations and fonts as a PDF's objects.

use std::collections::BTreeMap;

use lopdf::{Object, Stream};
use printpdf::{FontId, Mm, Op, PdfDocument, PdfFont, PdfPage, PdfSaveOptions};

use super::deflate::deflated;
use crate::base::{Error, message};
use crate::render::export::zlib::QUICK;

pub(super) fn failure(cause: impl std::fmt::Display) -> Error {
    Error::failure(message!("render.pdf-failed", cause = cause.to_string()))
        .with_hint(message!("render.report-fault"))
}

pub(super) fn to_lopdf(
    fonts: BTreeMap<FontId, PdfFont>,
    pages: impl Iterator<Item = Vec<Op>>,
) -> lopdf::Document {
    let mut document = PdfDocument::new("");
    document.resources.fonts.map = fonts;
    document.pages = pages.map(|ops| PdfPage::new(Mm(1.0), Mm(1.0), ops)).collect();
    document.to_lopdf_document(
        &PdfSaveOptions { optimize: false, subset_fonts: false, ..Default::default() },
        &mut Vec::new(),
    )
}

/// Encodes each list of operations as a compressed content stream.
pub(super) fn encode(drawings: impl Iterator<Item = Vec<Op>>) -> lopdf::Result<Vec<Stream>> {
    let scratch = to_lopdf(BTreeMap::new(), drawings);
    let mut streams = Vec::new();
    for page in scratch.page_iter() {
        let contents =
            scratch.get_dictionary(page)?.get_deref(b"Contents", &scratch).and_then(Object::as_stream)?;
        streams.push(deflated(&contents.content, QUICK));
    }
    Ok(streams)
}
