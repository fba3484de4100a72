//! Turns a document into the bytes of a PDF, encoding its pages in parallel.

use std::borrow::Cow;

use lopdf::{Dictionary, Stream};
use rayon::prelude::*;
use zlib_rs::crc32::crc32;

use super::content::{self, Resources};
use super::deflate::deflated;
use super::encoding::failure;
use super::fonts::EmbeddedFonts;
use super::meanings::GlyphSurvey;
use super::output::Output;
use super::pdf_x;
use super::structure::{self, WrittenPage};
use super::tag_tree::TagTree;
use crate::base::{Monitor, Result, Tally, Task, check_cancelled};
use crate::render::canvas::{Document, Fonts, Frame};
use crate::render::export::zlib::QUICKEST;

/// Pages are encoded this many at a time. The order of the file's objects depends on this, so it must not depend on
/// the number of threads.
const BATCH_PAGES: usize = 48;
const VERSION: &str = "1.7";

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
    let [ids, content_ids] =
        [(); 2].map(|()| Vec::from_iter(document.pages.iter().map(|_| file.new_object_id())));
    let mut output = Output::new(if document.pdf_x.is_some() { pdf_x::VERSION } else { VERSION });
    let mut tags = document.is_tagged.then(|| TagTree::new(&file, &ids));
    let tally = Tally::new(monitor, Task::Encoding, ids.len());
    let mut pages = Vec::with_capacity(ids.len());
    while pages.len() < ids.len() {
        let first = pages.len();
        let numbers = first..ids.len().min(first + BATCH_PAGES);
        let frames = numbers.into_par_iter().map(source).collect::<Result<Vec<_>>>()?;
        frames.iter().for_each(|frame| resources.add(frame));
        for (stream, entries) in encode_batch(document, (first, &frames), &resources, tags.as_mut()) {
            let content = content_ids[pages.len()];
            pages.push(WrittenPage { content, checksum: crc32(0, &stream.content), entries });
            output.write(content.0, stream).map_err(failure)?;
        }
        if let Some(tags) = &mut tags {
            output.write_packs(&mut tags.packer).map_err(failure)?;
        }
        tally.advance(frames.len())?;
    }
    let (forms, tags) =
        rayon::join(|| resources.forms.encode(document.colors), || tags.map(|tags| tags.finish(&mut file)));
    let drawings = (forms.map_err(failure)?, resources.images.embed(monitor)?);
    let (root, packer) = tags.unzip();
    structure::assemble(&mut file, document, (&ids, pages), drawings, root).map_err(failure)?;
    check_cancelled(monitor)?;
    match packer {
        Some(packer) => output.finish_packed(file, packer),
        None => output.finish_plain(file),
    }
    .map_err(failure)
}

/// Returns the content of some pages, of which the first has this number, and the entries for their tags. Tags must
/// be added in order, so one thread adds them while the others compress the content.
fn encode_batch(
    document: &Document,
    (first, frames): (usize, &[Cow<Frame>]),
    resources: &Resources,
    tags: Option<&mut TagTree>,
) -> impl Iterator<Item = (Stream, Dictionary)> + use<> {
    let (contents, events): (Vec<_>, Vec<_>) = (frames.par_iter().enumerate())
        .map(|(index, frame)| {
            content::page(frame, document.sheet(first + index), document.is_tagged, resources)
        })
        .unzip();
    let add_tags = || {
        let Some(tags) = tags else { return vec![Dictionary::new(); events.len()] };
        let add_page = |(number, events)| tags.add_page(number, document.sheet(number), events);
        let entries = (first..).zip(events).map(add_page).collect();
        tags.packer.compress();
        entries
    };
    let compress = || contents.into_par_iter().map(|content| deflated(&content, QUICKEST)).collect();
    let (entries, streams): (_, Vec<_>) = rayon::join(add_tags, compress);
    streams.into_iter().zip(entries)
}
