//! A day, as year, month and day.

use time::{Date, Month};

use crate::error::{Error, Result, quoted};

pub(super) fn date(text: &str) -> Result<Date> {
    let parts: Vec<&str> = text.trim().split('-').collect();
    let date = || {
        let [year, month, day] = parts[..] else { return None };
        Date::from_calendar_date(
            year.parse().ok()?,
            Month::try_from(month.parse::<u8>().ok()?).ok()?,
            day.parse().ok()?,
        )
        .ok()
    };
    date().ok_or_else(|| {
        Error::request(format!("{} is not a date", quoted(text))).with_hint("write it as 2027-01-04")
    })
}
