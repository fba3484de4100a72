//! Chooses how a book is printed and bound, among what its printer offers.

use std::ops::RangeInclusive;

use super::folding::is_folded;
use crate::app::settings::Layer;
use crate::base::{Argument, Diagnostic, Error, Fix, Message, Monitor, Result, Setting, message};
use crate::render::canvas::{Bleed, Extent, Length, inches};
use crate::typeset::spec::{Binding, BindingRules, InsideInk, Paper, Press, Printer, ShopRules, Stock, Trim};

/// Paper sizes are rounded to hundredths of an inch.
const TRIM_TOLERANCE: Length = inches(0.006);

/// Checks the user's choices against the printer's offer.
///
/// `is_recorded` tells whether a key comes from a record. A record must always open, so a rule that it breaks
/// is only warned of.
pub(super) fn choose(
    top: &Layer,
    printer: Printer,
    paper: Paper,
    is_recorded: &dyn Fn(Setting) -> bool,
    today: impl FnOnce() -> time::Date,
    monitor: &dyn Monitor,
) -> Result<Press> {
    let binding = top.binding.unwrap_or(Binding::Paperback);
    let mut press = Press {
        shop: printer.shop(),
        rules: None,
        binding,
        stock: top.stock.unwrap_or(Stock::White),
        inks: vec![(top.ink.unwrap_or(InsideInk::StandardColor), 1..=usize::MAX)],
        has_custom_trim: false,
        is_out_of_size: false,
        breaks_a_rule: false,
        has_bleeding_page: false,
        own_bleed: own_bleed(top).filter(|_| !printer.is_shop() && top.zine != Some(true)),
        // The sheets of `print-on` have marks of their own.
        has_crop_marks: top.crop_marks == Some(true) && (top.print_on.is_none() || !is_folded(top)),
        spine_width: top.spine_width,
        price: top.price,
        pdf_x: printer.wants_pdf_x().then(|| top.file_date.unwrap_or_else(today)),
    };
    if top.color.is_some() && top.ink == Some(InsideInk::Black) {
        return Err(Error::request(message!("press.color-in-black"))
            .about(Setting::Ink)
            .with_fix(Fix::unset(Setting::Ink))
            .with_fix(Fix::unset(Setting::Color)));
    }
    let Some(shop) = press.shop else { return Ok(press) };
    let Some(rules) = shop.bindings.iter().find(|it| it.binding == binding) else {
        let reason =
            message!("press.no-binding-at-shop", shop = shop.name, binding = binding_argument(binding));
        return Err(no_such_binding(reason, binding).within(top.place_of(Setting::Binding)));
    };
    let trim = trim_for(shop.name, rules, paper)?;
    press.rules = Some(rules);
    let is_unlisted = trim.is_some_and(|trim| !trim.extent.is_near(paper.0, TRIM_TOLERANCE));
    press.has_custom_trim = is_unlisted && rules.custom_trims.is_some();
    let Extent { width, height } = paper.0;
    let upright = Extent::new(width.min(height), width.max(height));
    press.is_out_of_size = is_unlisted && !press.has_custom_trim
        || shop
            .page_sizes
            .is_some_and(|[min, max]| !(fits_around(upright, min) && fits_around(max, upright)));
    let wanted = inks_for(top, shop, rules)?;
    press.inks.clear();
    for (ink, pages) in &wanted {
        let column = if *ink == InsideInk::StandardColor { 3 } else { press.paper_of(*ink) };
        let max = trim.map_or(usize::MAX, |trim| trim.max_pages[column]);
        press.inks.extend((max > 0).then(|| (*ink, *pages.start()..=max.min(*pages.end()))));
    }

    let mut broken = Vec::new();
    if press.inks.is_empty() {
        press.inks.push(wanted[0].clone());
        let error = Error::request(message!("press.no-standard-color", shop = shop.name, paper));
        broken.push((Setting::Ink, error.with_fix(Fix::set(Setting::Ink, InsideInk::PremiumColor.name()))));
    }
    if let Some(first) = top.first_page.filter(|first| shop.needs_odd_right_pages && first % 2 == 0) {
        let error = Error::request(message!("press.even-right-pages", shop = shop.name))
            .with_detail(message!("press.first-page-is-right", first));
        broken.push((Setting::FirstPage, error.with_fix(Fix::set(Setting::FirstPage, first + 1))));
    }
    for (key, error) in broken {
        if !is_recorded(key) {
            return Err(error.about(key).within(top.place_of(key)));
        }
        monitor.warn(
            Diagnostic::new(message!("press.change-record", reason = error.message(), setting = key))
                .about(key),
        );
        press.breaks_a_rule = true;
    }
    Ok(press)
}

/// Returns the bleed that the user asks for. Crop marks alone ask for one of no width.
fn own_bleed(top: &Layer) -> Option<Bleed> {
    let outside = top.bleed.or((top.crop_marks == Some(true)).then_some(Length::ZERO))?;
    Some(Bleed { outside, at_spine: if is_folded(top) { Length::ZERO } else { outside } })
}

pub(super) fn binding_argument(binding: Binding) -> Argument {
    Argument::value(Setting::Binding, binding.name())
}

/// Returns the error for a binding that the printer lacks, with the printers that have it as a way out.
pub(super) fn no_such_binding(reason: Message, binding: Binding) -> Error {
    let offers = |printer: &Printer| {
        printer.shop().is_some_and(|it| it.bindings.iter().any(|it| it.binding == binding))
    };
    Error::request(reason)
        .about(Setting::Binding)
        .with_fix(Fix::set(Setting::Binding, Binding::Paperback.name()))
        .with_first_of(
            Printer::ALL.into_iter().filter(offers).map(|it| Fix::set(Setting::Printer, it.name())),
        )
}

/// Returns the shop's inks that the settings allow, of which there is at least one.
fn inks_for(
    top: &Layer,
    shop: &ShopRules,
    rules: &'static BindingRules,
) -> Result<Vec<&'static (InsideInk, RangeInclusive<usize>)>> {
    let is_wanted = |ink| top.ink.map_or((ink != InsideInk::Black) == top.color.is_some(), |own| own == ink);
    let inks: Vec<_> = rules.inks.iter().filter(|(ink, _)| is_wanted(*ink)).collect();
    let key = if top.ink.is_some() { Setting::Ink } else { Setting::Color };
    let Some((cheapest, _)) = inks.first() else {
        let (shop, binding) = (shop.name, binding_argument(rules.binding));
        let reason = match top.ink {
            Some(ink) => {
                message!("press.no-such-ink", binding, shop, ink = Argument::value(Setting::Ink, ink.name()))
            }
            None => message!("press.no-color-inside", binding, shop),
        };
        return Err(Error::request(reason)
            .about(key)
            .with_fix(Fix::unset(key))
            .with_hint(message!("press.other-printer"))
            .within(top.place_of(key)));
    };
    if *cheapest != InsideInk::Black && top.stock == Some(Stock::Cream) {
        return Err(Error::request(message!("press.color-needs-white", shop = shop.name))
            .about(Setting::Stock)
            .with_fix(Fix::set(Setting::Stock, Stock::White.name()))
            .with_fix(Fix::unset(key)));
    }
    Ok(inks)
}

/// Returns whether `inner` fits within `outer`.
fn fits_around(outer: Extent, inner: Extent) -> bool {
    inner.width <= outer.width + TRIM_TOLERANCE && inner.height <= outer.height + TRIM_TOLERANCE
}

/// Returns the shop's listed trim of this size. For a custom size, whose limits are not published, it returns
/// the nearest.
fn trim_for(shop: &str, rules: &BindingRules, paper: Paper) -> Result<Option<Trim>> {
    let Extent { width, height } = paper.0;
    let distance =
        |trim: &Trim| ((trim.extent.width - width).abs() + (trim.extent.height - height).abs()).pt();
    let Some(&nearest) = rules.trims.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return Ok(None);
    };
    if !rules.has_all_trims
        || nearest.extent.is_near(paper.0, TRIM_TOLERANCE)
        || rules.custom_trims.is_some_and(|[min, max]| fits_around(paper.0, min) && fits_around(max, paper.0))
    {
        return Ok(Some(nearest));
    }
    let in_inches = |extent: Extent| {
        [extent.width, extent.height]
            .map(|side| ((side.inches() * 100.0).round() / 100.0).to_string())
            .join("x")
    };
    let binding = binding_argument(rules.binding);
    let sizes = match rules.custom_trims {
        Some([min, max]) => message!("press.trim-range", binding, min = in_inches(min), max = in_inches(max)),
        None => {
            let sizes = Argument::list(rules.trims.iter().map(|it| in_inches(it.extent)));
            message!("press.trim-list", binding, sizes)
        }
    };
    Err(Error::request(message!("press.no-such-trim", paper, shop))
        .with_detail(sizes)
        .about(Setting::Paper)
        .with_fix(Fix::set(Setting::Paper, format!("{}in", in_inches(nearest.extent))))
        .with_hint(message!("press.other-trim")))
}
