//! Settings that do not go with the printer, or that would do nothing.

use super::press::no_such_binding;
use crate::base::{Error, Fix, Monitor, Result, Setting};
use crate::canvas::{Length, mm};
use crate::settings::{Answers, Binding, Layer, Printer, ShopRules, Spine};
use crate::spec::Press;

/// What most home printers leave blank at each edge.
const UNPRINTABLE_EDGE: Length = mm(6.0);

pub(super) fn check(top: &Layer, flags: &Layer, press: &Press, monitor: &dyn Monitor) -> Result<()> {
    if top.spine_width.is_some() && (press.binding == Binding::Coil || top.fold == Some(true)) {
        return Err(Error::request("a book that is folded or bound with a coil has no spine")
            .about(Setting::SpineWidth)
            .with_fix(Fix::unset(Setting::SpineWidth))
            .within(top.place_of(Setting::SpineWidth)));
    }
    if top.fold == Some(true) && top.cut_outs == Some(true) {
        monitor.warn("a folded booklet is printed on both sides, so its --cut-outs cut into other pages");
    }
    match press.shop {
        Some(shop) => check_for_shop(top, shop, press, monitor),
        None => check_for_home(top, flags, press, monitor),
    }
}

fn check_for_home(top: &Layer, flags: &Layer, press: &Press, monitor: &dyn Monitor) -> Result<()> {
    if top.margin.is_some_and(|margin| margin.falls_short_of(UNPRINTABLE_EDGE)) {
        monitor
            .warn("most home printers cannot reach the outer 6 mm of the paper; a wider --margin is safer");
    }
    if flags.has(Setting::Stock) {
        let shops = Printer::ALL.into_iter().filter(|printer| printer.is_shop());
        return Err(Error::request("--stock is for a print shop's book")
            .about(Setting::Stock)
            .with_first_of(shops.map(|shop| Fix::set(Setting::Printer, shop.name())))
            .with_fix(Fix::unset(Setting::Stock)));
    }
    if press.binding == Binding::Hardcover || press.binding == Binding::Coil && top.fold == Some(true) {
        let what = if top.fold == Some(true) { "folded sheets" } else { "a book that is printed at home" };
        return Err(no_such_binding(what, press.binding).within(top.place_of(Setting::Binding)));
    }
    Ok(())
}

fn check_for_shop(top: &Layer, shop: &ShopRules, press: &Press, monitor: &dyn Monitor) -> Result<()> {
    let name = shop.name;
    if top.fold == Some(true) {
        return Err(Error::request(format!("{name} takes single pages, not folded sheets"))
            .about(Setting::Fold)
            .with_fix(Fix::set(Setting::Fold, false))
            .with_fix(Fix::set(Setting::Printer, "home")));
    }
    if top.color.is_some() && top.ink.is_none() {
        monitor
            .warn(format!("with --color, order a colour inside from {name}; it costs more than black ink"));
    }
    if top.answers == Some(Answers::Separate) {
        monitor.warn(format!(
            "the answers go in a file of their own, which is not checked against {name}'s page counts"
        ));
    }
    match press.cover().map(|cover| cover.spine) {
        _ if top.cover.is_none() => Ok(()),
        None => Err(Error::request(format!(
            "the measures of {name}'s {} case are not on record",
            press.binding.name()
        ))
        .about(Setting::Cover)
        .with_fix(Fix::unset(Setting::Cover))
        .with_hint(format!("make the pages here, and the cover on {name}'s site"))),
        Some(Spine::FromTemplate) if top.spine_width.is_none() => {
            Err(Error::request(format!("a cover for {name} needs the spine's width"))
                .about(Setting::SpineWidth)
                .with_detail(format!(
                    "{name}'s cover template generator tells it, from the book's page count"
                ))
                .with_fix(Fix::unset(Setting::Cover))
                .with_hint("look the width up, and give it as --spine-width"))
        }
        Some(_) => Ok(()),
    }
}
