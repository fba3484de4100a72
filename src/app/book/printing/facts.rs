//! Gathers the facts that someone needs in order to print a book.

use super::costs::{Costs, costs};
use crate::app::book::typeset::Book;
use crate::render::canvas::{Flip, Length};
use crate::typeset::spec::{Folding, Paper};

/// The facts of how a book is to be printed. [`Book::printing_steps`] puts them into words.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Printing {
    /// The size of a page, such as `A5` or `6x9in`, whichever way it is turned.
    pub paper: String,
    /// Whether the sheets are printed on one side only, since they are handed out one by one, cut up, or a zine.
    pub is_one_sided: bool,
    /// The sheets, if the book is folded.
    pub booklet: Option<Booklet>,
    /// The size of the one sheet, if the book is a zine.
    pub zine: Option<String>,
    /// What a copy shop must know, if the pages have their own bleed or crop marks.
    pub trimming: Option<Trimming>,
    /// The choices to make, if the book goes to a print shop.
    pub shop: Option<Shop>,
    /// Whether a page is wider than high.
    pub(super) is_landscape: bool,
    pub(super) has_cover: bool,
    pub(super) has_separate_answers: bool,
}

/// The sheets of a folded book.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Booklet {
    /// The size of a sheet.
    pub paper: String,
    /// The number of sheets.
    pub sheets: usize,
    /// The number of pages on each side of a sheet. If it is more than two, the sheets are cut before they are
    /// folded.
    pub pages_a_side: usize,
    /// The number of pieces of paper that are folded, each with four pages.
    pub pieces: usize,
    /// Whether they flip on their long edge, not their short one.
    pub flips_on_long_edge: bool,
    /// Whether their fronts and backs are files of their own.
    pub is_for_one_sided_printer: bool,
    /// The number of pieces that are folded together, if not all are.
    pub bundle: Option<usize>,
    /// Whether they are all folded together, and too many for that.
    pub is_too_thick: bool,
    /// Whether the sheet is the named paper turned on its side.
    pub(super) is_landscape: bool,
    /// Whether the pieces are cut out of larger sheets that leave some waste.
    pub(super) has_waste: bool,
}

impl Booklet {
    /// Returns whether the last sheets have places with no pages.
    pub(super) fn has_blank_pieces(&self) -> bool {
        self.sheets * self.pages_a_side > self.pieces * 2
    }
}

/// How pages are trimmed by a printer that is not built in.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Trimming {
    /// The width of the bleed, which may be 0.
    pub bleed_millimetres: f32,
    /// Whether marks show where to cut.
    pub has_crop_marks: bool,
}

/// What to choose on a print shop's site.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Shop {
    /// The shop's name, such as `KDP`.
    pub name: &'static str,
    /// The value of `binding`.
    pub binding: &'static str,
    /// The value of `stock`.
    pub stock: &'static str,
    /// The value of `ink`.
    pub ink: &'static str,
    /// Whether the size is none of those that the shop lists.
    pub has_custom_trim: bool,
    /// Whether the pages reach beyond their trim.
    pub has_bleed: bool,
    /// The spine's width, if there is one and it is known.
    pub spine_inches: Option<f32>,
    /// Whether the shop binds so many pages of this size.
    pub can_bind: bool,
    /// Whether the book keeps all the shop's rules that are on record. If not, a warning has said why.
    pub is_ready: bool,
    /// The measures that no known rule covers: any of `trim`, `page-count` and `spine`.
    pub unchecked: Vec<&'static str>,
    /// The costs, if the shop's prices for such a book are known.
    pub costs: Option<Costs>,
    /// Whether any of the shop's prices are known, if not those for this book.
    pub(super) has_price_lists: bool,
}

impl Book {
    /// Returns the facts behind the advice that [`make`](crate::make) gives.
    pub fn printing(&self) -> Printing {
        let spec = &self.plan().book.spec;
        let pieces = self.pages() / Folding::PAGES_A_SHEET;
        let booklet = spec.folding.filter(|folding| !folding.is_zine).map(|folding| {
            let bundle = folding.bundle(self.pages());
            let sheet = Paper(folding.tiling.sheet);
            Booklet {
                paper: name_of(sheet),
                sheets: pieces.div_ceil(folding.tiling.places()),
                pages_a_side: folding.tiling.places() * 2,
                pieces,
                has_waste: folding.tiling.has_waste(),
                flips_on_long_edge: folding.flip == Flip::Long,
                is_for_one_sided_printer: folding.manual_duplex,
                bundle,
                is_too_thick: bundle.is_none() && pieces > Folding::MAX_STAPLED_SHEETS,
                is_landscape: sheet.to_string() != name_of(sheet),
            }
        });
        let (press, pages) = (&spec.press, self.pages());
        let shop = press.shop.map(|shop| Shop {
            name: shop.name,
            binding: press.binding.name(),
            stock: press.stock.name(),
            ink: press.ink(pages).name(),
            has_custom_trim: press.has_custom_trim,
            has_bleed: press.bleed().is_some(),
            spine_inches: press.spine(pages).map(Length::inches),
            can_bind: press.can_bind(pages),
            is_ready: press.can_bind(pages) && !press.breaks_a_rule && !press.has_unlikely_spine(pages),
            unchecked: press.unchecked(),
            costs: costs(spec, pages),
            has_price_lists: !shop.prices.is_empty(),
        });
        let is_one_sided = spec.is_zine()
            || booklet.is_none() && shop.is_none() && (spec.is_handout() || spec.has_cut_outs());
        let is_cut_at_home = spec.folding.is_some_and(|folding| folding.tiling.sheet != folding.tiling.piece);
        let is_trimmed = !is_cut_at_home && (press.has_crop_marks || press.own_bleed_width().is_some());
        let trimming = is_trimmed.then(|| Trimming {
            bleed_millimetres: press.own_bleed_width().unwrap_or_default().mm(),
            has_crop_marks: press.has_crop_marks,
        });
        Printing {
            paper: name_of(spec.paper),
            is_one_sided,
            booklet,
            zine: spec.folding.filter(|it| it.is_zine).map(|it| name_of(Paper(it.tiling.sheet))),
            trimming,
            shop,
            is_landscape: spec.paper.0.width > spec.paper.0.height,
            has_cover: self.plan().job.list.top.cover.is_some(),
            has_separate_answers: self.typeset.answers.is_some(),
        }
    }
}

fn name_of(paper: Paper) -> String {
    paper.to_string().trim_end_matches(" landscape").into()
}
