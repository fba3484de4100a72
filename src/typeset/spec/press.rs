//! Describes how a book is printed and bound, and gives the measures that follow from that.

use std::ops::RangeInclusive;

use super::{
    Binding, BindingRules, CoverRules, InsideInk, PageBleed, Price, ShopRules, Spine, Stock, length_for_pages,
};
use crate::render::canvas::{Bleed, Length, inches};

/// The width that a copy shop's coil or comb takes from a page.
const COIL_BITE: Length = inches(0.375);
const PAGE_BLEED: Length = inches(0.125);
/// The distance by which a fold may stray in print.
const SPINE_TOLERANCE: Length = inches(0.0625);
/// The width that each page adds to the spine, on the thinnest and the thickest paper that books are printed
/// on.
const SPINE_PER_PAGE: [Length; 2] = [inches(0.0015), inches(0.004)];

#[derive(Clone)]
pub(crate) struct Press {
    /// The shop's rules, and those for the binding. Both are `None` for a book that is printed at home.
    pub shop: Option<&'static ShopRules>,
    pub rules: Option<&'static BindingRules>,
    pub binding: Binding,
    pub stock: Stock,
    /// The inks that the settings allow, the cheapest first, each with the page counts that the shop binds in
    /// it.
    pub inks: Vec<(InsideInk, RangeInclusive<usize>)>,
    /// Whether the trim is none of those that the shop lists.
    pub has_custom_trim: bool,
    /// Whether the page has a size that the shop is not known to make.
    pub is_out_of_size: bool,
    /// Whether a record's settings break one of the shop's rules.
    pub breaks_a_rule: bool,
    /// Whether a picture runs off the edge of a page.
    pub has_bleeding_page: bool,
    /// The bleed that the user asks for, for a printer that is not built in.
    pub own_bleed: Option<Bleed>,
    pub has_crop_marks: bool,
    pub spine_width: Option<Length>,
    pub price: Option<Price>,
    /// The date of the book's files, if they are to be PDF/X.
    pub pdf_x: Option<time::Date>,
}

impl Press {
    /// Returns whether the shop binds this many pages of this size.
    pub fn can_bind(&self, pages: usize) -> bool {
        self.page_counts().contains(&pages) && !self.is_out_of_size
    }

    /// Returns the narrowest and the widest spine that this many pages can have.
    pub fn likely_spine(&self, pages: usize) -> [Length; 2] {
        let [least, most] = match self.spine_by_formula(pages) {
            Some(width) => [width; 2],
            None => SPINE_PER_PAGE.map(|width| width * pages as f32),
        };
        [(least - SPINE_TOLERANCE).max(Length::ZERO), most + SPINE_TOLERANCE]
    }

    /// Returns whether the spine width that the user gave is impossible for this many pages.
    pub fn has_unlikely_spine(&self, pages: usize) -> bool {
        let [least, most] = self.likely_spine(pages);
        self.shop.is_some() && self.spine_width.is_some_and(|given| given < least || given > most)
    }

    /// Names the measures that none of the shop's known rules covers.
    pub fn unchecked(&self) -> Vec<&'static str> {
        let has_no_formula = self.cover().is_some_and(|cover| matches!(cover.spine, Spine::FromTemplate));
        let things = [
            ("trim", self.rules.is_some_and(|rules| rules.trims.is_empty())),
            ("page-count", self.has_custom_trim),
            ("spine", has_no_formula && self.spine_width.is_some()),
        ];
        things.into_iter().filter_map(|(name, is_unchecked)| is_unchecked.then_some(name)).collect()
    }

    /// Returns the paper's index in the shops' tables: white, cream, or the paper for premium colour.
    pub fn paper_of(&self, ink: InsideInk) -> usize {
        if ink == InsideInk::PremiumColor { 2 } else { self.stock as usize }
    }

    /// Returns the cheapest ink in which the shop binds this many pages.
    pub fn ink(&self, pages: usize) -> InsideInk {
        self.inks.iter().find(|(_, counts)| counts.contains(&pages)).unwrap_or(&self.inks[0]).0
    }

    pub fn is_in_color(&self) -> bool {
        self.inks[0].0 != InsideInk::Black
    }

    /// Returns the page counts that the shop binds.
    pub fn page_counts(&self) -> RangeInclusive<usize> {
        let wider = |a: RangeInclusive<usize>, b: RangeInclusive<usize>| {
            *a.start().min(b.start())..=*a.end().max(b.end())
        };
        self.inks.iter().map(|(_, counts)| counts.clone()).reduce(wider).unwrap_or(1..=usize::MAX)
    }

    /// Returns the page count below which the shop refuses a book, or 0.
    pub fn min_pages(&self) -> usize {
        self.shop.filter(|shop| shop.insists_on_page_counts).map_or(0, |_| *self.page_counts().start())
    }

    /// Returns the bleed around the inside pages, if they have any.
    pub fn bleed(&self) -> Option<Bleed> {
        let Some(shop) = self.shop else { return self.own_bleed };
        let at_spine = match shop.page_bleed {
            PageBleed::AllRound => PAGE_BLEED,
            PageBleed::OutsideIfNeeded if !self.has_bleeding_page => return None,
            PageBleed::Outside | PageBleed::OutsideIfNeeded => Length::ZERO,
        };
        Some(Bleed { outside: PAGE_BLEED, at_spine })
    }

    /// Returns the width of the bleed that the user asks for, if it has any.
    pub fn own_bleed_width(&self) -> Option<Length> {
        self.own_bleed.map(|bleed| bleed.outside).filter(|&width| width > Length::ZERO)
    }

    /// Returns the width of the bleed around the cover.
    pub fn cover_bleed(&self) -> Length {
        self.own_bleed_width().or(self.cover().map(|rules| rules.bleed)).unwrap_or_default()
    }

    pub fn min_margin(&self) -> Length {
        match self.shop {
            Some(shop) if self.has_bleeding_page => shop.min_margin_with_bleed,
            Some(shop) => shop.min_margin,
            None => Length::ZERO,
        }
    }

    /// Returns the minimum margin beside the spine of a book with this many pages.
    pub fn min_inside(&self, pages: usize) -> Length {
        self.rules.map_or(Length::ZERO, |rules| length_for_pages(rules.min_inside, pages))
    }

    pub fn advised_inside(&self, pages: usize) -> Length {
        self.rules.map_or(Length::ZERO, |rules| length_for_pages(rules.advised_inside, pages))
    }

    /// Returns the margin beside the spine that leaves room for a hand to write.
    pub fn easy_inside(&self, pages: usize) -> Length {
        self.rules.map_or(Length::ZERO, |rules| length_for_pages(rules.easy_inside, pages))
    }

    /// Returns the width that a coil takes from a page that is printed at home, where no shop's rules apply.
    pub fn coil_bite(&self) -> Length {
        if self.binding == Binding::Coil { COIL_BITE } else { Length::ZERO }
    }

    /// Returns the rules for a cover in one piece. At home there is such a cover only if the spine's width is
    /// given.
    pub fn cover(&self) -> Option<CoverRules> {
        match self.rules {
            Some(rules) => rules.cover,
            None => self.spine_width.map(|_| CoverRules::soft(Spine::FromTemplate)),
        }
    }

    /// Returns the spine's width, or `None` if there is no spine or its width is not known.
    pub fn spine(&self, pages: usize) -> Option<Length> {
        self.spine_width.or(self.spine_by_formula(pages))
    }

    fn spine_by_formula(&self, pages: usize) -> Option<Length> {
        match self.cover()?.spine {
            Spine::Formula { a_page, added } => {
                Some(a_page[self.paper_of(self.ink(pages))] * pages as f32 + added)
            }
            Spine::None | Spine::FromTemplate => None,
        }
    }
}
