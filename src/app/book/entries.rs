//! Turns a job's puzzles into the entries of a book, each with its grade, its hint and its date.

use std::collections::HashMap;
use std::ops::Range;

use rayon::prelude::*;

use super::job::{Job, RunContext, requests};
use crate::app::resolve::PuzzleRun;
use crate::app::settings::Order;
use crate::base::{Diagnostic, OnlyStops, Result, Setting, check_cancelled, message};
use crate::puzzle::generate::{Day, Graded};
use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::layout::Entry;
use crate::typeset::spec::{BookSpec, Tag, week_of};
use crate::typeset::teach::{self, Hint};

pub(super) struct EntryBuilder<'a> {
    pub job: &'a Job,
    pub spec: &'a BookSpec,
    pub runs: &'a [PuzzleRun],
}

impl EntryBuilder<'_> {
    /// Finds the puzzles, and adds their grades, tags and hints. A puzzle in `known_grades` is not graded
    /// again.
    pub fn entries(
        &self,
        known_grades: &HashMap<&Puzzle, Grade>,
        mut context: RunContext,
    ) -> Result<Vec<Entry>> {
        let Self { job, spec, runs } = *self;
        let tags = job.list.tags(&job.counts(runs))?;
        // A hint needs its puzzle's word, and a dated puzzle may still be swapped for another. Otherwise hints
        // are made along with the puzzles.
        let are_hints_early = tags.iter().all(|tag| tag.date.is_none() && tag.word.is_none());
        let entry = |section: usize, puzzle: Puzzle, grade: Option<Grade>| {
            let grade =
                grade.or_else(|| known_grades.get(&puzzle).copied()).unwrap_or_else(|| puzzle.grade());
            let entry = Entry {
                section,
                grade,
                hint: None,
                address: None,
                puzzle,
                tag: Tag::default(),
                title: None,
                setter: None,
            };
            Entry { hint: if are_hints_early { self.hint_for(&entry) } else { None }, ..entry }
        };
        let mut entries = Vec::new();
        job.run_climbing(
            runs,
            RunContext { memory: context.memory.as_deref_mut(), ..context },
            entry,
            |block| {
                entries.extend(block);
                Ok(())
            },
        )?;
        for (entry, tag) in entries.iter_mut().zip(tags) {
            entry.tag = tag;
        }
        let monitor = context.monitor;
        if spec.is_dated && !runs.is_empty() {
            self.order_weeks(&mut entries, context)?;
        }
        if !are_hints_early {
            let add_hint =
                |entry: &mut Entry| check_cancelled(monitor).map(|()| entry.hint = self.hint_for(entry));
            job.workers.install(|| entries.par_iter_mut().try_for_each(add_hint))?;
        }
        Ok(entries)
    }

    /// Sorts the easiest puzzles first, but only within a run, since each clue count has its own pages. Puzzles
    /// with dates or words keep their order.
    pub fn sort(&self, entries: &mut [Entry]) {
        let Self { job, spec, runs } = *self;
        let mut first = 0;
        for run in runs {
            if run.count > 1
                && job.list.sections[run.section].order == Order::Climb
                && !job.climbs(run)
                && !spec.is_dated
                && entries[first].tag.word.is_none()
            {
                entries[first..first + run.count]
                    .sort_by_key(|entry| (entry.grade.level(), entry.grade.effort));
            }
            first += run.count;
        }
    }

    /// Gives each entry the address for its QR code, if its section has codes. The order must be final by now,
    /// since an address may hold the puzzle's number.
    pub fn add_addresses(&self, entries: &mut [Entry]) -> Result<()> {
        for (index, entry) in entries.iter_mut().enumerate() {
            if self.spec.sections[entry.section].qr_codes.is_some() {
                let target = &self.job.list.sections[entry.section].code;
                entry.address =
                    target.address(&entry.puzzle, self.spec.puzzle_number(index), &self.spec.lang)?;
            }
        }
        Ok(())
    }

    fn hint_for(&self, entry: &Entry) -> Option<Hint> {
        let section = &self.spec.sections[entry.section];
        section
            .hints
            .then(|| teach::hint(&entry.puzzle, &entry.grade, entry.symbols(self.spec), &self.spec.lang))?
    }

    /// Makes each week's puzzles harder from day to day, and warns of a week where that fails.
    fn order_weeks(&self, entries: &mut [Entry], context: RunContext) -> Result<()> {
        let monitor = context.monitor;
        let day = |(request, entry): (_, &Entry)| Day {
            request,
            graded: Graded { puzzle: entry.puzzle.clone(), grade: entry.grade },
        };
        let mut days: Vec<Day> = requests(self.runs).zip(&*entries).map(day).collect();
        let quiet = OnlyStops(monitor);
        let mut batch = self.job.batch(RunContext { monitor: &quiet, ..context }, self.job.excluded.clone());
        let unordered = batch.sort_weeks(&mut days, &self.weeks(entries))?;
        for date in unordered.into_iter().filter_map(|first| entries[first].tag.date) {
            monitor.warn(
                Diagnostic::new(message!("series.week-not-rising", week = week_of(date)))
                    .about(Setting::Order),
            );
        }
        for (entry, Day { graded, .. }) in entries.iter_mut().zip(days) {
            (entry.puzzle, entry.grade) = (graded.puzzle, graded.grade);
        }
        Ok(())
    }

    /// Returns the ranges of entries that share a week, from Monday to Sunday, and may be reordered.
    fn weeks(&self, entries: &[Entry]) -> Vec<Range<usize>> {
        let may_move =
            |entry: &Entry| self.job.list.sections[entry.section].layer.order != Some(Order::AsFound);
        let are_of_one_week = |a: &Entry, b: &Entry| {
            a.tag.date < b.tag.date
                && a.tag.date.map(week_of) == b.tag.date.map(week_of)
                && may_move(a)
                && may_move(b)
        };
        let mut weeks: Vec<Range<usize>> = Vec::new();
        for days in entries.chunk_by(are_of_one_week) {
            let start = weeks.last().map_or(0, |week| week.end);
            weeks.push(start..start + days.len());
        }
        weeks
    }
}
