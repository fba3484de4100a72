//! A day of the calendar, as people write it.

use std::ops::RangeInclusive;

use time::{Date, Month};

use crate::base::{Error, Result, quoted};

const YEARS: RangeInclusive<i32> = 1900..=2999;
const FIGURES_OF_A_YEAR: usize = 4;
const HOW_TO_WRITE: &str = "write the year, the month and the day, as in 2027-01-04";

/// The year must come first: 4/1/2027 is one day in London and another in New York.
pub(crate) fn parse_date(text: &str) -> Result<Date> {
    let refusal = || Error::request(format!("{} is not a date", quoted(text))).with_hint(HOW_TO_WRITE);
    let parts: Vec<&str> = text.trim().split(['-', '/', '.', '–']).collect();
    let [year, month, day] = parts[..] else { return Err(refusal()) };
    let (FIGURES_OF_A_YEAR, Ok(year), Ok(month), Ok(day)) =
        (year.len(), year.parse(), month.parse::<u8>(), day.parse())
    else {
        return Err(refusal());
    };
    if !YEARS.contains(&year) {
        return Err(refusal().with_detail(format!(
            "the year must be from {} to {}",
            YEARS.start(),
            YEARS.end()
        )));
    }
    let month =
        Month::try_from(month).map_err(|_| refusal().with_detail(format!("there is no month {month}")))?;
    Date::from_calendar_date(year, month, day).map_err(|_| {
        refusal()
            .with_detail(format!("{month} {year} has {} days", month.length(year)))
            .with_hint("name a day that the month has")
    })
}
