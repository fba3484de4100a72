//! Turns a document into the bytes of a PDF, encoding its pages in parallel.

use rayon::prelude::*;

use super::content::{self, Resources};
use super::deflate::{QUICKEST, deflated};
use super::encoding::failure;
use super::fonts::EmbeddedFonts;
use super::forms::Forms;
use super::images::Images;
use super::marking::Event;
use super::structure::{self, FinishedPage};
use super::tag_tree::TagTree;
use crate::base::{Monitor, Result, Tally, Task, check_cancelled};
use crate::render::canvas::{Document, Fonts};

/// A batch has this many pages for each thread.
const BATCH_PAGES_PER_THREAD: usize = 8;

pub(crate) fn pdf(document: &Document, fonts: &Fonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    pdf_with(document, &EmbeddedFonts::new(document.pages.par_iter(), document, fonts)?, monitor)
}

/// Like [`pdf`], but with fonts that are embedded already, and have every glyph on the document's pages.
pub(crate) fn pdf_with(document: &Document, fonts: &EmbeddedFonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    let (forms, images) = rayon::join(|| Forms::of(&document.pages), || Images::of(document));
    let resources = Resources { fonts, forms: &forms, images: &images, colors: document.colors };
    let mut file = fonts.file.clone();
    let ids = Vec::from_iter(document.pages.iter().map(|_| file.new_object_id()));
    let mut tags = document.is_tagged.then(|| TagTree::new(&file, &ids));
    let (pages, forms) = rayon::join(
        || encode_pages(document, resources, tags.as_mut(), monitor),
        || forms.encode(document.colors).map_err(failure),
    );
    let (pages, drawings) = (pages?, (forms?, images.embed(monitor)?));
    let (root, packer) = tags.map(|tags| tags.finish(&mut file)).unzip();
    structure::assemble(&mut file, document, (&ids, pages), drawings, root).map_err(failure)?;
    check_cancelled(monitor)?;

    let mut bytes = Vec::new();
    match packer {
        Some(packer) => bytes = packer.save(file).map_err(failure)?,
        None => file.save_to(&mut bytes).map_err(failure)?,
    }
    Ok(bytes)
}

/// Writes the pages a batch at a time. Tags must be added in order, so one thread adds a batch's tags while the
/// others write the next batch.
fn encode_pages<'a>(
    document: &'a Document,
    resources: Resources<'a>,
    mut tags: Option<&mut TagTree<'a>>,
    monitor: &dyn Monitor,
) -> Result<Vec<FinishedPage>> {
    let count = document.pages.len();
    let tally = Tally::new(monitor, Task::Encoding, count);
    let encode = |number: usize| {
        let (operators, events) =
            content::page(&document.pages[number], document.sheet(number), document.is_tagged, resources);
        (deflated(&operators, QUICKEST), events)
    };
    let mut pages: Vec<FinishedPage> = Vec::with_capacity(count);
    let mut batch: Vec<(_, Vec<Event>)> = Vec::new();
    while pages.len() < count {
        let start = pages.len() + batch.len();
        let next = start..count.min(start + BATCH_PAGES_PER_THREAD * rayon::current_num_threads());
        let add_tags = || {
            for (stream, events) in batch {
                let number = pages.len();
                let entries = tags.as_mut().map(|tags| tags.add_page(number, document.sheet(number), events));
                pages.push((stream, entries.unwrap_or_default()));
            }
        };
        batch = rayon::join(add_tags, || next.into_par_iter().map(encode).collect()).1;
        tally.advance(batch.len())?;
    }
    Ok(pages)
}
