//! How a book is printed and bound: the user's choices among what their printer offers.

use std::ops::RangeInclusive;

use crate::canvas::{Bleed, Extent, Length, inches};
use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::monitor::Monitor;
use crate::settings::{
    Binding, BindingRules, CoverRules, InsideInk, Layer, PageBleed, Paper, Price, Printer, ShopRules, Spine,
    Stock, Trim, at_pages,
};

/// Paper sizes are rounded to hundredths of an inch.
const TRIM_TOLERANCE: Length = inches(0.006);
/// What a copy shop's coil or comb takes of a page.
const COIL_BITE: Length = inches(0.375);
const PAGE_BLEED: Length = inches(0.125);
/// What a fold may stray by in print.
const SPINE_TOLERANCE: Length = inches(0.0625);
/// The spine that each page takes, on the thinnest and the thickest paper that books are printed on.
const SPINE_A_PAGE: [Length; 2] = [inches(0.0015), inches(0.004)];

#[derive(Clone)]
pub(crate) struct Press {
    /// Both `None` at home.
    pub shop: Option<&'static ShopRules>,
    rules: Option<&'static BindingRules>,
    pub binding: Binding,
    pub stock: Stock,
    /// Those that the settings allow, the cheapest first, each with the pages that are bound in it.
    inks: Vec<(InsideInk, RangeInclusive<usize>)>,
    /// Whether the trim is none of those that the shop lists.
    pub has_custom_trim: bool,
    /// Whether the page has a size that the shop is not known to make.
    pub is_out_of_size: bool,
    /// Whether a record's settings break one of the shop's rules.
    pub breaks_a_rule: bool,
    /// Whether a picture runs off the edge of a page.
    pub has_bleeding_page: bool,
    spine_width: Option<Length>,
    pub price: Option<Price>,
    /// The date of its files, if they are to be PDF/X.
    pub pdf_x: Option<time::Date>,
}

impl Press {
    /// `is_recorded` tells whether a key comes from a record. A record must always open, so a rule that it breaks
    /// is only warned of.
    pub(super) fn new(
        top: &Layer,
        printer: Printer,
        paper: Paper,
        is_recorded: &dyn Fn(&str) -> bool,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let binding = top.binding.unwrap_or(Binding::Paperback);
        let mut press = Self {
            shop: printer.shop(),
            rules: None,
            binding,
            stock: top.stock.unwrap_or(Stock::White),
            inks: vec![(top.ink.unwrap_or(InsideInk::StandardColor), 1..=usize::MAX)],
            has_custom_trim: false,
            is_out_of_size: false,
            breaks_a_rule: false,
            has_bleeding_page: false,
            spine_width: top.spine_width,
            price: top.price,
            pdf_x: top.file_date.filter(|_| printer.wants_pdf_x()),
        };
        if top.color.is_some() && top.ink == Some(InsideInk::Black) {
            return Err(Error::request("--color cannot be printed in black ink")
                .about("ink")
                .with_fix(Fix::unset("ink"))
                .with_fix(Fix::unset("color")));
        }
        let Some(shop) = press.shop else { return Ok(press) };
        let rules = shop.bindings.iter().find(|it| it.binding == binding);
        let rules =
            rules.ok_or_else(|| no_such_binding(shop.name, binding).within(top.place_of("binding")))?;
        let trim = trim_for(shop.name, rules, paper)?;
        press.rules = Some(rules);
        let is_unlisted = trim.is_some_and(|trim| !trim.extent.is_near(paper.0, TRIM_TOLERANCE));
        press.has_custom_trim = is_unlisted && rules.custom_trims.is_some();
        let Extent { width, height } = paper.0;
        let upright = Extent::new(width.min(height), width.max(height));
        press.is_out_of_size = is_unlisted && !press.has_custom_trim
            || shop.page_sizes.is_some_and(|[least, most]| !(holds(upright, least) && holds(most, upright)));
        let wanted = inks_for(top, shop, rules)?;
        press.inks.clear();
        for (ink, pages) in &wanted {
            let column = if *ink == InsideInk::StandardColor { 3 } else { press.paper_of(*ink) };
            let most = trim.map_or(usize::MAX, |trim| trim.most_pages[column]);
            press.inks.extend((most > 0).then(|| (*ink, *pages.start()..=most.min(*pages.end()))));
        }

        let mut broken = Vec::new();
        if press.inks.is_empty() {
            press.inks.push(wanted[0].clone());
            let error = Error::request(format!("{} does not print standard colour on {paper}", shop.name));
            broken.push(("ink", error.with_fix(Fix::set("ink", InsideInk::PremiumColor.name()))));
        }
        if let Some(first) = top.first_page.filter(|first| shop.needs_odd_right_pages && first % 2 == 0) {
            let error = Error::request(format!(
                "{} rejects a book with even numbers on its right-hand pages",
                shop.name
            ))
            .with_detail(format!(
                "the first page is a right-hand one, and --first-page makes it page {first}"
            ));
            broken.push(("first-page", error.with_fix(Fix::set("first-page", first + 1))));
        }
        for (key, error) in broken {
            if !is_recorded(key) {
                return Err(error.about(key).within(top.place_of(key)));
            }
            monitor.warning(&format!("{}; change the record's --{key}", error.reason()));
            press.breaks_a_rule = true;
        }
        Ok(press)
    }

    /// Whether the shop binds so many pages of this size.
    pub fn can_bind(&self, pages: usize) -> bool {
        self.page_counts().contains(&pages) && !self.is_out_of_size
    }

    /// Returns the widths that the spine of so many pages can have.
    pub fn likely_spine(&self, pages: usize) -> [Length; 2] {
        let [least, most] = match self.spine_by_formula(pages) {
            Some(width) => [width; 2],
            None => SPINE_A_PAGE.map(|width| width * pages as f32),
        };
        [(least - SPINE_TOLERANCE).max(Length::ZERO), most + SPINE_TOLERANCE]
    }

    /// Whether the width that the user gave cannot be that of so many pages.
    pub fn has_unlikely_spine(&self, pages: usize) -> bool {
        let [least, most] = self.likely_spine(pages);
        self.shop.is_some() && self.spine_width.is_some_and(|given| given < least || given > most)
    }

    /// Names what no rule of the shop's that is on record covers.
    pub fn unchecked(&self) -> Vec<&'static str> {
        let has_no_formula = self.cover().is_some_and(|cover| matches!(cover.spine, Spine::FromTemplate));
        let things = [
            ("trim", self.rules.is_some_and(|rules| rules.trims.is_empty())),
            ("page-count", self.has_custom_trim),
            ("spine", has_no_formula && self.spine_width.is_some()),
        ];
        things.into_iter().filter_map(|(name, is_unchecked)| is_unchecked.then_some(name)).collect()
    }

    /// Returns the paper's place in the shops' lists: white, cream, or that for premium colour.
    fn paper_of(&self, ink: InsideInk) -> usize {
        if ink == InsideInk::PremiumColor { 2 } else { self.stock as usize }
    }

    /// The cheapest that binds so many pages.
    pub fn ink(&self, pages: usize) -> InsideInk {
        self.inks.iter().find(|(_, counts)| counts.contains(&pages)).unwrap_or(&self.inks[0]).0
    }

    pub fn is_in_color(&self) -> bool {
        self.inks[0].0 != InsideInk::Black
    }

    /// The page counts that the shop binds.
    pub fn page_counts(&self) -> RangeInclusive<usize> {
        let wider = |a: RangeInclusive<usize>, b: RangeInclusive<usize>| {
            *a.start().min(b.start())..=*a.end().max(b.end())
        };
        self.inks.iter().map(|(_, counts)| counts.clone()).reduce(wider).unwrap_or(1..=usize::MAX)
    }

    /// Around the inside pages.
    pub fn bleed(&self) -> Option<Bleed> {
        let at_spine = match self.shop?.page_bleed {
            PageBleed::AllRound => PAGE_BLEED,
            PageBleed::OutsideIfNeeded if !self.has_bleeding_page => return None,
            PageBleed::Outside | PageBleed::OutsideIfNeeded => Length::ZERO,
        };
        Some(Bleed { outside: PAGE_BLEED, at_spine })
    }

    pub fn least_margin(&self) -> Length {
        match self.shop {
            Some(shop) if self.has_bleeding_page => shop.least_margin_with_bleed,
            Some(shop) => shop.least_margin,
            None => Length::ZERO,
        }
    }

    /// The least margin beside the spine of a book of so many pages.
    pub fn least_inside(&self, pages: usize) -> Length {
        self.rules.map_or(Length::ZERO, |rules| at_pages(rules.least_inside, pages))
    }

    pub fn advised_inside(&self, pages: usize) -> Length {
        self.rules.map_or(Length::ZERO, |rules| at_pages(rules.advised_inside, pages))
    }

    /// The margin beside the spine that leaves room for a hand to write.
    pub fn easy_inside(&self, pages: usize) -> Length {
        self.rules.map_or(Length::ZERO, |rules| at_pages(rules.easy_inside, pages))
    }

    /// At home, where no shop's rules say.
    pub fn coil_bite(&self) -> Length {
        if self.binding == Binding::Coil { COIL_BITE } else { Length::ZERO }
    }

    /// For a cover in one piece. At home there is one only if the spine's width is given.
    pub fn cover(&self) -> Option<CoverRules> {
        match self.rules {
            Some(rules) => rules.cover,
            None => self.spine_width.map(|_| CoverRules::soft(Spine::FromTemplate)),
        }
    }

    /// `None` if there is no spine, or its width is not known.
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

pub(super) fn no_such_binding(printer: &str, binding: Binding) -> Error {
    let offers = |printer: &Printer| {
        printer.shop().is_some_and(|it| it.bindings.iter().any(|it| it.binding == binding))
    };
    Error::request(format!("there is no {} binding for {printer}", binding.name()))
        .about("binding")
        .with_fix(Fix::set("binding", Binding::Paperback.name()))
        .with_first_of(Printer::ALL.into_iter().filter(offers).map(|it| Fix::set("printer", it.name())))
}

/// The inks that the settings leave open, one at least.
fn inks_for(
    top: &Layer,
    shop: &ShopRules,
    rules: &'static BindingRules,
) -> Result<Vec<&'static (InsideInk, RangeInclusive<usize>)>> {
    let is_wanted = |ink| top.ink.map_or((ink != InsideInk::Black) == top.color.is_some(), |own| own == ink);
    let inks: Vec<_> = rules.inks.iter().filter(|(ink, _)| is_wanted(*ink)).collect();
    let key = if top.ink.is_some() { "ink" } else { "color" };
    let Some((cheapest, _)) = inks.first() else {
        let ink = top.ink.map_or("colour", InsideInk::name);
        return Err(Error::request(format!(
            "a {} for {} cannot have {ink} inside",
            rules.binding.name(),
            shop.name
        ))
        .about(key)
        .with_fix(Fix::unset(key))
        .with_hint("choose another printer")
        .within(top.place_of(key)));
    };
    if *cheapest != InsideInk::Black && top.stock == Some(Stock::Cream) {
        return Err(Error::request(format!("{} prints colour on white paper alone", shop.name))
            .about("stock")
            .with_fix(Fix::set("stock", Stock::White.name()))
            .with_fix(Fix::unset(key)));
    }
    Ok(inks)
}

fn holds(outer: Extent, inner: Extent) -> bool {
    inner.width <= outer.width + TRIM_TOLERANCE && inner.height <= outer.height + TRIM_TOLERANCE
}

/// The listed trim of this size. For a custom one, whose limits are not published, it is the nearest.
fn trim_for(shop: &str, rules: &BindingRules, paper: Paper) -> Result<Option<Trim>> {
    let Extent { width, height } = paper.0;
    let distance =
        |trim: &Trim| ((trim.extent.width - width).abs() + (trim.extent.height - height).abs()).pt();
    let Some(&nearest) = rules.trims.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return Ok(None);
    };
    if !rules.has_all_trims
        || nearest.extent.is_near(paper.0, TRIM_TOLERANCE)
        || rules.custom_trims.is_some_and(|[least, most]| holds(paper.0, least) && holds(most, paper.0))
    {
        return Ok(Some(nearest));
    }
    let in_inches = |extent: Extent| {
        [extent.width, extent.height]
            .map(|side| ((side.inches() * 100.0).round() / 100.0).to_string())
            .join("x")
    };
    let sizes = match rules.custom_trims {
        Some(bounds) => format!("they run from {}", bounds.map(in_inches).join(" to ")),
        None => format!(
            "they are {}",
            Vec::from_iter(rules.trims.iter().map(|it| in_inches(it.extent))).join(", ")
        ),
    };
    Err(Error::request(format!("{paper} is not one of {shop}'s trim sizes"))
        .with_detail(format!("for a {}, in inches, {sizes}", rules.binding.name()))
        .about("paper")
        .with_fix(Fix::set("paper", format!("{}in", in_inches(nearest.extent))))
        .with_hint("choose another of them"))
}
