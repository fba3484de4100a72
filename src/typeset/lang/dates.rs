//! Writes dates out in a book's language.

use time::Date;

use super::{Lang, Phrases};

impl Lang {
    /// Returns this language with dates in the order of the United States: "January 4, 2027".
    pub fn with_month_first(&self) -> Self {
        let phrases = [
            ("date.in-full", "{month} {day}, {year}"),
            ("date.in-its-year", "{month} {day}"),
            ("date.with-weekday", "{weekday}, {date}"),
        ];
        self.with(Phrases::from_iter(phrases.map(|(key, phrase)| (key.into(), phrase.into()))))
    }

    pub fn weekday(&self, date: Date) -> &str {
        self.word(&format!("weekday.{}", date.weekday().number_from_monday()))
    }

    /// Returns a date such as "4 January 2027".
    pub fn date(&self, date: Date) -> String {
        self.format_date("date.in-full", date)
    }

    /// Returns a month such as "January 2027".
    pub fn month(&self, date: Date) -> String {
        self.format_date("date.month", date)
    }

    /// Returns a day such as "Monday 4 January", followed by the year if `has_year` is set.
    pub fn day(&self, date: Date, has_year: bool) -> String {
        let words = self.format_date(if has_year { "date.in-full" } else { "date.in-its-year" }, date);
        self.say("date.with-weekday", &[("weekday", &self.weekday(date)), ("date", &words)])
    }

    fn format_date(&self, key: &str, date: Date) -> String {
        let day = if date.day() == 1 { self.word("date.first").into() } else { date.day().to_string() };
        let month = self.word(&format!("month.{}", u8::from(date.month())));
        self.say(key, &[("day", &day), ("month", &month), ("year", &date.year())])
    }
}
