//! Dates for puzzles that exist already: a record's own, or those that the settings give.

use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::formats::{Collection, Note};
use crate::input::Input;
use crate::settings::{Layer, parse_date};
use crate::spec::{Calendar, SectionList, Tag, check_count};

pub(super) struct ImportedSeries<'a> {
    flags: &'a Layer,
    input: &'a Input,
    /// A record's, one for each grid found.
    notes: &'a [Note],
    calendar: Option<Calendar>,
}

impl<'a> ImportedSeries<'a> {
    /// `top` is the flags over the template's top. Only a flag changes the dates of a record.
    pub fn new(flags: &'a Layer, top: &Layer, input: &'a Input, collection: &'a Collection) -> Result<Self> {
        let notes = collection.record.as_ref().map_or(&[][..], |record| &record.notes);
        let keeps_dates = notes.iter().any(|note| note.date.is_some()) && !flags.has("start-date");
        let calendar = Calendar::of(if keeps_dates { flags } else { top }, flags)?;
        Ok(Self { flags, input, notes, calendar })
    }

    /// The flags, with a count of the puzzles to take from so many.
    pub fn counted_flags(&self, found: usize) -> Result<Layer> {
        let mut flags = self.flags.clone();
        if let Some(days) = self.calendar.and_then(|calendar| calendar.length) {
            check_count(&flags, days)?;
            if days > found {
                return Err(Error::request(format!(
                    "the dates call for {days} puzzles, and {} has {found}",
                    self.input.name
                ))
                .about("end-date")
                .with_fix(Fix::unset("end-date")));
            }
            flags.set("count", &days.to_string(), None)?;
        }
        Ok(flags)
    }

    /// `places` has each puzzle's section, and its place among the grids found. Gives each one's new section.
    pub fn arrange(&self, list: &mut SectionList, places: &[(usize, usize)]) -> Result<Vec<usize>> {
        list.calendar = self.calendar;
        let notes = places.iter().filter_map(|&(_, found)| self.notes.get(found));
        list.recorded_tags =
            notes.map(tag_of).collect::<Result<_>>().map_err(|error| error.at(&self.input.name))?;
        let mut counts: Vec<usize> = places.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
        if list.goes_by_month(self.flags)? {
            counts = list.divide_by_month(&counts)?;
        }
        Ok(counts
            .into_iter()
            .enumerate()
            .flat_map(|(section, count)| std::iter::repeat_n(section, count))
            .collect())
    }
}

fn tag_of(note: &Note) -> Result<Tag> {
    Ok(Tag { date: note.date.as_deref().map(parse_date).transpose()? })
}
