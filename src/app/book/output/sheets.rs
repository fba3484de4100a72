//! Turns a book's pages and its cover into what goes to the printer: folded sheets, or pages with crop marks.

use std::borrow::Cow;

use crate::app::book::typeset::Book;
use crate::render::canvas::{Bleed, Document, Frame, Length, mm};
use crate::render::export::{Imposition, add_crop_marks, impose, impose_alone, impose_zine};
use crate::typeset::spec::Folding;

/// However thick the booklet, this much of the inside margin stays clear of the fold.
const FOLD_CLEARANCE: Length = mm(4.0);

impl Book {
    /// Returns the book's pages, or its separate answers, as they are printed.
    pub(super) fn printed<'a>(&self, document: &'a Document) -> Cow<'a, Document> {
        match self.plan().book.spec.folding {
            Some(folding) => self.marked(Cow::Owned(self.folded(document, folding))),
            None => self.marked(Cow::Borrowed(document)),
        }
    }

    /// Returns the cover as it is printed. If the pages are cut from larger sheets, so is the cover.
    pub(super) fn printed_cover<'a>(&self, cover: &'a Document) -> Cow<'a, Document> {
        let tiling = self.plan().book.spec.folding.map(|folding| folding.tiling);
        let Some(tiling) = tiling.filter(|it| it.sheet != it.piece) else {
            return self.marked(Cow::Borrowed(cover));
        };
        let pages = cover.pages.iter().map(|page| impose_alone(page.clone(), tiling)).collect();
        Cow::Owned(Document { pages, ..without_pages(cover, None) })
    }

    fn marked<'a>(&self, mut document: Cow<'a, Document>) -> Cow<'a, Document> {
        if self.plan().book.spec.press.has_crop_marks {
            add_crop_marks(document.to_mut());
        }
        document
    }

    fn folded(&self, document: &Document, folding: Folding) -> Document {
        let Folding { tiling, flip, .. } = folding;
        let pages = document.pages.clone();
        if folding.is_zine {
            return Document { pages: impose_zine(pages, tiling), ..without_pages(document, None) };
        }
        let inside = self.typeset.inside;
        let imposition = Imposition {
            tiling,
            flip,
            signature: folding.bundle(pages.len()),
            max_creep: (inside - FOLD_CLEARANCE).max(inside / 2.0),
        };
        // A sheet that is a single spread is trimmed like a page. Larger sheets have each piece's bleed within them.
        let bleed = document.bleed.filter(|_| tiling.sheet == tiling.piece);
        let bleed = bleed.map(|bleed| Bleed::all_round(bleed.outside));
        Document { pages: impose(pages, imposition), duplex: Some(flip), ..without_pages(document, bleed) }
    }
}

/// Returns an empty document for sheets that are made from `document`.
fn without_pages(document: &Document, bleed: Option<Bleed>) -> Document {
    Document { bleed, slug: document.slug, metadata: document.metadata.clone(), ..Document::default() }
}

/// Divides the sides of the sheets into two documents, for a printer that prints on one side only.
pub(super) fn fronts_and_backs(sheets: &Document) -> [Document; 2] {
    [0, 1].map(|first| {
        let pages: Vec<Frame> = sheets.pages.iter().skip(first).step_by(2).cloned().collect();
        Document { pages, ..without_pages(sheets, sheets.bleed) }
    })
}
