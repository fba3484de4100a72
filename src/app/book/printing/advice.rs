//! Gives the short advice on printing that ends the command's summary.

use super::costs::Costs;
use super::facts::{Booklet, Printing, Shop};
use crate::app::book::typeset::Book;
use crate::base::{Argument, Message, message};

impl Book {
    /// Returns the advice in English, a line at a time.
    pub(crate) fn printing_advice(&self) -> Vec<String> {
        let printing = self.printing();
        let mut lines = match &printing {
            Printing { booklet: Some(booklet), .. } => booklet_lines(booklet),
            Printing { zine: Some(paper), .. } => [message!("printing.zine", paper)]
                .into_iter()
                .chain(zine_folds().map(|(_, fold)| fold))
                .collect(),
            Printing { shop: Some(shop), .. } => shop_lines(shop),
            Printing { is_one_sided: true, .. } => vec![message!("printing.single-sided")],
            _ => Vec::new(),
        };
        lines.extend(trimming_advice(&printing));
        lines.iter().map(Message::to_string).collect()
    }
}

fn booklet_lines(booklet: &Booklet) -> Vec<Message> {
    let sheets = message!("printing.sheets", count = booklet.sheets);
    let edge = match booklet.flips_on_long_edge {
        true => message!("printing.long-edge"),
        false => message!("printing.short-edge"),
    };
    let paper = match booklet.is_landscape {
        true => message!("printing.landscape", paper = &booklet.paper),
        false => Message::verbatim(&booklet.paper),
    };
    let mut lines = match booklet.is_for_one_sided_printer {
        true => vec![message!("printing.one-side", sheets, paper, edge), message!("printing.order-of-backs")],
        false => vec![message!("printing.both-sides", sheets, paper, edge)],
    };
    lines.extend(cutting_advice(booklet));
    if let Some(bundle) = booklet.bundle {
        lines.push(message!("printing.bundles", sheets = message!("printing.sheets", count = bundle)));
    } else if booklet.is_too_thick {
        lines.push(message!(
            "printing.too-thick",
            sheets = message!("printing.sheets", count = booklet.pieces)
        ));
    } else {
        lines.push(message!("printing.fold-and-staple"));
    }
    lines
}

/// Says how to cut a booklet's sheets and gather the pieces, if they are cut.
pub(super) fn cutting_advice(booklet: &Booklet) -> Option<Message> {
    let cut = match (booklet.pages_a_side / 2, booklet.has_waste) {
        (1, false) => return None,
        (1, true) => message!("printing.cut-out"),
        (2, false) => message!("printing.cut-in-half"),
        (count, _) => message!("printing.cut-in-piles", count),
    };
    Some(match booklet.has_blank_pieces() {
        true => {
            message!("printing-step.two-sentences", first = cut, second = message!("printing.blank-pieces"))
        }
        false => cut,
    })
}

/// Returns the steps of folding a zine, each with the name of its picture.
pub(super) fn zine_folds() -> [(&'static str, Message); 4] {
    [
        ("zine-crease", message!("printing.zine-crease")),
        ("zine-slit", message!("printing.zine-slit")),
        ("zine-push", message!("printing.zine-push")),
        ("zine-close", message!("printing.zine-close")),
    ]
}

/// Says what to tell a copy shop about the pages' size, bleed and marks.
pub(super) fn trimming_advice(printing: &Printing) -> Option<Message> {
    let trimming = printing.trimming.as_ref()?;
    let is_whole = (trimming.bleed_millimetres * 10.0).round() % 10.0 == 0.0;
    let (paper, width) =
        (&printing.paper, Argument::decimal(trimming.bleed_millimetres, usize::from(!is_whole)));
    Some(match (trimming.bleed_millimetres > 0.0, trimming.has_crop_marks) {
        (true, true) => message!("printing.trim-bleed-and-marks", paper, width),
        (true, false) => message!("printing.trim-bleed", paper, width),
        (false, _) => message!("printing.trim-marks", paper),
    })
}

fn shop_lines(shop: &Shop) -> Vec<Message> {
    let mut lines = vec![verdict(shop)];
    if shop.is_ready {
        let names = shop.unchecked.iter().map(|&name| match name {
            "trim" => message!("printing.unchecked-trim"),
            "page-count" => message!("printing.unchecked-page-count"),
            "spine" => message!("printing.unchecked-spine"),
            other => Message::verbatim(other),
        });
        lines.extend(unchecked_advice(shop.name, names.collect()));
    }
    match &shop.costs {
        Some(costs) => {
            let money = |cents| Argument::from(format!("{} {}", amount(cents), costs.currency));
            let (cost, royalty) = cost_advice(shop.name, costs, costs.date.into(), money);
            lines.push(cost);
            lines.extend(royalty);
        }
        None if shop.has_price_lists => lines.push(message!("printing.no-prices", shop = shop.name)),
        None => {}
    }
    lines
}

/// Says whether the book is ready for the shop and, if it is, what to choose on the shop's site.
fn verdict(shop: &Shop) -> Message {
    if !shop.can_bind {
        return message!("printing.cannot-bind", shop = shop.name);
    } else if !shop.is_ready {
        return message!("printing.not-ready", shop = shop.name);
    }
    let mut choices = vec![choice(shop.binding)];
    choices.extend(shop.has_custom_trim.then(|| message!("printing.custom-trim")));
    choices.push(choice(shop.ink));
    choices.push(if shop.has_bleed { message!("printing.bleed") } else { message!("printing.no-bleed") });
    choices.push(choice(shop.stock));
    if let Some(inches) = shop.spine_inches.filter(|_| !shop.unchecked.contains(&"spine")) {
        choices.push(message!("printing.spine", inches = Argument::decimal(inches, 3)));
    }
    message!("printing.shop", shop = shop.name, choices = Argument::list(choices))
}

/// Words a value of `binding`, `ink` or `stock` as the shops do.
fn choice(value: &str) -> Message {
    match value {
        "paperback" => message!("printing.paperback"),
        "hardcover" => message!("printing.hardcover"),
        "coil" => message!("printing.coil"),
        "black" => message!("printing.black"),
        "standard-color" => message!("printing.standard-color"),
        "premium-color" => message!("printing.premium-color"),
        "white" => message!("printing.white"),
        "cream" => message!("printing.cream"),
        other => Message::verbatim(other),
    }
}

/// Asks the user to confirm these things with the shop, if there are any.
pub(super) fn unchecked_advice(shop: &str, mut things: Vec<Message>) -> Option<Message> {
    let last = things.pop()?;
    let things = match things.is_empty() {
        true => last,
        false => message!("printing.and", first = Argument::list(things), second = last),
    };
    Some(message!("printing.unchecked", shop, things))
}

/// Says what a copy costs and, if the user named a price, what it earns. `money` words a number of cents.
pub(super) fn cost_advice(
    shop: &str,
    costs: &Costs,
    date: Argument,
    money: impl Fn(u64) -> Argument,
) -> (Message, Option<Message>) {
    let [cost, least] = [costs.printing, costs.least_price].map(&money);
    let royalty = costs.price.map(&money).map(|price| match costs.royalty.map(&money) {
        Some(royalty) => message!("printing.royalty", price, royalty),
        None => message!("printing.price-too-low", price),
    });
    (message!("printing.costs", shop, date, cost, least), royalty)
}

pub(super) fn amount(cents: u64) -> Argument {
    Argument::decimal(cents as f64 / 100.0, 2)
}
