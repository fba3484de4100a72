//! Turns the plan and the puzzles into finished documents.

use rayon::prelude::*;

use super::choices::LayoutChoices;
use super::content::{BookContent, Entry};
use super::facts::Facts;
use super::page_breaks::PageBreaks;
use super::pages::{Page, PageContext, PageList, check_lesson_width, page_with_header, samples};
use super::plan::PagePlan;
use super::preflight::Inspection;
use super::rule_aids::choose_rule_aids;
use super::style::Style;
use super::titles::subtitle;
use super::{credits, preflight, qr_code};
use crate::base::{Monitor, OnlyStops, Result, Tally, Task};
use crate::render::canvas::{Bookmark, ColorModel, Document, Frame, Length, Metadata};
use crate::render::export::{EmbeddedFonts, GlyphSurvey, pdf_drawn_by};
use crate::typeset::spec::{BookSpec, FileKind};

/// The number of pages that are drawn between one progress report and the next.
const PAGES_AT_ONCE: usize = 64;

/// What a book keeps of its pages once they are drawn and checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Drawings,
    /// The pages are kept empty, and [`redrawn_pdfs`] draws them again. A long book then needs far less memory.
    SizesAndGlyphs,
}

pub(crate) struct TypesetBook {
    pub book: Document,
    /// The answers, if they are a file of their own.
    pub answers: Option<Document>,
    /// One page of each kind, for a preview.
    pub samples: Vec<Frame>,
    /// The page of each puzzle, counted from 0.
    pub puzzle_pages: Vec<usize>,
    /// The margin beside the spine.
    pub inside: Length,
    /// The glyphs of the book and of its separate answers, if their pages are kept empty.
    pub glyphs: Option<[GlyphSurvey; 2]>,
}

/// Settles the layout's choices, and refuses whatever can be seen not to fit before there are puzzles. A solved
/// example is never the reason that a book is refused.
pub(crate) fn settle(spec: &BookSpec, counts: &[usize], breaks: PageBreaks) -> Result<LayoutChoices> {
    let mut choices = LayoutChoices { rule_aids: choose_rule_aids(spec, counts, &breaks)?, breaks };
    loop {
        let outcome = check_fit(spec, counts, &choices);
        if outcome.is_ok() || !choices.reduce_rule_aids() {
            return outcome.map(|()| choices);
        }
    }
}

/// Returns the number of pages that the book has before any are added to fill it, without its lessons and hints.
pub(super) fn page_count(spec: &BookSpec, counts: &[usize], breaks: &PageBreaks) -> Result<usize> {
    let (_, list) = paginate(Style::new(spec, 0), counts, breaks, &BookContent::default(), &())?;
    Ok(list.pages.len() - list.pages_to_fill)
}

fn check_fit(spec: &BookSpec, counts: &[usize], choices: &LayoutChoices) -> Result<()> {
    let mut style = Style::new(spec, 0);
    style.rule_aids = &choices.rule_aids;
    let content = BookContent::default();
    let (plan, list) = paginate(style, counts, &choices.breaks, &content, &())?;
    let will_grow = spec.sections.iter().any(|section| section.hints || section.lessons);
    if !will_grow {
        preflight::check_enough_pages(spec, list.pages.len())?;
    }
    preflight::check_few_enough_pages(spec, list.pages.len())?;
    check_lesson_width(&plan.style)?;

    let context = PageContext { plan: &plan, content: &content, index: &list.index, describes_grids: false };
    let mut frames = Vec::new();
    for (number, page) in list.pages.iter().enumerate() {
        if !matches!(page, Page::Puzzles(_) | Page::Answers(_)) {
            frames.push(page.draw(&context, number)?);
        } else if spec.printer.is_shop() {
            // A page of grids spans the same type area as an empty page with a header, so that is checked instead.
            frames.push(page_with_header(&plan.style, &Facts::of_page(spec, number))?);
        }
    }
    let inspect = |(number, frame)| preflight::inspect(spec, frame, number, frames.len());
    preflight::check_pages(spec, frames.iter().enumerate().map(inspect))
}

pub(crate) fn lay_out(
    spec: &BookSpec,
    choices: &LayoutChoices,
    content: &BookContent,
    keep: Keep,
    monitor: &dyn Monitor,
) -> Result<TypesetBook> {
    let counts = content.counts();
    let longest_addresses = qr_code::longest_addresses(spec, &content.entries);
    let (plan, list) = paginate_content(spec, choices, &counts, content, &longest_addresses, monitor)?;
    preflight::check_enough_pages(spec, list.pages.len())?;
    preflight::check_few_enough_pages(spec, list.pages.len())?;

    let context =
        PageContext { plan: &plan, content, index: &list.index, describes_grids: keep == Keep::Drawings };
    let tally = Tally::new(monitor, Task::Pages, list.pages.len() + list.separate_answers.len());
    let own = draw_all(&context, &list.pages, keep, &tally)?;
    let separate = draw_all(&context, &list.separate_answers, keep, &tally)?;
    preflight::warn_of_filling(spec, list.pages_to_fill, monitor);
    preflight::warn_of_binding(&plan.style, own.frames.len(), monitor);
    preflight::warn_of_coarse_pictures(
        own.inspections.iter().flat_map(|page| page.pictures.clone()),
        monitor,
    );
    preflight::check_pages(spec, own.inspections)?;
    preflight::check_pages(spec, separate.inspections)?;

    let documents = [(&list.pages, &own.frames), (&list.separate_answers, &separate.frames)];
    let all = documents.into_iter().flat_map(|(pages, frames)| pages.iter().zip(frames));
    let samples = samples(spec, all);
    let mut answers = None;
    if !separate.frames.is_empty() {
        let title = format!("{}: {}", spec.title, spec.lang.word("book.answers"));
        answers = Some(document(spec, content, title, separate.frames, Vec::new()));
    }
    let book = document(spec, content, spec.title.clone(), own.frames, list.bookmarks);
    Ok(TypesetBook {
        book,
        answers,
        samples,
        puzzle_pages: list.index.puzzle_pages,
        inside: plan.style.inside,
        glyphs: (keep == Keep::SizesAndGlyphs).then_some([own.glyphs, separate.glyphs]),
    })
}

/// Plans and lists the pages, with room for the content's QR codes and credits.
pub(super) fn paginate_content<'a>(
    spec: &'a BookSpec,
    choices: &'a LayoutChoices,
    counts: &[usize],
    content: &'a BookContent,
    longest_addresses: &'a [usize],
    monitor: &dyn Monitor,
) -> Result<(PagePlan<'a>, PageList)> {
    let mut style = Style::new(spec, 0);
    style.rule_aids = &choices.rule_aids;
    style.longest_addresses = longest_addresses;
    credits::with_room(style, &content.entries, |style| {
        paginate(style, counts, &choices.breaks, content, monitor)
    })
}

/// Plans and lists the pages. Answers take as few pages as they can, unless that leaves the book too thin for its
/// shop.
fn paginate<'a>(
    mut style: Style<'a>,
    counts: &[usize],
    breaks: &PageBreaks,
    content: &BookContent,
    monitor: &dyn Monitor,
) -> Result<(PagePlan<'a>, PageList)> {
    let close = paginate_with(style, counts, breaks, content, monitor)?;
    style.spreads_answers = close.1.pages.len() < *style.spec.press.page_counts().start();
    if style.spreads_answers { paginate_with(style, counts, breaks, content, monitor) } else { Ok(close) }
}

/// Plans and lists the pages until the margin at the spine is stable. That margin depends on the page count, which
/// can depend on the margin. The loop repeats only with a wider margin, and a printer has few of those.
fn paginate_with<'a>(
    mut style: Style<'a>,
    counts: &[usize],
    breaks: &PageBreaks,
    content: &BookContent,
    monitor: &dyn Monitor,
) -> Result<(PagePlan<'a>, PageList)> {
    loop {
        let plan = PagePlan::new(style, counts, breaks)?;
        let list = PageList::new(&plan, counts, content, monitor)?;
        style = style.for_pages(list.pages.len());
        if style.inside <= plan.style.inside {
            return Ok((plan, list));
        }
    }
}

struct DrawnPages {
    frames: Vec<Frame>,
    inspections: Vec<Inspection>,
    /// The glyphs of the pages that were emptied.
    glyphs: GlyphSurvey,
}

fn draw_all(context: &PageContext, pages: &[Page], keep: Keep, tally: &Tally) -> Result<DrawnPages> {
    let spec = context.plan.style.spec;
    let (mut frames, mut inspections) = (Vec::with_capacity(pages.len()), Vec::with_capacity(pages.len()));
    let mut glyphs = GlyphSurvey::new(&spec.fonts);
    let draw = |number: usize| {
        let frame = pages[number].draw(context, number)?;
        Ok((preflight::inspect(spec, &frame, number, pages.len()), frame))
    };
    for first in (0..pages.len()).step_by(PAGES_AT_ONCE) {
        let numbers = first..pages.len().min(first + PAGES_AT_ONCE);
        // The results are taken in order, so that the error is that of the first page, whichever thread met one
        // first.
        for drawn in numbers.into_par_iter().map(draw).collect::<Vec<Result<_>>>() {
            let (inspection, frame) = drawn?;
            inspections.push(inspection);
            frames.push(frame);
        }
        if keep == Keep::SizesAndGlyphs {
            let empty = |frame: &mut Frame| std::mem::replace(frame, Frame::new(frame.extent));
            glyphs = glyphs.merged(GlyphSurvey::of(frames[first..].par_iter_mut().map(empty), &spec.fonts));
        }
        tally.advance(frames.len() - first)?;
    }
    Ok(DrawnPages { frames, inspections, glyphs })
}

/// Returns the PDFs of a book whose pages were kept empty: the book's own, and then that of any separate answers.
pub(crate) fn redrawn_pdfs(
    spec: &BookSpec,
    choices: &LayoutChoices,
    content: &BookContent,
    (typeset, glyphs): (&TypesetBook, &[GlyphSurvey; 2]),
    monitor: &dyn Monitor,
) -> Result<Vec<Vec<u8>>> {
    let longest_addresses = qr_code::longest_addresses(spec, &content.entries);
    let (plan, list) =
        paginate_content(spec, choices, &content.counts(), content, &longest_addresses, &OnlyStops(monitor))?;
    let context =
        PageContext { plan: &plan, content, index: &list.index, describes_grids: typeset.book.is_tagged };
    let documents = [&typeset.book].into_iter().chain(&typeset.answers);
    let pdf = |((document, pages), glyphs): ((&Document, &Vec<Page>), &GlyphSurvey)| {
        let fonts = EmbeddedFonts::new(glyphs.clone(), document, &spec.fonts)?;
        pdf_drawn_by(|number| pages[number].draw(&context, number), document, &fonts, monitor)
    };
    documents.zip([&list.pages, &list.separate_answers]).zip(glyphs).map(pdf).collect()
}

fn document(
    spec: &BookSpec,
    content: &BookContent,
    title: String,
    pages: Vec<Frame>,
    bookmarks: Vec<Bookmark>,
) -> Document {
    let mut document = bare_document(spec, &content.entries, title, pages);
    if document.is_tagged {
        document.bookmarks = bookmarks;
    }
    document
}

/// Returns a document of these pages as the printer wants them, with no bookmarks.
pub(super) fn bare_document(
    spec: &BookSpec,
    entries: &[Entry],
    title: String,
    pages: Vec<Frame>,
) -> Document {
    let press = &spec.press;
    let subject = Some(subtitle(spec, entries)).filter(|subtitle| !subtitle.is_empty());
    let metadata =
        Metadata { title, author: spec.author.clone(), subject, language: spec.lang.code().into() };
    Document {
        pages,
        bleed: press.bleed(),
        pdf_x: press.pdf_x,
        colors: if press.is_in_color() { ColorModel::AsDrawn } else { ColorModel::Grey },
        is_flat: press.shop.is_some(),
        // A shop's file is never read on a screen.
        is_tagged: !spec.printer.is_shop(),
        metadata: Some(metadata)
            .filter(|_| press.shop.is_none_or(|shop| shop.file != FileKind::WithoutMetadata)),
        ..Document::default()
    }
}
