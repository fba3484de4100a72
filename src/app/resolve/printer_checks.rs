//! Refuses, or warns of, settings that do not go with the printer.

use super::folding::{folding_key, is_folded};
use super::press::{binding_argument, no_such_binding};
use crate::app::settings::Layer;
use crate::base::{Diagnostic, Error, Fix, Monitor, Result, Setting, message};
use crate::render::canvas::{Length, mm};
use crate::typeset::spec::{Answers, Binding, Press, Printer, ShopRules, Spine};

/// The strip that most home printers leave blank at each edge.
const UNPRINTABLE_EDGE: Length = mm(6.0);

pub(super) fn check(top: &Layer, flags: &Layer, press: &Press, monitor: &dyn Monitor) -> Result<()> {
    if top.spine_width.is_some() && (press.binding == Binding::Coil || is_folded(top)) {
        return Err(Error::request(message!("press.no-spine"))
            .about(Setting::SpineWidth)
            .with_fix(Fix::unset(Setting::SpineWidth))
            .within(top.place_of(Setting::SpineWidth)));
    }
    if top.fold == Some(true) && top.cut_outs == Some(true) {
        monitor.warn(Diagnostic::new(message!("press.cut-outs-in-booklet")).about(Setting::CutOuts));
    }
    match press.shop {
        Some(shop) => check_for_shop(top, shop, press, monitor),
        None => check_for_home(top, flags, press, monitor),
    }
}

/// Returns the first key that asks for pages to be trimmed, with the fix that stops it asking.
fn trimming_key(top: &Layer) -> Option<(Setting, Fix)> {
    let marks =
        (top.crop_marks == Some(true)).then(|| (Setting::CropMarks, Fix::set(Setting::CropMarks, false)));
    let has_bleed = top.bleed.is_some_and(|bleed| bleed > Length::ZERO);
    has_bleed.then(|| (Setting::Bleed, Fix::set(Setting::Bleed, 0))).or(marks)
}

fn check_for_home(top: &Layer, flags: &Layer, press: &Press, monitor: &dyn Monitor) -> Result<()> {
    if top.margin.is_some_and(|margin| margin.falls_short_of(UNPRINTABLE_EDGE)) {
        monitor.warn(Diagnostic::new(message!("press.narrow-margin")).about(Setting::Margin));
    }
    if let Some((setting, fix)) = trimming_key(top).filter(|_| top.zine == Some(true)) {
        return Err(Error::request(message!("press.zine-untrimmed", setting))
            .about(setting)
            .with_fix(fix)
            .with_fix(Fix::set(Setting::Zine, false))
            .within(top.place_of(setting)));
    }
    if flags.has(Setting::Stock) {
        let shops = Printer::ALL.into_iter().filter(|printer| printer.is_shop());
        return Err(Error::request(message!("press.stock-needs-shop"))
            .about(Setting::Stock)
            .with_first_of(shops.map(|shop| Fix::set(Setting::Printer, shop.name())))
            .with_fix(Fix::unset(Setting::Stock)));
    }
    if press.binding == Binding::Hardcover || press.binding == Binding::Coil && is_folded(top) {
        let binding = binding_argument(press.binding);
        let reason = match is_folded(top) {
            true => message!("press.no-binding-folded", binding),
            false => message!("press.no-binding-at-home", binding),
        };
        return Err(no_such_binding(reason, press.binding).within(top.place_of(Setting::Binding)));
    }
    Ok(())
}

fn check_for_shop(top: &Layer, shop: &ShopRules, press: &Press, monitor: &dyn Monitor) -> Result<()> {
    let name = shop.name;
    if is_folded(top) {
        return Err(Error::request(message!("press.shop-folded", shop = name))
            .about(folding_key(top))
            .with_fix(Fix::set(folding_key(top), false))
            .with_fix(Fix::set(Setting::Printer, "home")));
    }
    if let Some((setting, fix)) = trimming_key(top) {
        return Err(Error::request(message!("press.shop-trims", shop = name, setting))
            .about(setting)
            .with_fix(fix)
            .with_fix(Fix::set(Setting::Printer, "home"))
            .within(top.place_of(setting)));
    }
    if top.color.is_some() && top.ink.is_none() {
        monitor.warn(Diagnostic::new(message!("press.order-color", shop = name)).about(Setting::Color));
    }
    if top.answers == Some(Answers::Separate) {
        monitor
            .warn(Diagnostic::new(message!("press.answers-unchecked", shop = name)).about(Setting::Answers));
    }
    match press.cover().map(|cover| cover.spine) {
        _ if top.cover.is_none() => Ok(()),
        None => Err(Error::request(message!(
            "press.unknown-case",
            shop = name,
            binding = binding_argument(press.binding)
        ))
        .about(Setting::Cover)
        .with_fix(Fix::unset(Setting::Cover))
        .with_hint(message!("press.cover-on-site", shop = name))),
        Some(Spine::FromTemplate) if top.spine_width.is_none() => {
            Err(Error::request(message!("press.needs-spine", shop = name))
                .about(Setting::SpineWidth)
                .with_detail(message!("press.spine-from-generator", shop = name))
                .with_fix(Fix::unset(Setting::Cover))
                .with_hint(message!("press.give-spine")))
        }
        Some(_) => Ok(()),
    }
}
