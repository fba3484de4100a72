//! Turns a document into the bytes of a PDF, encoding its pages in parallel.

use std::collections::BTreeMap;
use std::sync::Arc;

use lopdf::{Object, Stream};
use printpdf::{FontId, Mm, Op, PdfDocument, PdfFont, PdfPage, PdfSaveOptions};
use rayon::prelude::*;

use super::content::Content;
use super::deflate::deflated;
use super::fonts::EmbeddedFonts;
use super::images::Images;
use super::{pdf_x, structure};
use crate::base::{Error, Monitor, Result, Tally, Task, check_cancelled, message};
use crate::render::canvas::{Document, Fonts, Frame, Item};

/// The limit on the pages that printpdf gets at a time. Its operations take a hundred times the memory of
/// their output.
const MAX_BATCH_PAGES: usize = 32;
/// The zlib level, from 0 to 9.
const COMPRESSION: u8 = 4;

pub(crate) fn pdf(document: &Document, fonts: &Fonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    let embedded = &EmbeddedFonts::new(document, fonts)?;
    let tally = Tally::new(monitor, Task::Encoding, document.pages.len());
    let mut stamps = Vec::new();
    for page in &document.pages {
        collect_stamps(page, &mut stamps);
    }
    let images = Images::of(document);
    let content = || Content::new(embedded, &stamps, &images, document.colors);
    let batch_pages =
        document.pages.len().div_ceil(2 * rayon::current_num_threads()).clamp(1, MAX_BATCH_PAGES);
    let encode_batch = |batch: usize| {
        let numbers = batch * batch_pages..document.pages.len().min((batch + 1) * batch_pages);
        let page =
            |number| content().page(&document.pages[number], document.sheet(number), document.is_tagged);
        let (ops, events): (Vec<_>, Vec<_>) = numbers.map(page).unzip();
        let streams = encode(ops.into_iter()).map_err(failure)?;
        tally.advance(streams.len())?;
        Ok(streams.into_iter().zip(events))
    };
    let batches = (0..document.pages.len().div_ceil(batch_pages)).into_par_iter();
    let (pages, mut file) = rayon::join(
        || batches.map(encode_batch).collect::<Result<Vec<_>>>(),
        || to_lopdf(embedded.programs(), [embedded.inventory()].into_iter()),
    );
    if document.pdf_x.is_some() {
        pdf_x::unwrap_fonts(&mut file);
    }
    let pages = pages?.into_iter().flatten();
    let forms = encode(stamps.iter().map(|stamp| content().form(stamp))).map_err(failure)?;
    let forms = stamps.iter().map(|stamp| stamp.extent).zip(forms);
    let images = images.embed(monitor)?;
    let tags = structure::assemble(&mut file, document, pages, forms, images).map_err(failure)?;
    check_cancelled(monitor)?;

    let mut bytes = Vec::new();
    match tags {
        Some(tags) => bytes = tags.save(file).map_err(failure)?,
        None => file.save_to(&mut bytes).map_err(failure)?,
    }
    Ok(bytes)
}

fn failure(cause: impl std::fmt::Display) -> Error {
    Error::failure(message!("render.pdf-failed", cause = cause.to_string()))
        .with_hint(message!("render.report-fault"))
}

fn collect_stamps(frame: &Frame, stamps: &mut Vec<Arc<Frame>>) {
    for item in &frame.items {
        match item {
            Item::Stamp(stamp) if !stamps.iter().rev().any(|known| Arc::ptr_eq(known, stamp)) => {
                stamps.push(stamp.clone())
            }
            Item::Group(_, inner) => collect_stamps(inner, stamps),
            _ => {}
        }
    }
}

fn to_lopdf(fonts: BTreeMap<FontId, PdfFont>, pages: impl Iterator<Item = Vec<Op>>) -> lopdf::Document {
    let mut document = PdfDocument::new("");
    document.resources.fonts.map = fonts;
    document.pages = pages.map(|ops| PdfPage::new(Mm(1.0), Mm(1.0), ops)).collect();
    // `secure` would drop the operations that printpdf has no name for, which show our glyphs.
    document.to_lopdf_document(
        &PdfSaveOptions { optimize: false, subset_fonts: false, secure: false, ..Default::default() },
        &mut Vec::new(),
    )
}

/// Encodes each list of operations as a compressed content stream.
fn encode(pages: impl Iterator<Item = Vec<Op>>) -> lopdf::Result<Vec<Stream>> {
    let scratch = to_lopdf(BTreeMap::new(), pages);
    let mut streams = Vec::new();
    for page in scratch.page_iter() {
        let contents =
            scratch.get_dictionary(page)?.get_deref(b"Contents", &scratch).and_then(Object::as_stream)?;
        streams.push(deflated(&contents.content, COMPRESSION));
    }
    Ok(streams)
}
