//! Holds the print shops' published rules as data, with a file for each shop.
//! docs/reference/publishing.md names the sources.

mod ingram;
mod kdp;
mod lulu;
mod printer;
mod rules;

pub(crate) use printer::Printer;
pub(crate) use rules::{
    Binding, BindingRules, CoverRules, FileKind, InsideInk, PageBleed, PriceList, ShopRules, Spine, Stock,
    Trim, length_for_pages,
};
