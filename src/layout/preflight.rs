//! Checks finished pages against the print shop's rules and the user's minimum type size.

use std::collections::BTreeMap;

use super::style::{Style, margin};
use crate::base::{Error, Fix, Monitor, Result, go_on};
use crate::canvas::{Color, Frame, Length, Paint, Primitive, Rect, inches};
use crate::spec::BookSpec;

/// The resolution below which a picture gets a warning, in pixels an inch.
const LEAST_RESOLUTION: f32 = 300.0;
/// The rounding error that is allowed when tints are compared.
const TINT_ROUNDING: f32 = 0.005;
const WIDER_MARGINS: &str = "widen the margins, with fewer grids a page if need be";

pub(super) fn check_enough_pages(spec: &BookSpec, pages: usize) -> Result<()> {
    let least = *spec.press.page_counts().start();
    if let Some(shop) = spec.press.shop
        && shop.insists_on_page_counts
        && pages < least
    {
        return Err(Error::request(format!(
            "the book has {pages} pages, and {} needs {least} or more",
            shop.name
        ))
        .about("count")
        .with_detail(format!(
            "that is for a {}, in {} ink",
            spec.press.binding.name(),
            spec.press.ink(pages).name()
        ))
        .with_hint("use a larger --count, or fewer puzzles or answers a page"));
    }
    Ok(())
}

pub(super) fn check_few_enough_pages(spec: &BookSpec, pages: usize) -> Result<()> {
    let most = *spec.press.page_counts().end();
    if let Some(shop) = spec.press.shop
        && shop.insists_on_page_counts
        && pages > most
    {
        let paper = format!("{} {} paper", spec.paper, spec.press.stock.name());
        return Err(Error::request(format!(
            "the book has {pages} pages, and {} binds {most} at most on {paper}",
            shop.name
        ))
        .about("count")
        .with_hint("use a smaller --count, or more puzzles or answers a page"));
    }
    Ok(())
}

/// Warns of problems with the spine, the page count, the paper and the inside margin that do not stop the book.
pub(super) fn warn_of_binding(style: &Style, pages: usize, monitor: &dyn Monitor) {
    let press = &style.spec.press;
    if let Some(given) = press.spine(pages).filter(|_| press.has_unlikely_spine(pages)) {
        let ([least, most], given) = (press.likely_spine(pages).map(in_inches), in_inches(given));
        monitor
            .warn(format!("--spine-width is {given}, and {pages} pages make a spine of {least} to {most}"));
    }
    let Some(name) = press.shop.map(|shop| shop.name) else { return };
    let (least, most) = press.page_counts().into_inner();
    if !(least..=most).contains(&pages) {
        let binding = press.binding.name();
        monitor
            .warn(format!("the book has {pages} pages, and {name} binds {least} to {most} as a {binding}"));
    }
    if press.is_out_of_size {
        monitor.warn(format!(
            "{name} lists no book of {}; choose one of its sizes with --paper",
            style.spec.paper
        ));
    }
    if style.inside.falls_short_of(press.advised_inside(pages)) {
        let [found, advised] = [style.inside, press.advised_inside(pages)].map(in_inches);
        monitor.warn(format!(
            "the margin at the spine is {found}, and at {pages} pages {name} advises {advised}"
        ));
    }
}

/// Warns once of each picture that has too few pixels, judged where it is printed largest.
pub(super) fn warn_of_coarse_pictures(pages: &[Frame], monitor: &dyn Monitor) {
    let mut widest = BTreeMap::new();
    for page in pages {
        page.walk(&mut |_, primitive| {
            if let Primitive::Image(placed) = primitive {
                let (_, width) = widest.entry(&placed.image.name).or_insert((&placed.image, Length::ZERO));
                *width = width.max(placed.area.width());
            }
        });
    }
    for (name, (image, width)) in widest {
        if let Some(found) = image.resolution(width).map(f32::round).filter(|&found| found < LEAST_RESOLUTION)
        {
            let [wide, high] =
                [width, width / image.aspect()].map(|side| (side.inches() * LEAST_RESOLUTION).round());
            monitor.warn(format!(
                "the picture {name} has {found} pixels an inch, and may print blurred; for {LEAST_RESOLUTION} it needs {wide} x {high} pixels"
            ));
        }
    }
}

pub(super) fn check_pages(spec: &BookSpec, pages: &[Frame], monitor: &dyn Monitor) -> Result<()> {
    let mut blanks = 0;
    for (number, page) in pages.iter().enumerate() {
        go_on(monitor)?;
        let on_page = |error: Error| error.at(format!("page {}", number + 1));
        check_each(page, |primitive| check_size(spec, primitive).and_then(|()| check_ink(spec, primitive)))
            .map_err(on_page)?;
        check_margins(spec, page, number, pages.len()).map_err(on_page)?;
        blanks = if page.is_empty() { blanks + 1 } else { 0 };
        if spec.press.shop.is_some_and(|shop| blanks > shop.most_blanks_in_a_row) {
            return Err(on_page(for_home_only("too many pages in a row are blank")));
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
        && run.style.size.falls_short_of(spec.least_type)
    {
        let [size, least] = [run.style.size, spec.least_type].map(Length::pt);
        return Err(Error::request(format!("type of {size:.1} pt is under the least of {least} pt"))
            .about("min-type")
            .with_hint("use fewer grids a page, or a larger --paper"));
    }
    Ok(())
}

/// Refuses lines that are too thin, greys that are too light, and colour that black ink cannot print.
fn check_ink(spec: &BookSpec, primitive: &Primitive) -> Result<()> {
    let Some(shop) = spec.press.shop.map(|shop| shop.name) else { return Ok(()) };
    let lightest = 1.0 - spec.printer.least_tint() + TINT_ROUNDING;
    match *primitive {
        _ if primitive.has_color() && !spec.press.is_in_color() => {
            Err(for_home_only(format!("the page has colour, and {shop} prints it in black ink")))
        }
        Primitive::Path(_, Paint::Stroke(pen)) if pen.width.falls_short_of(spec.printer.least_line()) => {
            let [width, least] = [pen.width, spec.printer.least_line()].map(Length::pt);
            Err(Error::request(format!("a line of {width:.2} pt is under {shop}'s least of {least} pt"))
                .about("line-width")
                .with_fix(Fix::set("line-width", format!("{least}pt"))))
        }
        Primitive::Path(_, paint) if matches!(paint.color(), Color::Grey(grey) if grey > lightest && grey < 1.0) => {
            Err(for_home_only(format!("a grey is too light for {shop} to print")))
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
    if outside.falls_short_of(spec.press.least_margin()) {
        let [found, least] = [outside, spec.press.least_margin()].map(in_inches);
        return Err(Error::request(format!(
            "ink comes within {found} of the edge, and {shop} needs {least}"
        ))
        .about("margin")
        .with_first_of(wider_margins(spec, pages))
        .with_fix(Fix::unset("margin"))
        .with_hint(WIDER_MARGINS));
    }
    let least_inside = spec.press.least_inside(pages);
    if inside.falls_short_of(least_inside) {
        let [found, least] = [inside, least_inside].map(in_inches);
        return Err(Error::request(format!(
            "ink comes within {found} of the spine, and at {pages} pages {shop} needs {least}"
        ))
        .about("gutter")
        .with_first_of(wider_margins(spec, pages))
        .with_fix(Fix::unset("gutter"))
        .with_hint(WIDER_MARGINS));
    }
    Ok(())
}

/// Proposes the smallest margin and gutter that keep ink from both the edge and the spine. The first fix is for
/// this many pages. The second is for any number, since wider margins can add pages.
fn wider_margins(spec: &BookSpec, pages: usize) -> Vec<Fix> {
    let least_margin = spec.press.least_margin();
    let wide_margin = margin(spec).max(least_margin);
    let mut fixes = Vec::new();
    for pages in [pages, usize::MAX] {
        let mut fix = Fix::default();
        if margin(spec).falls_short_of(least_margin) {
            fix = Fix::set("margin", at_least(least_margin));
        }
        // A gutter that the user has not set widens by itself.
        let least_gutter = spec.press.least_inside(pages) - wide_margin;
        if spec.gutter.is_some_and(|gutter| gutter.falls_short_of(least_gutter)) {
            fix = fix.and(Fix::set("gutter", at_least(least_gutter)));
        }
        if fix != Fix::default() && !fixes.contains(&fix) {
            fixes.push(fix);
        }
    }
    fixes
}

fn for_home_only(reason: impl Into<crate::base::Message>) -> Error {
    Error::request(reason).about("printer").with_fix(Fix::set("printer", "home"))
}

/// Formats a length in inches, rounded up to a thousandth.
fn at_least(length: Length) -> String {
    let nearest = inches((length.inches() * 1000.0).round() / 1000.0);
    in_inches(if nearest.falls_short_of(length) { nearest + inches(0.001) } else { nearest })
}

fn in_inches(length: Length) -> String {
    format!("{}in", (length.inches() * 1000.0).round() / 1000.0)
}
