//! What a copy costs to print, and what it earns.

use crate::settings::{Currency, InsideInk, PriceList};
use crate::spec::BookSpec;

/// A shop's figures for one copy, in hundredths of the currency and before any tax.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costs {
    /// That of `price`, or else `USD`.
    pub currency: &'static str,
    /// When these were the shop's prices, as year and month.
    pub date: &'static str,
    /// What printing costs.
    pub printing: u64,
    /// The least list price that pays for it.
    pub least_price: u64,
    /// The setting `price`.
    pub price: Option<u64>,
    /// What that price earns, unless it is under the least.
    pub royalty: Option<u64>,
}

/// `None` if the prices for such a book are not on record.
pub(super) fn costs(spec: &BookSpec, pages: usize) -> Option<Costs> {
    let press = &spec.press;
    let currency = press.price.map_or(Currency::Usd, |price| price.currency);
    let list = press.shop?.prices.iter().find(|it| it.currency == currency && it.binding == press.binding);
    let list = list.filter(|_| press.ink(pages) == InsideInk::Black)?;
    let (trim, regular) = (spec.paper.0, list.largest_regular);
    let size =
        usize::from(regular.width.falls_short_of(trim.width) || regular.height.falls_short_of(trim.height));
    let thousandths = match pages <= list.most_pages_at_flat_price {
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
