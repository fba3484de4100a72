//! A book in a few lines for people, with advice on printing it.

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
            (None, Some(shop)) => vec![shop_advice(&spec.lang, shop)],
            (None, None) => Vec::new(),
        }
    }
}

fn shop_advice(lang: &Lang, shop: &Shop) -> String {
    let bleed = lang.word(if shop.has_bleed { "print.bleed" } else { "print.no-bleed" });
    let stock = lang.word(&format!("print.{}", shop.stock));
    let inches = format!("{:.3}", shop.spine_inches).replace('.', lang.word("print.decimal-mark"));
    lang.say("print.shop", &[("shop", &shop.name), ("bleed", &bleed), ("stock", &stock), ("inches", &inches)])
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
