//! Turns a document into the bytes of a PDF, encoding its pages in parallel.

use std::sync::Arc;

use rayon::prelude::*;

use super::content::Content;
use super::encoding::{encode, failure};
use super::fonts::EmbeddedFonts;
use super::images::Images;
use super::structure;
use crate::base::{Monitor, Result, Tally, Task, check_cancelled};
use crate::render::canvas::{Document, Fonts, Frame, Item};

/// The limit on the pages that printpdf gets at a time. Its operations take a hundred times the memory of
/// their output.
const MAX_BATCH_PAGES: usize = 32;

pub(crate) fn pdf(document: &Document, fonts: &Fonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    pdf_with(document, &EmbeddedFonts::new(document.pages.iter(), document, fonts)?, monitor)
}

/// Like [`pdf`], but with fonts that are embedded already, and have every glyph on the document's pages.
pub(crate) fn pdf_with(
    document: &Document,
    embedded: &EmbeddedFonts,
    monitor: &dyn Monitor,
) -> Result<Vec<u8>> {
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
    let pages = batches.map(encode_batch).collect::<Result<Vec<_>>>()?.into_iter().flatten();
    let forms = encode(stamps.iter().map(|stamp| content().form(stamp))).map_err(failure)?;
    let forms = stamps.iter().map(|stamp| stamp.extent).zip(forms);
    let mut file = embedded.file.clone();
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
