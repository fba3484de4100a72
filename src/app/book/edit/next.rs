//! Moves a record on to the following volume, week or year.

use time::{Date, Duration, Weekday};

use crate::app::book::record::Document;
use crate::app::resolve::Calendar;
use crate::app::settings::Every;
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, message, quoted};
use crate::formats::puzzle_files::{EarlierPuzzle, History};

/// The keys that belong to one volume alone.
const CLEARED: [Setting; 5] =
    [Setting::Isbn, Setting::CopyrightYear, Setting::FileDate, Setting::Cover, Setting::Preview];
const MIN_DAYS_IN_A_MONTH: Duration = Duration::days(25);
const MONTHS_IN_A_YEAR: i32 = 12;
const ROMAN_NUMERALS: [(usize, &str); 7] =
    [(50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")];
const MAX_ROMAN: usize = 88;

impl Document {
    /// Lists the puzzles as those of an earlier volume, so that none is kept, and moves the volume and the dates on.
    /// `is_given` says whether the user sets or removes a key anyway.
    pub(super) fn move_on(
        &mut self,
        is_given: &dyn Fn(Setting) -> bool,
        shows_a_volume: bool,
        today: Date,
        monitor: &dyn Monitor,
    ) -> Result<()> {
        let own = self.rows.iter().filter(|row| row.note.own).count();
        if own > 0 {
            monitor.warn(message!("edit.own-not-carried", count = own));
        }
        let dates = self.dates()?;
        let every = self.every(&dates);
        let outline = &mut self.outline;
        for row in &mut self.rows {
            outline.earlier.push(EarlierPuzzle::new(&row.puzzle.rules, &row.puzzle.givens)?);
            row.note.own = false;
        }
        outline.mark_as_changed();
        outline.history = History { has_cover: outline.history.has_cover, ..History::default() };
        let top = &mut outline.top;
        *top = top.only(|key| !CLEARED.contains(&key.setting()) || is_given(key.setting()));
        if top.printer.is_some_and(|printer| printer.is_shop()) && !is_given(Setting::CopyrightYear) {
            top.set(Setting::CopyrightYear, &today.year().to_string(), None)?;
        }
        let volume = match top.volume.as_deref() {
            _ if is_given(Setting::Volume) => None,
            Some(volume) if !volume.is_empty() => Some(next_volume(volume)?),
            None if dates.is_empty() && shows_a_volume => Some("2".into()),
            _ => None,
        };
        volume.map_or(Ok(()), |volume| top.set(Setting::Volume, &volume, None))?;
        if let Some((start, end)) = next_dates(&dates, every) {
            top.set(Setting::StartDate, &start.to_string(), None)?;
            top.set(Setting::Every, every.name(), None)?;
            if let Some(end) = end.filter(|_| !is_given(Setting::StartDate)) {
                top.set(Setting::EndDate, &end.to_string(), None)?;
            }
        }
        for key in [Setting::Title, Setting::Subtitle].into_iter().filter(|key| !is_given(*key)) {
            if let Some(text) = top.text(key).filter(|text| text.contains(|c: char| c.is_ascii_digit())) {
                monitor
                    .warn(Diagnostic::new(message!("edit.number-in-title", text = quoted(text))).about(key));
            }
        }
        Ok(())
    }

    /// Says which days the puzzles are for, if they have dates.
    pub fn describe_dates(&self) -> Result<Option<String>> {
        let dates = self.dates()?;
        Ok(dates.first().zip(dates.last()).map(|(first, last)| format!("from {first} to {last}")))
    }

    /// Says in a line which volume or which days the record is for.
    pub fn describe_next(&self) -> Result<String> {
        let mut parts =
            Vec::from_iter(self.outline.top.volume.iter().map(|volume| format!("volume {volume}")));
        parts.extend(self.describe_dates()?);
        parts.push(format!("without the {} earlier puzzles", self.outline.earlier.len()));
        Ok(format!("Next: {}", parts.join(", ")))
    }
}

/// Adds one to the last number in a volume's name, or to a Roman numeral at its end.
fn next_volume(volume: &str) -> Result<String> {
    let end = volume.rfind(|c: char| c.is_ascii_digit()).map_or(0, |last| last + 1);
    let before = volume[..end].trim_end_matches(|c: char| c.is_ascii_digit());
    let figures = &volume[before.len()..end];
    if let Some(number) = figures.parse::<u64>().ok().and_then(|number| number.checked_add(1)) {
        return Ok(format!("{before}{number:0width$}{}", &volume[end..], width = figures.len()));
    }
    let last_word = volume.rsplit(' ').next().unwrap_or(volume);
    match (1..=MAX_ROMAN).find(|&number| roman(number) == last_word) {
        Some(number) => Ok(format!("{}{}", &volume[..volume.len() - last_word.len()], roman(number + 1))),
        None => Err(Error::request(message!("edit.volume-is-no-number", volume = quoted(volume)))
            .with_hint(message!("edit.set-volume"))),
    }
}

fn roman(mut number: usize) -> String {
    let mut text = String::new();
    for (value, numeral) in ROMAN_NUMERALS {
        text += &numeral.repeat(number / value);
        number %= value;
    }
    text
}

/// Returns the first day of the following run, and its last if that decides the number of puzzles.
///
/// Whole months are followed by as many months, and the first days of a week by those of the next. Any other run
/// goes on where it ended.
fn next_dates(dates: &[Date], every: Every) -> Option<(Date, Option<Date>)> {
    let (&first, &last) = dates.first().zip(dates.last())?;
    let following = Calendar::starting(last, every).days().nth(1)?;
    let month_of = |date: Date| date.year() * MONTHS_IN_A_YEAR + i32::from(u8::from(date.month())) - 1;
    let opens_its_month = match every {
        Every::Week => first.day() <= 7,
        _ => Calendar::starting(first.replace_day(1).ok()?, every).days().next() == Some(first),
    };
    if opens_its_month && month_of(following) > month_of(last) && last - first >= MIN_DAYS_IN_A_MONTH {
        let after = 2 * month_of(following) - month_of(first);
        let month = u8::try_from(after.rem_euclid(MONTHS_IN_A_YEAR) + 1).ok()?.try_into().ok()?;
        let end = Date::from_calendar_date(after.div_euclid(MONTHS_IN_A_YEAR), month, 1).ok()?.previous_day();
        return Some((following, end));
    }
    let is_part_of_a_week =
        first.weekday() == Weekday::Monday && dates.len() > 1 && last - first < Duration::WEEK;
    Some((if is_part_of_a_week { first.checked_add(Duration::WEEK)? } else { following }, None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::parse_date;

    #[test]
    fn a_volume_moves_on_as_it_is_written() {
        let next =
            ["1", "09", "Vol. 99", "No. 3 (winter)", "IV", "Book XXXIX"].map(|it| next_volume(it).unwrap());
        assert_eq!(next, ["2", "10", "Vol. 100", "No. 4 (winter)", "V", "Book XL"]);
        assert!(next_volume("Winter").is_err());
    }

    #[test]
    fn dates_move_on_by_what_they_cover() {
        for (start, count, every, expected) in [
            ("2027-01-01", 365, Every::Day, "2028-01-01 2028-12-31"),
            ("2027-01-01", 31, Every::Day, "2027-02-01 2027-02-28"),
            ("2027-01-04", 7, Every::Day, "2027-01-11"),
            ("2027-01-04", 5, Every::Day, "2027-01-11"),
            ("2027-01-04", 5, Every::Weekday, "2027-01-11"),
            ("2027-01-06", 10, Every::Day, "2027-01-16"),
            ("2027-01-04", 1, Every::Week, "2027-01-11"),
            ("2027-01-04", 52, Every::Week, "2028-01-03 2028-12-31"),
        ] {
            let dates =
                Vec::from_iter(Calendar::starting(parse_date(start).unwrap(), every).days().take(count));
            let (start, end) = next_dates(&dates, every).unwrap();
            assert_eq!(
                Vec::from_iter([Some(start), end].iter().flatten().map(Date::to_string)).join(" "),
                expected
            );
        }
    }
}
