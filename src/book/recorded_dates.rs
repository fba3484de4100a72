//! Decides what `--start-date` and `--end-date` mean for a record whose puzzles have dates already.

use std::ops::RangeInclusive;

use time::Date;

use crate::base::{Error, Fix, Monitor, Result, Setting};
use crate::settings::Layer;

/// Returns the days whose puzzles the flags pick from a record with these dates.
///
/// Dates within the record's own pick its puzzles for those days. Dates outside them pick nothing: they are new
/// dates for all its puzzles. Anything in between is refused, since it could print a puzzle a second time under
/// another day's date.
pub(super) fn days_picked(
    dates: &[Date],
    flags: &Layer,
    monitor: &dyn Monitor,
) -> Result<Option<RangeInclusive<Date>>> {
    let Some((&first, &last)) = dates.iter().min().zip(dates.iter().max()) else { return Ok(None) };
    if flags.start_date.is_none() && flags.end_date.is_none() {
        return Ok(None);
    }
    let start = flags.start_date.unwrap_or(first);
    let is_before = start < first && flags.end_date.is_none_or(|end| end < first);
    if is_before || start > last || flags.start_date == Some(first) && flags.has(Setting::Every) {
        monitor.warn(format!("the record's puzzles were for {first} to {last}, and get new dates"));
        return Ok(None);
    }
    let days = start..=flags.end_date.unwrap_or(last);
    let refusal = if flags.has(Setting::Every) {
        Error::request("--every is for new dates, and these dates pick puzzles from the record")
            .about(Setting::Every)
    } else if start < first {
        Error::request(format!("the record has no puzzles for the days from {start}"))
            .about(Setting::StartDate)
            .with_fix(Fix::set(Setting::StartDate, first))
    } else if *days.end() > last {
        Error::request(format!("the record has no puzzles for the days up to {}", days.end()))
            .about(Setting::EndDate)
            .with_fix(Fix::set(Setting::EndDate, last))
    } else if !dates.iter().any(|date| days.contains(date)) {
        Error::request(format!("the record has no puzzle from {start} to {}", days.end()))
            .about(Setting::EndDate)
    } else {
        return Ok(Some(days));
    };
    Err(refusal.with_detail(format!("its puzzles are for {first} to {last}")))
}
