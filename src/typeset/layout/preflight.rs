//! Checks finished pages against the print shop's rules and the user's minimum type size.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::style::{Style, margin};
use crate::base::{Argument, Diagnostic, Error, Fix, Message, Monitor, Result, Setting, message};
use crate::render::canvas::{Color, Frame, Image, Length, Paint, Primitive, Rect, inches};
use crate::typeset::spec::{Answers, BookSpec, Folding};

/// The resolution below which a picture gets a warning, in pixels an inch.
const MIN_RESOLUTION: f32 = 300.0;
/// The largest count that is tried as a fix for a zine with too many pages.
const MAX_ZINE_PUZZLES: usize = 12;
/// The rounding error that is allowed when tints are compared.
const TINT_ROUNDING: f32 = 0.005;

pub(super) fn check_enough_pages(spec: &BookSpec, pages: usize) -> Result<()> {
    let min = *spec.press.page_counts().start();
    if let Some(shop) = spec.press.shop
        && shop.insists_on_page_counts
        && pages < min
    {
        return Err(Error::request(message!("preflight.too-few-pages", pages, shop = shop.name, min))
            .about(Setting::Count)
            .with_detail(message!(
                "preflight.binding-and-ink",
                binding = Argument::value(Setting::Binding, spec.press.binding.name()),
                ink = Argument::value(Setting::Ink, spec.press.ink(pages).name())
            ))
            .with_hint(message!("preflight.add-pages")));
    }
    Ok(())
}

pub(super) fn check_few_enough_pages(spec: &BookSpec, pages: usize) -> Result<()> {
    if spec.is_zine() && pages > Folding::ZINE_PAGES {
        return Err(Error::request(message!("preflight.long-zine", pages))
            .about(Setting::Count)
            .with_first_of((1..=MAX_ZINE_PUZZLES).rev().map(|count| Fix::set(Setting::Count, count)))
            .with_fix(Fix::set(Setting::Answers, Answers::None.name()))
            .with_hint(message!("preflight.pocket-booklet")));
    }
    let max = *spec.press.page_counts().end();
    if let Some(shop) = spec.press.shop
        && shop.insists_on_page_counts
        && pages > max
    {
        let (paper, stock) = (spec.paper, Argument::value(Setting::Stock, spec.press.stock.name()));
        return Err(Error::request(message!(
            "preflight.too-many-pages",
            pages,
            shop = shop.name,
            max,
            paper,
            stock
        ))
        .about(Setting::Count)
        .with_hint(message!("preflight.remove-pages")));
    }
    Ok(())
}

/// Warns if so many pages of notes were added to reach the shop's page count.
pub(super) fn warn_of_filling(spec: &BookSpec, count: usize, monitor: &dyn Monitor) {
    if let Some(shop) = spec.press.shop.filter(|_| count > 0) {
        let min = spec.press.min_pages();
        monitor.warn(
            Diagnostic::new(message!("preflight.filled", shop = shop.name, min, count)).about(Setting::Count),
        );
    }
}

/// Warns of problems with the spine, the page count, the paper and the inside margin that do not stop the book.
pub(super) fn warn_of_binding(style: &Style, pages: usize, monitor: &dyn Monitor) {
    let press = &style.spec.press;
    let warn = |setting: Setting, message: Message| monitor.warn(Diagnostic::new(message).about(setting));
    if let Some(given) = press.spine(pages).filter(|_| press.has_unlikely_spine(pages)) {
        let ([min, max], given) = (press.likely_spine(pages).map(in_inches), in_inches(given));
        warn(Setting::SpineWidth, message!("preflight.unlikely-spine", given, pages, min, max));
    }
    let Some(shop) = press.shop.map(|shop| shop.name) else { return };
    let (min, max) = press.page_counts().into_inner();
    if !(min..=max).contains(&pages) {
        let binding = Argument::value(Setting::Binding, press.binding.name());
        warn(Setting::Count, message!("preflight.page-count", pages, shop, min, max, binding));
    }
    if press.is_out_of_size {
        warn(Setting::Paper, message!("preflight.unlisted-size", shop, paper = style.spec.paper));
    }
    if style.inside.falls_short_of(press.advised_inside(pages)) {
        let [found, advised] = [style.inside, press.advised_inside(pages)].map(in_inches);
        warn(Setting::Gutter, message!("preflight.narrow-inside", found, pages, shop, advised));
    }
}

/// A picture, with the width at which it is printed.
type ShownPicture = (Arc<Image>, Length);

/// What the checks find on one page.
pub(super) struct Inspection {
    fault: Option<Box<Error>>,
    is_blank: bool,
    pub pictures: Vec<ShownPicture>,
}

/// Inspects the page that has this `number` among so many `pages`.
pub(super) fn inspect(spec: &BookSpec, page: &Frame, number: usize, pages: usize) -> Inspection {
    let outcome =
        check_each(page, |primitive| check_size(spec, primitive).and_then(|()| check_ink(spec, primitive)));
    let fault = outcome.and_then(|()| check_margins(spec, page, number, pages)).err().map(Box::new);
    Inspection { fault, is_blank: page.is_empty(), pictures: pictures_on(page) }
}

pub(super) fn pictures_on(page: &Frame) -> Vec<ShownPicture> {
    let mut pictures = Vec::new();
    page.walk(&mut |_, primitive| {
        if let Primitive::Image(placed) = primitive {
            pictures.push((placed.image.clone(), placed.area.width()));
        }
    });
    pictures
}

/// Warns once of each picture that has too few pixels, judged where it is printed largest.
pub(super) fn warn_of_coarse_pictures(pictures: impl Iterator<Item = ShownPicture>, monitor: &dyn Monitor) {
    let mut widest = BTreeMap::new();
    for (image, shown) in pictures {
        let (_, width) = widest.entry(image.name.clone()).or_insert((image, Length::ZERO));
        *width = width.max(shown);
    }
    for (name, (image, width)) in widest {
        if let Some(found) = image.resolution(width).map(f32::round).filter(|&found| found < MIN_RESOLUTION) {
            let [wide, high] =
                [width, width / image.aspect()].map(|side| (side.inches() * MIN_RESOLUTION).round());
            monitor.warn(message!(
                "preflight.coarse-picture",
                file = name,
                found,
                min = MIN_RESOLUTION,
                width = wide,
                height = high
            ));
        }
    }
}

/// Returns the first fault on a document's pages.
pub(super) fn check_pages(spec: &BookSpec, pages: impl IntoIterator<Item = Inspection>) -> Result<()> {
    let mut blanks = 0;
    for (number, page) in pages.into_iter().enumerate() {
        let on_page = |error: Error| error.at(message!("place.page", number = number + 1));
        if let Some(fault) = page.fault {
            return Err(on_page(*fault));
        }
        blanks = if page.is_blank { blanks + 1 } else { 0 };
        if spec.press.shop.is_some_and(|shop| blanks > shop.max_blanks_in_a_row) {
            return Err(on_page(shop_error(message!("preflight.blank-pages"))));
        }
    }
    Ok(())
}

/// Checks only the type sizes. This is for a cover, to which the rules for lines, tints and margins do not apply.
pub(super) fn check_type(spec: &BookSpec, frame: &Frame) -> Result<()> {
    check_each(frame, |primitive| check_size(spec, primitive))
}

fn check_each(frame: &Frame, check: impl Fn(&Primitive) -> Result<()>) -> Result<()> {
    let mut outcome = Ok(());
    frame.walk(&mut |_, primitive| {
        if outcome.is_ok() {
            outcome = check(primitive);
        }
    });
    outcome
}

fn check_size(spec: &BookSpec, primitive: &Primitive) -> Result<()> {
    if let Primitive::Text(run) = primitive
        && run.style.size.falls_short_of(spec.min_type)
    {
        let [size, min] = [run.style.size, spec.min_type].map(Length::pt);
        return Err(Error::request(message!(
            "preflight.small-type",
            found = Argument::decimal(size, 1),
            min
        ))
        .about(Setting::MinType)
        .with_hint(message!("preflight.use-fewer-grids")));
    }
    Ok(())
}

/// Refuses lines that are too thin, greys that are too light, and colour that black ink cannot print.
fn check_ink(spec: &BookSpec, primitive: &Primitive) -> Result<()> {
    let Some(shop) = spec.press.shop.map(|shop| shop.name) else { return Ok(()) };
    let lightest = 1.0 - spec.printer.min_tint() + TINT_ROUNDING;
    match *primitive {
        _ if primitive.has_color() && !spec.press.is_in_color() => {
            Err(shop_error(message!("preflight.color", shop)))
        }
        Primitive::Path(_, Paint::Stroke(pen)) if pen.width.falls_short_of(spec.printer.min_line()) => {
            let [width, min] = [pen.width, spec.printer.min_line()].map(Length::pt);
            Err(Error::request(message!(
                "preflight.thin-line",
                found = Argument::decimal(width, 2),
                shop,
                min
            ))
            .about(Setting::LineWidth)
            .with_fix(Fix::set(Setting::LineWidth, format!("{min}pt"))))
        }
        Primitive::Path(_, paint) if matches!(paint.color(), Color::Grey(grey) if grey > lightest && grey < 1.0) => {
            Err(shop_error(message!("preflight.light-grey", shop)))
        }
        _ => Ok(()),
    }
}

fn check_margins(spec: &BookSpec, page: &Frame, number: usize, pages: usize) -> Result<()> {
    let Some(shop) = spec.press.shop.map(|shop| shop.name) else { return Ok(()) };
    // A picture that fills its page is meant to be trimmed.
    let fills_page = |ink: &Rect| ink.top < Length::ZERO && ink.bottom > page.extent.height;
    let Some(ink) = page.ink().filter(|ink| !fills_page(ink)) else { return Ok(()) };
    let right = page.extent.width - ink.right;
    let (inside, outside) = if number.is_multiple_of(2) { (ink.left, right) } else { (right, ink.left) };
    let outside = outside.min(ink.top).min(page.extent.height - ink.bottom);
    if outside.falls_short_of(spec.press.min_margin()) {
        let [found, min] = [outside, spec.press.min_margin()].map(in_inches);
        return Err(Error::request(message!("preflight.near-edge", found, shop, min))
            .about(Setting::Margin)
            .with_first_of(wider_margins(spec, pages))
            .with_fix(Fix::unset(Setting::Margin))
            .with_hint(message!("preflight.widen-margins")));
    }
    let min_inside = spec.press.min_inside(pages);
    if inside.falls_short_of(min_inside) {
        let [found, min] = [inside, min_inside].map(in_inches);
        return Err(Error::request(message!("preflight.near-spine", found, pages, shop, min))
            .about(Setting::Gutter)
            .with_first_of(wider_margins(spec, pages))
            .with_fix(Fix::unset(Setting::Gutter))
            .with_hint(message!("preflight.widen-margins")));
    }
    Ok(())
}

/// Proposes the smallest margin and gutter that keep ink from both the edge and the spine. The first fix is for
/// this many pages. The second is for any number, since wider margins can add pages.
fn wider_margins(spec: &BookSpec, pages: usize) -> Vec<Fix> {
    let min_margin = spec.press.min_margin();
    let wide_margin = margin(spec).max(min_margin);
    let mut fixes = Vec::new();
    for pages in [pages, usize::MAX] {
        let mut fix = Fix::default();
        if margin(spec).falls_short_of(min_margin) {
            fix = Fix::set(Setting::Margin, at_least(min_margin));
        }
        // A gutter that the user has not set widens by itself.
        let min_gutter = spec.press.min_inside(pages) - wide_margin;
        if spec.gutter.is_some_and(|gutter| gutter.falls_short_of(min_gutter)) {
            fix = fix.and(Fix::set(Setting::Gutter, at_least(min_gutter)));
        }
        if fix != Fix::default() && !fixes.contains(&fix) {
            fixes.push(fix);
        }
    }
    fixes
}

fn shop_error(reason: Message) -> Error {
    Error::request(reason).about(Setting::Printer).with_fix(Fix::set(Setting::Printer, "home"))
}

/// Formats a length in inches, rounded up to a thousandth.
fn at_least(length: Length) -> String {
    let nearest = inches((length.inches() * 1000.0).round() / 1000.0);
    in_inches(if nearest.falls_short_of(length) { nearest + inches(0.001) } else { nearest })
}

fn in_inches(length: Length) -> String {
    format!("{}in", (length.inches() * 1000.0).round() / 1000.0)
}
