//! Defines the types in which a print shop's rules and prices are written.

use std::ops::RangeInclusive;

use crate::render::canvas::{Extent, Length, inches};
use crate::typeset::spec::Currency;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binding {
    Paperback,
    Hardcover,
    Coil,
}

impl Binding {
    pub const ALL: [Self; 3] = [Self::Paperback, Self::Hardcover, Self::Coil];

    pub fn name(self) -> &'static str {
        ["paperback", "hardcover", "coil"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stock {
    White,
    Cream,
}

impl Stock {
    pub const ALL: [Self; 2] = [Self::White, Self::Cream];

    pub fn name(self) -> &'static str {
        ["white", "cream"][self as usize]
    }
}

/// What the pages are printed with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum InsideInk {
    Black,
    StandardColor,
    PremiumColor,
}

impl InsideInk {
    pub const ALL: [Self; 3] = [Self::Black, Self::StandardColor, Self::PremiumColor];

    pub fn name(self) -> &'static str {
        ["black", "standard-color", "premium-color"][self as usize]
    }
}

/// A length that grows with a book's thickness. Each entry applies up to its page count, and the last also applies
/// beyond it.
pub(crate) type ByPages = &'static [(usize, Length)];

pub(crate) fn length_for_pages(steps: ByPages, pages: usize) -> Length {
    steps.iter().find(|(most, _)| pages <= *most).or(steps.last()).map_or(Length::ZERO, |step| step.1)
}

pub(crate) struct ShopRules {
    /// The shop's name in messages.
    pub name: &'static str,
    pub bindings: &'static [BindingRules],
    /// Whether a book of too few or too many pages is refused, or only called unchecked.
    pub insists_on_page_counts: bool,
    /// The shop's smallest and largest page, upright. It is given only if the shop's trim sizes are unknown.
    pub page_sizes: Option<[Extent; 2]>,
    pub min_type: Length,
    pub min_line: Length,
    /// The lightest grey, as a share of ink.
    pub min_tint: f32,
    pub max_blanks_in_a_row: usize,
    pub ends_with_blank_page: bool,
    /// Whether the shop rejects a book with even numbers on its right-hand pages.
    pub needs_odd_right_pages: bool,
    pub min_margin: Length,
    /// The minimum margin in a book whose pages bleed.
    pub min_margin_with_bleed: Length,
    pub page_bleed: PageBleed,
    pub file: FileKind,
    pub pages_for_spine_text: usize,
    /// The shop's prices for books in black ink.
    pub prices: &'static [PriceList],
}

pub(crate) struct BindingRules {
    pub binding: Binding,
    /// Each ink that the binding comes in, with the page counts allowed for any trim.
    pub inks: &'static [(InsideInk, RangeInclusive<usize>)],
    /// The shop's trim sizes. The list is empty if they are unknown.
    pub trims: &'static [Trim],
    /// Whether `trims` is known to be the whole list. If not, another size is warned of and not refused.
    pub has_all_trims: bool,
    /// The smallest and the largest custom trim size.
    pub custom_trims: Option<[Extent; 2]>,
    // The margin beside the spine: what must be, what the shop advises, and what leaves room for a hand.
    pub min_inside: ByPages,
    pub advised_inside: ByPages,
    pub easy_inside: ByPages,
    /// The cover's measures, or `None` if they are unknown.
    pub cover: Option<CoverRules>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Trim {
    pub extent: Extent,
    /// The maximum page count on white, on cream, in premium colour and in standard colour. It is 0 where the ink
    /// is not offered.
    pub max_pages: [usize; 4],
}

pub(super) const fn trim(width: f32, height: f32, max_pages: [usize; 4]) -> Trim {
    Trim { extent: Extent::new(inches(width), inches(height)), max_pages }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct CoverRules {
    /// The extra width on every edge, which is cut off or wrapped round the boards.
    pub bleed: Length,
    /// The amount by which the front is larger than a page.
    pub overhang: Extent,
    /// The width of the strip beside the spine that must be free of text.
    pub hinge: Length,
    /// The distance from the foot of the back cover to the barcode.
    pub under_barcode: Length,
    pub spine: Spine,
}

impl CoverRules {
    pub const fn soft(spine: Spine) -> Self {
        let overhang = Extent::new(Length::ZERO, Length::ZERO);
        Self { bleed: inches(0.125), overhang, hinge: Length::ZERO, under_barcode: inches(0.25), spine }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Spine {
    None,
    /// The width is `added` plus a thickness for each page. `a_page` gives that thickness on white, on cream and in
    /// premium colour.
    Formula {
        a_page: [Length; 3],
        added: Length,
    },
    /// Only the shop's own template gives the width.
    FromTemplate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PageBleed {
    AllRound,
    /// The pages bleed on their three outer edges.
    Outside,
    /// The pages bleed on their outer edges only if a picture fills a page.
    OutsideIfNeeded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    Usual,
    WithoutMetadata,
    /// PDF/X-1a:2001, with the pages in grey and the cover in CMYK.
    PdfX,
}

/// A shop's printing costs and royalties. Amounts are in thousandths of the currency, and each pair of amounts is
/// for a regular trim and a large one.
pub(crate) struct PriceList {
    /// The year and month in which these prices held.
    pub date: &'static str,
    pub currency: Currency,
    pub binding: Binding,
    /// A trim that is wider or higher is large.
    pub largest_regular: Extent,
    pub max_pages_at_flat_price: usize,
    pub flat: [u64; 2],
    pub fixed: u64,
    pub a_page: [u64; 2],
    /// The royalty in per cent of the list price, below `threshold` and from it upwards.
    pub shares: [u64; 2],
    pub threshold: u64,
}
