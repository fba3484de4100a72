//! Plans sections whose puzzles have dates, or take their levels from a cycle.

use time::{Date, Duration};

use super::calendar::Calendar;
use super::section_list::{Amount, Quota};
use super::{Purpose, PuzzleRun, SectionList, SectionRequest};
use crate::app::settings::{Every, Layer, MAX_SECTIONS, Template};
use crate::base::{Error, Fix, Result, Setting, message};
use crate::typeset::spec::Tag;

impl SectionList {
    /// Like [`Self::new`], but with a puzzle for each date if the settings give dates.
    pub(super) fn dated(flags: &Layer, template: &Template, top: &Layer, purpose: Purpose) -> Result<Self> {
        let Some(calendar) = Calendar::of(top, flags)? else {
            return Self::new(flags, template, purpose);
        };
        let has_amount = template
            .sections
            .iter()
            .chain([&flags.over(&template.top)])
            .any(|it| it.has(Setting::Count) || it.has(Setting::Pages));
        let a_year = (top.by_month == Some(true) && !has_amount).then(|| calendar.days_in_a_year());
        let mut counted = flags.clone();
        if let Some(days) = calendar.length.or(a_year) {
            check_count(flags, days)?;
            counted.set(Setting::Count, &days.to_string(), None)?;
        }
        Ok(Self { calendar: Some(calendar), ..Self::new(&counted, template, purpose)? })
    }

    /// Makes the captions of daily puzzles name the day.
    pub fn name_the_days(&mut self) -> Result<()> {
        let is_daily = self.calendar.is_some_and(Calendar::is_daily);
        self.sections.iter_mut().filter(|_| is_daily).try_for_each(SectionRequest::name_the_day)
    }

    pub fn is_dated(&self) -> bool {
        self.calendar.is_some() || self.recorded_tags.iter().any(|tag| tag.date.is_some())
    }

    /// Returns whether a week has several puzzles.
    pub fn is_daily(&self) -> bool {
        let are_days_apart = |pair: &[Tag]| {
            pair[0]
                .date
                .zip(pair[1].date)
                .is_some_and(|(one, next)| one < next && next - one < Duration::WEEK)
        };
        match (self.calendar, self.top.every) {
            (Some(calendar), _) => calendar.is_daily(),
            (None, Some(every)) if self.is_dated() => every != Every::Week,
            _ => self.recorded_tags.windows(2).any(are_days_apart),
        }
    }

    /// Splits the runs of each section that has a cycle into single puzzles, and gives each its level.
    pub(super) fn apply_cycles(&self, runs: Vec<PuzzleRun>) -> Result<Vec<PuzzleRun>> {
        let mut cycled = Vec::with_capacity(runs.len());
        let mut first = 0;
        for runs in runs.chunk_by(|a, b| a.section == b.section) {
            let count: usize = runs.iter().map(|run| run.count).sum();
            match &self.sections[runs[0].section].layer.cycle {
                Some(levels) => {
                    let cycle_positions: Vec<usize> = match self.calendar {
                        Some(calendar) => {
                            calendar.cycle_positions(levels.len()).skip(first).take(count).collect()
                        }
                        None => (0..levels.len()).cycle().take(count).collect(),
                    };
                    let single_puzzles = runs
                        .iter()
                        .flat_map(|run| std::iter::repeat_n(PuzzleRun { count: 1, ..*run }, run.count));
                    for (mut run, position) in single_puzzles.zip(cycle_positions) {
                        run.recipe.target.level = Some(levels[position]);
                        run.recipe.check().map_err(|error| self.locate(run.section, error))?;
                        cycled.push(run);
                    }
                }
                None => cycled.extend(runs),
            }
            first += count;
        }
        Ok(cycled)
    }

    /// Returns whether the book has a section for each month, or an error if that is asked for and impossible.
    pub fn goes_by_month(&self, flags: &Layer) -> Result<bool> {
        if flags.by_month == Some(true) && !self.is_dated() {
            return Err(Calendar::missing_start_error(Setting::ByMonth));
        }
        let by_month = self.top.by_month == Some(true) && self.is_dated() && self.purpose == Purpose::Book;
        if by_month && self.has_owners() {
            return Err(Error::request(message!("series.name-or-month"))
                .about(Setting::ByMonth)
                .with_fix(Fix::set(Setting::ByMonth, false)));
        }
        Ok(by_month)
    }

    /// Counts each section's puzzles before there is a layout, as the division by month requires.
    pub(super) fn counts_without_pages(&self) -> Result<Vec<usize>> {
        if self.quotas.iter().any(|quota| quota.amount.pages.is_some()) {
            return Err(Error::request(message!("series.pages-by-month"))
                .about(Setting::Pages)
                .with_fix(Fix::unset(Setting::Pages))
                .with_fix(Fix::set(Setting::ByMonth, false))
                .with_hint(message!("series.use-count-or-end")));
        }
        self.counts(&vec![1; self.sections.len()])
    }

    /// Divides each section where a month begins, and returns the number of puzzles in each new section.
    pub fn divide_by_month(&mut self, counts: &[usize]) -> Result<Vec<usize>> {
        let months: Vec<Option<Date>> =
            self.tags(counts)?.iter().map(|tag| tag.date?.replace_day(1).ok()).collect();
        let mut rest = &months[..];
        let (mut sources, mut new_counts) = (Vec::new(), Vec::new());
        for (source, mut section) in std::mem::take(&mut self.sections).into_iter().enumerate() {
            for days in rest.split_off(..counts[source]).unwrap_or_default().chunk_by(|a, b| a == b) {
                self.sections.push(SectionRequest { month: days[0], ..section.clone() });
                section.layer = section.layer.without(Setting::Intro);
                sources.push(source);
                new_counts.push(days.len());
            }
        }
        if self.sections.len() > MAX_SECTIONS {
            return Err(Error::request(message!("series.too-many-months", max = MAX_SECTIONS))
                .about(Setting::ByMonth)
                .with_fix(Fix::set(Setting::ByMonth, false)));
        }
        for shared in &mut self.clue_plans {
            shared.sections =
                (0..sources.len()).filter(|&new| shared.sections.contains(&sources[new])).collect();
        }
        let quota = |(section, &count)| Quota { sections: vec![section], amount: Amount::puzzles(count) };
        self.quotas = new_counts.iter().enumerate().map(quota).collect();
        self.has_default_levels = false;
        Ok(new_counts)
    }
}

/// Refuses a `count` that differs from the number of dates.
pub(crate) fn check_count(flags: &Layer, days: usize) -> Result<()> {
    match flags.count {
        Some(count) if count != days => Err(Error::request(message!("series.count-differs", days, count))
            .about(Setting::Count)
            .with_fix(Fix::unset(Setting::Count))
            .with_fix(Fix::unset(Setting::EndDate))),
        _ => Ok(()),
    }
}
