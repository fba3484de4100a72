//! A price, as people write it.

use crate::base::{Error, Result, message, quoted};
use crate::spec::{Currency, Price};

/// In whole units. Whoever writes more has misplaced a mark.
const HIGHEST: u64 = 9999;

impl Price {
    /// Such as `9.99usd`, `£7.99` or `9,99 €`.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let plain = text.to_uppercase();
        let amount = plain.trim_matches(|c: char| !c.is_ascii_digit());
        let unit = plain.replacen(amount, "", 1).replace(char::is_whitespace, "");
        let currency = Currency::ALL.into_iter().find(|it| unit == it.code() || unit == it.sign());
        let (whole, fraction) = amount.split_once(['.', ',']).unwrap_or((amount, ""));
        let whole = whole.parse::<u64>().ok().filter(|&whole| whole <= HIGHEST);
        let fraction = format!("{fraction:0<2}").parse::<u64>().ok().filter(|_| fraction.len() <= 2);
        match (whole, fraction, currency) {
            (Some(whole), Some(cents), Some(currency)) => Ok(Self { cents: whole * 100 + cents, currency }),
            _ => Err(Error::request(message!("value.not-a-price", text = quoted(text)))
                .with_hint(message!("value.write-price"))),
        }
    }
}
