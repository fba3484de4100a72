//! What the page shows of a book besides its pages.

use serde_json::{Value, json};
use sudokubook::{Book, Drawings, Printing, PuzzlePage};

pub fn printing(book: &Book) -> Value {
    let Printing { paper, is_one_sided, booklet, shop, .. } = book.printing();
    let booklet = booklet.map(|booklet| {
        json!({
            "paper": booklet.paper,
            "sheets": booklet.sheets,
            "flipsOnLongEdge": booklet.flips_on_long_edge,
            "isForOneSidedPrinter": booklet.is_for_one_sided_printer,
            "bundle": booklet.bundle,
            "isTooThick": booklet.is_too_thick,
        })
    });
    let shop = shop.map(|shop| {
        let costs = shop.costs.map(|costs| {
            json!({
                "currency": costs.currency,
                "date": costs.date,
                "printing": costs.printing,
                "leastPrice": costs.least_price,
                "price": costs.price,
                "royalty": costs.royalty,
            })
        });
        json!({
            "name": shop.name,
            "binding": shop.binding,
            "ink": shop.ink,
            "hasCustomTrim": shop.has_custom_trim,
            "canBind": shop.can_bind,
            "isReady": shop.is_ready,
            "unchecked": shop.unchecked,
            "costs": costs,
            "stock": shop.stock,
            "hasBleed": shop.has_bleed,
            "spineInches": shop.spine_inches,
        })
    });
    json!({ "paper": paper, "isOneSided": is_one_sided, "booklet": booklet, "shop": shop })
}

pub fn puzzle_page(PuzzlePage { page, section, clues, levels, .. }: PuzzlePage) -> Value {
    let levels: Vec<String> = levels.iter().map(ToString::to_string).collect();
    json!({ "page": page, "section": section, "clues": clues, "levels": levels })
}

pub fn part(name: &str, drawings: &Drawings) -> Option<Value> {
    let [width, height] = drawings.millimetres()?;
    Some(json!({ "name": name, "pages": drawings.len(), "aspect": width / height }))
}
