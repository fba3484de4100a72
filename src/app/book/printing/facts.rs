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
    /// Whether each page needs a sheet of its own, since the pages are handed out one by one or cut up.
    pub is_one_sided: bool,
    /// The sheets, if the book is folded.
    pub booklet: Option<Booklet>,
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
    /// The size of a sheet, which holds two pages.
    pub paper: String,
    /// The number of sheets.
    pub sheets: usize,
    /// Whether they flip on their long edge, not their short one.
    pub flips_on_long_edge: bool,
    /// Whether their fronts and backs are files of their own.
    pub is_for_one_sided_printer: bool,
    /// The number of sheets that are folded together, if not all are.
    pub bundle: Option<usize>,
    /// Whether they are all folded together, and too many for that.
    pub is_too_thick: bool,
    /// Whether the sheet is the named paper turned on its side.
    pub(super) is_landscape: bool,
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
        let sheets = self.pages() / Folding::PAGES_A_SHEET;
        let booklet = spec.folding.map(|folding| {
            let bundle = folding.bundle(self.pages());
            let sheet = spec.paper.doubled();
            Booklet {
                paper: name_of(sheet),
                sheets,
                flips_on_long_edge: folding.flip == Flip::Long,
                is_for_one_sided_printer: folding.manual_duplex,
                bundle,
                is_too_thick: bundle.is_none() && sheets > Folding::MAX_STAPLED_SHEETS,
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
        let is_one_sided = booklet.is_none() && shop.is_none() && (spec.is_handout() || spec.has_cut_outs());
        Printing {
            paper: name_of(spec.paper),
            is_one_sided,
            booklet,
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
