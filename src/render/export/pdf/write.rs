//! Turns a document into the bytes of a PDF, encoding its pages in parallel.

use std::borrow::Cow;

use rayon::prelude::*;

use super::content::{self, Resources};
use super::deflate::deflated;
use super::encoding::failure;
use super::fonts::EmbeddedFonts;
use super::meanings::GlyphSurvey;
use super::structure::{self, FinishedPage};
use super::tag_tree::TagTree;
use crate::base::{Monitor, Result, Tally, Task, check_cancelled};
use crate::render::canvas::{Document, Fonts, Frame};
use crate::render::export::zlib::QUICKEST;

/// A batch has this many pages for each thread. Only one batch is in memory uncompressed.
const BATCH_PAGES_PER_THREAD: usize = 12;

/// Gives the page of a number.
type PageSource<'a> = &'a (dyn Fn(usize) -> Result<Cow<'a, Frame>> + Sync);

pub(crate) fn pdf(document: &Document, fonts: &Fonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    let glyphs = GlyphSurvey::of(document.pages.par_iter(), fonts);
    pdf_with(document, &EmbeddedFonts::new(glyphs, document, fonts)?, monitor)
}

/// Like [`pdf`], but with fonts that are embedded already, and have every glyph on the document's pages.
pub(crate) fn pdf_with(document: &Document, fonts: &EmbeddedFonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    write(document, &|number| Ok(Cow::Borrowed(&document.pages[number])), fonts, monitor)
}

/// Like [`pdf_with`], but takes only the pages' sizes from the document, and has `draw` draw each in its turn.
pub(crate) fn pdf_drawn_by(
    draw: impl Fn(usize) -> Result<Frame> + Sync,
    document: &Document,
    fonts: &EmbeddedFonts,
    monitor: &dyn Monitor,
) -> Result<Vec<u8>> {
    write(document, &|number| draw(number).map(Cow::Owned), fonts, monitor)
}

fn write(
    document: &Document,
    source: PageSource,
    fonts: &EmbeddedFonts,
    monitor: &dyn Monitor,
) -> Result<Vec<u8>> {
    let mut resources = Resources::new(document, fonts);
    let mut file = fonts.file.clone();
    let ids = Vec::from_iter(document.pages.iter().map(|_| file.new_object_id()));
    let mut tags = document.is_tagged.then(|| TagTree::new(&file, &ids));
    let tally = Tally::new(monitor, Task::Encoding, ids.len());
    let mut pages = Vec::with_capacity(ids.len());
    while pages.len() < ids.len() {
        let first = pages.len();
        let numbers = first..ids.len().min(first + BATCH_PAGES_PER_THREAD * rayon::current_num_threads());
        let frames = numbers.into_par_iter().map(source).collect::<Result<Vec<_>>>()?;
        frames.iter().for_each(|frame| resources.add(frame));
        pages.extend(encode_batch(document, (first, &frames), &resources, tags.as_mut()));
        tally.advance(frames.len())?;
    }
    let (forms, tags) =
        rayon::join(|| resources.forms.encode(document.colors), || tags.map(|tags| tags.finish(&mut file)));
    let drawings = (forms.map_err(failure)?, resources.images.embed(monitor)?);
    let (root, packer) = tags.unzip();
    structure::assemble(&mut file, document, (&ids, pages), drawings, root).map_err(failure)?;
    check_cancelled(monitor)?;

    let mut bytes = Vec::new();
    match packer {
        Some(packer) => bytes = packer.save(file).map_err(failure)?,
        None => file.save_to(&mut bytes).map_err(failure)?,
    }
    Ok(bytes)
}

/// Encodes some pages, of which the first has this number. Tags must be added in order, so one thread adds them
/// while the others compress the pages.
fn encode_batch(
    document: &Document,
    (first, frames): (usize, &[Cow<Frame>]),
    resources: &Resources,
    mut tags: Option<&mut TagTree>,
) -> impl Iterator<Item = FinishedPage> + use<> {
    let (contents, events): (Vec<_>, Vec<_>) = (frames.par_iter().enumerate())
        .map(|(index, frame)| {
            content::page(frame, document.sheet(first + index), document.is_tagged, resources)
        })
        .unzip();
    let entries_of = |(number, events)| {
        tags.as_mut().map(|tags| tags.add_page(number, document.sheet(number), events)).unwrap_or_default()
    };
    let (entries, streams): (Vec<_>, Vec<_>) = rayon::join(
        || (first..).zip(events).map(entries_of).collect(),
        || contents.into_par_iter().map(|content| deflated(&content, QUICKEST)).collect(),
    );
    streams.into_iter().zip(entries)
}
