//! A book in a few lines for people, with advice on printing it.

use super::costs::Costs;
use super::plan::Planned;
use super::printing::{Booklet, Shop};
use super::typeset::Book;
use crate::generate::Clues;
use crate::lang::Lang;
use crate::resolve::ResolvedBook;
use crate::resolve::{Lot, SectionList};
use crate::settings::Paper;

/// "1 page", "2 pages".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says where each value of a list of clues went, since a list stretches over as many pages as there are.
/// `number_of` gives the number of an entry's page, or of its puzzle, as `noun` says.
pub(super) fn clue_summary(
    list: &SectionList,
    lots: &[Lot],
    noun: &str,
    number_of: impl Fn(usize) -> usize,
) -> Option<String> {
    if !list.has_list_of_clues() {
        return None;
    }
    let mut runs = Vec::new();
    let mut first = 0;
    for lots in lots.chunk_by(|a, b| a.recipe.clues == b.recipe.clues) {
        let end = first + lots.iter().map(|lot| lot.count).sum::<usize>();
        let [from, to] = [first, end - 1].map(&number_of);
        first = end;
        let places = if from == to { format!("{noun} {from}") } else { format!("{noun}s {from}-{to}") };
        match lots[0].recipe.clues {
            Clues::Exactly(clues) => runs.push(format!("{clues} on {places}")),
            Clues::Minimal => runs.push(format!("minimal on {places}")),
            Clues::Usual | Clues::At(_) => {}
        }
    }
    Some(format!("Clues: {}", runs.join(", ")))
}

impl Book {
    /// Says which pages got which value of a list of clues.
    pub(crate) fn clues_by_page(&self) -> Option<String> {
        let Planned { job, book: ResolvedBook { spec, .. }, lots, .. } = self.plan();
        clue_summary(&job.list, lots, "page", |entry| spec.page_number(self.typeset.puzzle_pages[entry]))
    }

    /// "100 puzzles, 36 pages, A4".
    pub(crate) fn description(&self) -> String {
        let noun = if self.plan().book.spec.is_blank { "empty grid" } else { "puzzle" };
        let puzzles = counted(self.puzzles().len(), noun);
        format!("{puzzles}, {}, {}", counted(self.pages(), "page"), self.plan().book.spec.paper)
    }

    /// In the book's language.
    pub(crate) fn printing_advice(&self) -> Vec<String> {
        let spec = &self.plan().book.spec;
        let printing = self.printing();
        match (&printing.booklet, &printing.shop) {
            (Some(booklet), _) => folding_advice(&spec.lang, booklet, spec.paper.doubled()),
            (None, Some(shop)) => {
                let mut lines = vec![shop_advice(&spec.lang, shop)];
                lines.extend(unchecked_advice(&spec.lang, shop));
                match &shop.costs {
                    Some(costs) => lines.extend(cost_lines(&spec.lang, shop.name, costs)),
                    None if spec.press.shop.is_some_and(|it| !it.prices.is_empty()) => {
                        lines.push(spec.lang.say("print.no-prices", &[("shop", &shop.name)]));
                    }
                    None => {}
                }
                lines
            }
            (None, None) if printing.is_one_sided => vec![spec.lang.word("print.single-sided").into()],
            (None, None) => Vec::new(),
        }
    }
}

fn shop_advice(lang: &Lang, shop: &Shop) -> String {
    if !shop.can_bind {
        return lang.say("print.cannot-bind", &[("shop", &shop.name)]);
    } else if !shop.is_ready {
        return lang.say("print.not-ready", &[("shop", &shop.name)]);
    }
    let bleed = if shop.has_bleed { "bleed" } else { "no-bleed" };
    let names = [shop.binding].into_iter().chain(shop.has_custom_trim.then_some("custom-trim"));
    let names = names.chain([shop.ink, bleed, shop.stock]);
    let mut choices: Vec<String> = names.map(|name| lang.word(&format!("print.{name}")).into()).collect();
    if let Some(inches) = shop.spine_inches.filter(|_| !shop.unchecked.contains(&"spine")) {
        choices
            .push(lang.say("print.spine", &[("inches", &with_decimal_mark(lang, format!("{inches:.3}")))]));
    }
    lang.say("print.shop", &[("shop", &shop.name), ("choices", &choices.join(", "))])
}

fn unchecked_advice(lang: &Lang, shop: &Shop) -> Option<String> {
    let things = shop.unchecked.iter().map(|name| lang.word(&format!("print.unchecked-{name}")));
    let advice = || lang.say("print.unchecked", &[("shop", &shop.name), ("things", &lang.all_of(things))]);
    (shop.is_ready && !shop.unchecked.is_empty()).then(advice)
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
    if booklet.is_for_one_sided_printer {
        lines.push(lang.word("print.order-of-backs").into());
    }
    if let Some(bundle) = booklet.bundle {
        lines.push(lang.say("print.bundles", &[("sheets", &lang.count("print.sheets", bundle))]));
    } else if booklet.is_too_thick {
        lines.push(lang.say("print.too-thick", &[("sheets", &sheets)]));
    }
    lines
}
