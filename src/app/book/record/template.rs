//! Turns a record back into a template, which asks for a book like the record's.
//!
//! A record has a section for each person and each month, and keeps names, dates and words with its puzzles. The
//! template has the sections that those were made from, and names lists that are written here.

use std::path::PathBuf;

use time::{Date, Duration, Weekday};

use super::document::{Document, Row};
use crate::app::settings::{CluePlan, Every, Layer, Scope, Template, parse_date};
use crate::base::{Result, Setting};
use crate::formats::puzzle_files::{cannot_write_record, write_puzzle_list};

const NAMES_FILE: &str = "names.csv";

/// A template, with the lists and the files of puzzles that it names.
pub(in crate::app::book) struct Recovered {
    pub template: Template,
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

/// One section of the template, with the record's puzzles for it.
struct Part<'a> {
    own: Layer,
    rows: Vec<&'a Row>,
}

/// One person's sections, or those of a book that names nobody.
struct Person<'a> {
    name: Option<&'a str>,
    parts: Vec<Part<'a>>,
}

impl Document {
    /// Returns a template whose sections come to this record's, apart from its empty ones. `count` and `pages` for
    /// the whole book are left out, since only flags can give them.
    pub(in crate::app::book) fn to_template(&self) -> Result<Recovered> {
        let mut top =
            self.outline.top.yielding_to(&self.outline.totals()).only(|key| key.scope() != Scope::Flag);
        let dates = self.dates()?;
        if let (Some(first), false) = (dates.first(), top.has(Setting::StartDate)) {
            top.set(Setting::StartDate, &first.to_string(), None)?;
            top.set(Setting::Every, self.every(&dates).name(), None)?;
        }
        let mut files = Vec::new();
        let people = self.people(top.by_month == Some(true) && !dates.is_empty());
        // People with the same settings are a group, and the first of them stands for it.
        let mut groups: Vec<&Person> = Vec::new();
        let mut names = csv::Writer::from_writer(Vec::new());
        names.write_record(["name", "group"]).map_err(cannot_write_record)?;
        for person in &people {
            let group =
                groups.iter().position(|other| other.has_the_sections_of(person)).unwrap_or(groups.len());
            if group == groups.len() {
                groups.push(person);
            }
            names
                .write_record([person.name.unwrap_or_default(), &person.group(group)])
                .map_err(cannot_write_record)?;
        }
        let has_names = people.iter().all(|person| person.name.is_some());
        let has_groups = has_names && (groups.len() > 1 || people[0].parts[0].own.has(Setting::Group));
        if has_names && !top.has(Setting::Names) {
            top = top.without(Setting::NameColumn).without(Setting::GroupAs);
            top.set(Setting::Names, NAMES_FILE, None)?;
            top.set(Setting::NameColumn, "name", None)?;
            top.set(Setting::GroupColumn, if has_groups { "group" } else { "none" }, None)?;
            files.push((NAMES_FILE.into(), names.into_inner().map_err(cannot_write_record)?));
        }
        let mut sections = Vec::new();
        let chosen = if has_names { groups } else { people.iter().collect() };
        for (group, person) in chosen.into_iter().enumerate() {
            for part in &person.parts {
                let mut own = part.to_section(sections.len() + 1, &top, has_names, &mut files)?;
                if has_groups {
                    own.set(Setting::Group, &person.group(group), None)?;
                }
                sections.push(own);
            }
        }
        Ok(Recovered { template: Template { top, sections }, files })
    }

    /// Returns the dates of the first person's puzzles, or of the whole book's if it names nobody.
    pub(in crate::app::book) fn dates(&self) -> Result<Vec<Date>> {
        let rows = self.rows.chunk_by(Row::has_the_owner_of).next().unwrap_or_default();
        rows.iter().filter_map(|row| row.note.date.as_deref()).map(parse_date).collect()
    }

    /// Returns which days have a puzzle. Records of versions 1 and 2 say so only by their dates.
    pub(in crate::app::book) fn every(&self, dates: &[Date]) -> Every {
        let gaps = || dates.windows(2).map(|pair| (pair[0].weekday(), pair[1] - pair[0]));
        match self.outline.top.every {
            Some(every) => every,
            None if gaps().any(|gap| gap == (Weekday::Friday, Duration::days(3))) => Every::Weekday,
            None if dates.len() > 1 && gaps().all(|(_, gap)| gap == Duration::WEEK) => Every::Week,
            None => Every::Day,
        }
    }

    fn people(&self, goes_by_month: bool) -> Vec<Person<'_>> {
        let mut people = Vec::new();
        for rows in self.rows.chunk_by(Row::has_the_owner_of) {
            let mut parts: Vec<Part> = Vec::new();
            for rows in rows.chunk_by(|a, b| a.section == b.section) {
                let own = &self.outline.sections[rows[0].section].own;
                match parts.last_mut() {
                    Some(last) if goes_by_month && are_alike(&last.own.without(Setting::Intro), own) => {
                        last.rows.extend(rows);
                        last.own = last.own.without(Setting::Count);
                    }
                    _ => parts.push(Part { own: own.clone(), rows: rows.iter().collect() }),
                }
            }
            people.push(Person { name: rows[0].note.name.as_deref(), parts });
        }
        people
    }
}

impl Row {
    pub fn has_the_owner_of(&self, next: &Self) -> bool {
        self.note.name == next.note.name && !next.note.namesake
    }
}

impl Person<'_> {
    fn has_the_sections_of(&self, other: &Self) -> bool {
        self.parts.len() == other.parts.len()
            && self.parts.iter().zip(&other.parts).all(|(a, b)| are_alike(&a.own, &b.own))
    }

    /// Returns the name of the person's group, or else its number.
    fn group(&self, index: usize) -> String {
        self.parts[0].own.text(Setting::Group).map_or((index + 1).to_string(), String::from)
    }
}

impl Part<'_> {
    /// Returns the section's keys, and adds the files that they name.
    fn to_section(
        &self,
        number: usize,
        top: &Layer,
        is_for_people: bool,
        files: &mut Vec<(PathBuf, Vec<u8>)>,
    ) -> Result<Layer> {
        let mut own = self.own.clone();
        let mut add_file = |own: &mut Layer, setting, name: String, bytes| {
            own.set(setting, &name, None).map(|()| files.push((name.into(), bytes)))
        };
        let words = Vec::from_iter(self.rows.iter().filter_map(|row| row.note.word.as_deref()));
        let names_symbols =
            [Setting::Words, Setting::Symbols, Setting::Pictures].map(|key| own.has(key) || top.has(key));
        if !words.is_empty() && names_symbols == [false; 3] {
            add_file(&mut own, Setting::Words, format!("words-{number}.txt"), words.join("\n").into_bytes())?;
        }
        if self.rows.iter().all(|row| row.note.own) && !is_for_people {
            let puzzles = write_puzzle_list(self.rows.iter().map(|row| row.recorded()))?;
            add_file(&mut own, Setting::From, format!("puzzles-{number}.json"), puzzles)?;
            own = own.only(|key| !key.chooses_puzzles());
        }
        if own.has(Setting::Pages) || own.clues.as_ref().and_then(CluePlan::pages).is_some() {
            return Ok(own.without(Setting::Count));
        }
        if !own.has(Setting::Count) {
            own.set(Setting::Count, &self.rows.len().to_string(), None)?;
        }
        Ok(own)
    }
}

/// Returns whether two sections have the same settings, apart from their counts.
fn are_alike(one: &Layer, other: &Layer) -> bool {
    let [one, other] = [one, other].map(|layer| layer.without(Setting::Count));
    one.pairs().len() == other.pairs().len() && one.pairs().iter().all(|pair| other.pairs().contains(pair))
}
