//! A book in a few lines for people, with advice on printing it.

use super::costs::Costs;
use super::printing::{Booklet, Shop};
use super::typeset::Book;
use crate::lang::Lang;
use crate::settings::Paper;

/// "1 page", "2 pages".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Book {
    /// "100 puzzles, 36 pages, A4".
    pub(crate) fn description(&self) -> String {
        let noun = if self.plan().spec.is_blank { "empty grid" } else { "puzzle" };
        let puzzles = counted(self.puzzles().len(), noun);
        format!("{puzzles}, {}, {}", counted(self.pages(), "page"), self.plan().spec.paper)
    }

    /// In the book's language.
    pub(crate) fn printing_advice(&self) -> Vec<String> {
        let spec = &self.plan().spec;
        let printing = self.printing();
        match (&printing.booklet, &printing.shop) {
            (Some(booklet), _) => folding_advice(&spec.lang, booklet, spec.paper.doubled()),
            (None, Some(shop)) => {
                let mut lines = vec![shop_advice(&spec.lang, shop)];
                match &shop.costs {
                    Some(costs) => lines.extend(cost_lines(&spec.lang, shop.name, costs)),
                    None if spec.press.shop.is_some_and(|it| !it.prices.is_empty()) => {
                        lines.push(spec.lang.say("print.no-prices", &[("shop", &shop.name)]));
                    }
                    None => {}
                }
                lines
            }
            (None, None) => Vec::new(),
        }
    }
}

fn shop_advice(lang: &Lang, shop: &Shop) -> String {
    if !shop.can_bind {
        return lang.say("print.cannot-bind", &[("shop", &shop.name)]);
    }
    let bleed = if shop.has_bleed { "bleed" } else { "no-bleed" };
    let names = [shop.binding].into_iter().chain(shop.has_custom_trim.then_some("custom-trim"));
    let names = names.chain([shop.ink, bleed, shop.stock]);
    let mut choices: Vec<String> = names.map(|name| lang.word(&format!("print.{name}")).into()).collect();
    if let Some(inches) = shop.spine_inches {
        choices
            .push(lang.say("print.spine", &[("inches", &with_decimal_mark(lang, format!("{inches:.3}")))]));
    }
    lang.say("print.shop", &[("shop", &shop.name), ("choices", &choices.join(", "))])
}

fn cost_lines(lang: &Lang, shop: &str, costs: &Costs) -> Vec<String> {
    let money = |cents: u64| {
        with_decimal_mark(lang, format!("{}.{:02} {}", cents / 100, cents % 100, costs.currency))
    };
    let [cost, least] = [costs.printing, costs.least_price].map(money);
    let mut lines =
        vec![lang.say(
            "print.costs",
            &[("shop", &shop), ("date", &costs.date), ("cost", &cost), ("least", &least)],
        )];
    match (costs.price.map(money), costs.royalty.map(money)) {
        (Some(price), Some(royalty)) => {
            lines.push(lang.say("print.royalty", &[("price", &price), ("royalty", &royalty)]))
        }
        (Some(price), None) => lines.push(lang.say("print.price-too-low", &[("price", &price)])),
        (None, _) => {}
    }
    lines
}

fn with_decimal_mark(lang: &Lang, number: String) -> String {
    number.replace('.', lang.word("print.decimal-mark"))
}

fn folding_advice(lang: &Lang, booklet: &Booklet, sheet: Paper) -> Vec<String> {
    let edge = lang.word(if booklet.flips_on_long_edge { "print.long-edge" } else { "print.short-edge" });
    let sheets = lang.count("print.sheets", booklet.sheets);
    let is_turned = sheet.to_string() != booklet.paper;
    let paper = if is_turned {
        lang.say("print.landscape", &[("paper", &booklet.paper)])
    } else {
        booklet.paper.clone()
    };
    let key = if booklet.is_for_one_sided_printer { "print.one-side" } else { "print.both-sides" };
    let mut lines = vec![lang.say(key, &[("sheets", &sheets), ("paper", &paper), ("edge", &edge)])];
    if let Some(bundle) = booklet.bundle {
        lines.push(lang.say("print.bundles", &[("sheets", &lang.count("print.sheets", bundle))]));
    } else if booklet.is_too_thick {
        lines.push(lang.say("print.too-thick", &[("sheets", &sheets)]));
    }
    lines
}
