//! Lists the days on which a series has a puzzle.

use time::{Date, Duration, Weekday};

use crate::app::settings::{Every, Layer, MAX_DATES};
use crate::base::{Error, Fix, Result, Setting, message};

const DAYS_PER_WEEK: usize = 7;
const WEEKDAYS: usize = 5;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Calendar {
    start: Date,
    every: Every,
    /// The number of puzzle days up to the end date, if there is one.
    pub length: Option<usize>,
}

impl Calendar {
    /// Returns the calendar, if the settings give a start date. `top` is the template's top with the flags
    /// merged over it.
    pub fn of(top: &Layer, flags: &Layer) -> Result<Option<Self>> {
        let Some(start) = top.start_date else {
            // A template may set `every` without dates, in case a flag brings some.
            let needing =
                [(Setting::EndDate, top.end_date.is_some()), (Setting::Every, flags.every.is_some())];
            return match needing.into_iter().find(|&(_, is_set)| is_set) {
                Some((key, _)) => Err(Self::missing_start_error(key).within(top.place_of(key))),
                None => Ok(None),
            };
        };
        let mut calendar = Self::starting(start, top.every.unwrap_or(Every::Day));
        if let Some(end) = top.end_date {
            let length = calendar
                .days_until(end)
                .map_err(|error| error.about(Setting::EndDate).within(top.place_of(Setting::EndDate)))?;
            calendar.length = Some(length);
        }
        Ok(Some(calendar))
    }

    /// Returns the calendar that begins on this day and has no end.
    pub fn starting(start: Date, every: Every) -> Self {
        Self { start, every, length: None }
    }

    /// Returns the error for a key that needs dates and has none.
    pub fn missing_start_error(key: Setting) -> Error {
        Error::request(message!("series.needs-start", setting = key))
            .about(key)
            .with_hint(message!("series.give-start"))
    }

    pub fn is_daily(self) -> bool {
        self.every != Every::Week
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        let step = if self.every == Every::Week { Duration::WEEK } else { Duration::DAY };
        let is_off = move |date: &Date| {
            self.every == Every::Weekday && matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday)
        };
        std::iter::successors(Some(self.start), move |date| date.checked_add(step))
            .filter(move |date| !is_off(date))
    }

    /// Returns the first `count` puzzle days.
    pub(super) fn first_days(self, count: usize) -> Result<Vec<Date>> {
        if count > MAX_DATES {
            return Err(Error::request(message!("series.too-many-dates", count, max = MAX_DATES))
                .about(Setting::Count)
                .with_fix(Fix::set(Setting::Count, MAX_DATES))
                .with_hint(message!("series.split-dates")));
        }
        Ok(self.days().take(count).collect())
    }

    /// Counts the puzzle days in the year that begins on the start date.
    pub(super) fn days_in_a_year(self) -> usize {
        let anniversary = (self.start.year() + 1, u8::from(self.start.month()), self.start.day());
        self.days().take_while(|date| (date.year(), u8::from(date.month()), date.day()) < anniversary).count()
    }

    /// Returns each day's position in a cycle of this length. A cycle with a level for each day of the week
    /// starts on Monday.
    pub(super) fn cycle_positions(self, length: usize) -> impl Iterator<Item = usize> {
        let follows_the_week = match self.every {
            Every::Day => length == DAYS_PER_WEEK,
            Every::Weekday => length == DAYS_PER_WEEK || length == WEEKDAYS,
            Every::Week => false,
        };
        self.days().enumerate().map(move |(number, date)| match follows_the_week {
            true => date.weekday().number_days_from_monday().into(),
            false => number % length,
        })
    }

    fn days_until(self, end: Date) -> Result<usize> {
        let start = self.start;
        if end < start {
            return Err(Error::request(message!("series.end-before-start", start, end))
                .with_hint(message!("series.move-dates")));
        }
        match self.days().take_while(|&date| date <= end).count() {
            0 => Err(Error::request(message!("series.no-weekday", start, end))
                .with_fix(Fix::set(Setting::Every, Every::Day.name()))),
            days if days > MAX_DATES => {
                Err(Error::request(message!("series.range-too-long", start, end, days, max = MAX_DATES))
                    .with_first_of(
                        self.days().nth(MAX_DATES - 1).map(|last| Fix::set(Setting::EndDate, last)),
                    )
                    .with_hint(message!("series.split-dates")))
            }
            days => Ok(days),
        }
    }
}
