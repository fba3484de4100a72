//! Decides what `--start-date` and `--end-date` mean for a record whose puzzles have dates already.

use std::ops::RangeInclusive;

use time::Date;

use crate::app::settings::Layer;
use crate::base::{Diagnostic, Error, Fix, Monitor, Result, Setting, message};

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
        monitor
            .warn(Diagnostic::new(message!("own-puzzles.new-dates", first, last)).about(Setting::StartDate));
        return Ok(None);
    }
    let days = start..=flags.end_date.unwrap_or(last);
    let refusal = if flags.has(Setting::Every) {
        Error::request(message!("own-puzzles.every-needs-new-dates")).about(Setting::Every)
    } else if start < first {
        Error::request(message!("own-puzzles.starts-too-early", start))
            .about(Setting::StartDate)
            .with_fix(Fix::set(Setting::StartDate, first))
    } else if *days.end() > last {
        Error::request(message!("own-puzzles.ends-too-late", end = days.end()))
            .about(Setting::EndDate)
            .with_fix(Fix::set(Setting::EndDate, last))
    } else if !dates.iter().any(|date| days.contains(date)) {
        Error::request(message!("own-puzzles.none-in-range", start, end = days.end())).about(Setting::EndDate)
    } else {
        return Ok(Some(days));
    };
    Err(refusal.with_detail(message!("own-puzzles.recorded-dates", first, last)))
}
