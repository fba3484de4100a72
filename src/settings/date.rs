//! A day of the calendar, as people write it.

use std::ops::RangeInclusive;

use time::{Date, Month};

use crate::base::{Error, Message, Result, message, quoted};

const YEARS: RangeInclusive<i32> = 1900..=2999;
const FIGURES_OF_A_YEAR: usize = 4;

/// The year must come first: 4/1/2027 is one day in London and another in New York.
pub(crate) fn parse_date(text: &str) -> Result<Date> {
    let refusal = || {
        Error::request(message!("value.not-a-date", text = quoted(text)))
            .with_hint(message!("value.write-date"))
    };
    let parts: Vec<&str> = text.trim().split(['-', '/', '.', '–']).collect();
    let [year, month, day] = parts[..] else { return Err(refusal()) };
    let (FIGURES_OF_A_YEAR, Ok(year), Ok(month), Ok(day)) =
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
