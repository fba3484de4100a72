//! Parses the quantities that have a notation of their own: paper sizes, prices, dates and ranges of ratings.

use std::ops::RangeInclusive;

use time::{Date, Month};

use super::values;
use crate::base::{Error, Message, Result, message, quoted};
use crate::puzzle::grade::{Rating, RatingRange};
use crate::render::canvas::{Extent, Length, mm};
use crate::typeset::spec::{Currency, NAMED_PAPERS, Paper, Price};

const MAX_PAPER_SIDE: Length = mm(1200.0);

impl Paper {
    pub fn parse(text: &str) -> Result<Self> {
        let plain = text.trim().to_lowercase();
        let Some(sides) =
            plain.split_once(['x', '×']).filter(|_| plain.starts_with(|c: char| c.is_ascii_digit()))
        else {
            let named = values::one_of(text, &NAMED_PAPERS, |(name, ..)| name);
            return named
                .map(|(.., extent)| Self(extent))
                .map_err(|it| it.with_detail(message!("value.own-paper")));
        };
        let (Some((width, own_unit)), Some((height, Some(unit)))) =
            (values::measure(sides.0), values::measure(sides.1))
        else {
            return Err(Error::request(message!("value.not-a-paper", text = quoted(text)))
                .with_hint(message!("value.write-paper")));
        };
        let extent = Extent::new(own_unit.unwrap_or(unit) * width, unit * height);
        if [extent.width, extent.height]
            .iter()
            .any(|side| side.falls_short_of(Self::MIN_SIDE) || MAX_PAPER_SIDE.falls_short_of(*side))
        {
            return Err(Error::request(message!("value.paper-out-of-range", text = quoted(text)))
                .with_hint(message!("value.paper-range")));
        }
        Ok(Self(extent))
    }
}

/// The highest price, in whole units of the currency. A higher one has a misplaced decimal mark.
const MAX_PRICE: u64 = 9999;

impl Price {
    /// Parses a price such as `9.99usd`, `£7.99` or `9,99 €`.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let plain = text.to_uppercase();
        let amount = plain.trim_matches(|c: char| !c.is_ascii_digit());
        let unit = plain.replacen(amount, "", 1).replace(char::is_whitespace, "");
        let currency = Currency::ALL.into_iter().find(|it| unit == it.code() || unit == it.sign());
        let (whole, fraction) = amount.split_once(['.', ',']).unwrap_or((amount, ""));
        let whole = whole.parse::<u64>().ok().filter(|&whole| whole <= MAX_PRICE);
        let fraction = format!("{fraction:0<2}").parse::<u64>().ok().filter(|_| fraction.len() <= 2);
        match (whole, fraction, currency) {
            (Some(whole), Some(cents), Some(currency)) => Ok(Self { cents: whole * 100 + cents, currency }),
            _ => Err(Error::request(message!("value.not-a-price", text = quoted(text)))
                .with_hint(message!("value.write-price"))),
        }
    }
}

const YEARS: RangeInclusive<i32> = 1900..=2999;
const YEAR_DIGITS: usize = 4;

/// Parses a date. The year must come first, because 4/1/2027 is one day in London and another in New York.
pub(crate) fn parse_date(text: &str) -> Result<Date> {
    let refusal = || {
        Error::request(message!("value.not-a-date", text = quoted(text)))
            .with_hint(message!("value.write-date"))
    };
    let parts: Vec<&str> = text.trim().split(['-', '/', '.', '–']).collect();
    let [year, month, day] = parts[..] else { return Err(refusal()) };
    let (YEAR_DIGITS, Ok(year), Ok(month), Ok(day)) =
        (year.len(), year.parse(), month.parse::<u8>(), day.parse())
    else {
        return Err(refusal());
    };
    if !YEARS.contains(&year) {
        return Err(refusal().with_detail(message!(
            "value.year-range",
            min = YEARS.start(),
            max = YEARS.end()
        )));
    }
    let month =
        Month::try_from(month).map_err(|_| refusal().with_detail(message!("value.no-such-month", month)))?;
    Date::from_calendar_date(year, month, day).map_err(|_| {
        refusal()
            .with_detail(message!(
                "value.days-in-month",
                month = month_name(month),
                year,
                days = month.length(year)
            ))
            .with_hint(message!("value.name-a-day"))
    })
}

fn month_name(month: Month) -> Message {
    match month {
        Month::January => message!("month-name.january"),
        Month::February => message!("month-name.february"),
        Month::March => message!("month-name.march"),
        Month::April => message!("month-name.april"),
        Month::May => message!("month-name.may"),
        Month::June => message!("month-name.june"),
        Month::July => message!("month-name.july"),
        Month::August => message!("month-name.august"),
        Month::September => message!("month-name.september"),
        Month::October => message!("month-name.october"),
        Month::November => message!("month-name.november"),
        Month::December => message!("month-name.december"),
    }
}

/// No sudoku is known to be rated higher.
const MAX_RATING: Rating = Rating(119);

/// Parses a range such as `8.0..8.5`, `8,0-8,5`, `8.3`, `9..` or `..2.3`.
pub(super) fn parse_rating_range(text: &str) -> Result<RatingRange> {
    let ends = ["..", "-", "–"].into_iter().find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
    let end = |text: &str, open| if text.trim().is_empty() { Some(open) } else { rating(text.trim()) };
    let has_a_figure = text.contains(|c: char| c.is_ascii_digit()) && !text.trim_start().starts_with('-');
    match (end(ends.0, Rating::ZERO), end(ends.1, Rating::MAX)) {
        (Some(one), Some(other)) if has_a_figure => {
            Ok(RatingRange { least: one.min(other), most: one.max(other) })
        }
        _ => Err(Error::request(message!("value.not-a-rating-range", text = quoted(text)))
            .with_detail(message!("value.rating-form", max = MAX_RATING.to_string()))
            .with_hint(message!("value.write-rating-range"))),
    }
}

fn rating(text: &str) -> Option<Rating> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let tenths = format!("{:0<1}", decimals.trim_end_matches('0'));
    let figures = Some(format!("{whole}{tenths}")).filter(|_| !whole.is_empty() && tenths.len() == 1)?;
    figures.parse().ok().map(Rating).filter(|&rating| rating <= MAX_RATING)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_write_them() {
        let texts = ["8.0..8.5", "8,5 - 8,0", "8.30", "9..", "..2.3", "4"];
        let read = texts.map(|text| parse_rating_range(text).unwrap().to_string());
        assert_eq!(read, ["8.0..8.5", "8.0..8.5", "8.3", "9.0..", "0.0..2.3", "4.0"]);
        for text in ["", "..", "hard", "8.25", "12", "-3", "1..2..3", "8...9", "99999999999"] {
            assert!(parse_rating_range(text).is_err(), "{text}");
        }
    }
}
