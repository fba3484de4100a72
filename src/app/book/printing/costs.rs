//! Works out what a copy costs to print, and what it earns.

use crate::typeset::spec::{BookSpec, Currency, InsideInk, PriceList};

/// A shop's figures for one copy, in hundredths of the currency and before any tax.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costs {
    /// The currency of `price`, or else `USD`.
    pub currency: &'static str,
    /// The year and month in which these were the shop's prices.
    pub date: &'static str,
    /// The cost of printing.
    pub printing: u64,
    /// The lowest list price that pays for the printing.
    pub least_price: u64,
    /// The list price that `price` gives.
    pub price: Option<u64>,
    /// The royalty at that price, unless the price is too low.
    pub royalty: Option<u64>,
}

/// Returns the costs, or `None` if the prices for such a book are not known.
pub(super) fn costs(spec: &BookSpec, pages: usize) -> Option<Costs> {
    let press = &spec.press;
    let currency = press.price.map_or(Currency::Usd, |price| price.currency);
    let list = press.shop?.prices.iter().find(|it| it.currency == currency && it.binding == press.binding);
    let list = list.filter(|_| press.ink(pages) == InsideInk::Black)?;
    let (trim, regular) = (spec.paper.0, list.largest_regular);
    let size =
        usize::from(regular.width.falls_short_of(trim.width) || regular.height.falls_short_of(trim.height));
    let thousandths = match pages <= list.max_pages_at_flat_price {
        true => list.flat[size],
        false => list.fixed + list.a_page[size] * pages as u64,
    };
    let printing = (thousandths + 5) / 10;
    let least_price = least_price(list, printing);
    let price = press.price.map(|price| price.cents);
    let royalty = |price: u64| {
        let share = list.shares[usize::from(price * 10 >= list.threshold)];
        ((price * share + 50) / 100).saturating_sub(printing)
    };
    let royalty = price.filter(|&price| price >= least_price).map(royalty);
    Some(Costs { currency: currency.code(), date: list.date, printing, least_price, price, royalty })
}

fn least_price(list: &PriceList, printing: u64) -> u64 {
    let [at_low_share, at_high_share] = list.shares.map(|share| (printing * 100).div_ceil(share));
    at_low_share.min(at_high_share.max(list.threshold / 10))
}
