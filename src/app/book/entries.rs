//! Fills a book's open slots with puzzles, and turns each slot into an entry with its grade and its hint.

use std::collections::HashMap;
use std::ops::Range;

use super::filling::Filling;
use super::job::{Job, RunContext};
use super::slots::Slot;
use crate::app::resolve::SectionRequest;
use crate::app::settings::Order;
use crate::base::{Diagnostic, OnlyStops, Phases, Result, Setting, message};
use crate::puzzle::generate::{CLIMB_PHASES, Day, Graded, PuzzleRequest, Seen};
use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::layout::Entry;
use crate::typeset::spec::{BookSpec, week_of};
use crate::typeset::teach::{self, Hint};

pub(super) struct EntryBuilder<'a> {
    pub job: &'a Job,
    pub spec: &'a BookSpec,
    pub filling: &'a Filling,
}

impl EntryBuilder<'_> {
    /// Returns an entry for each slot. A puzzle in `known_grades` is not graded again.
    pub fn entries(
        &self,
        known_grades: &HashMap<&Puzzle, Grade>,
        mut context: RunContext,
    ) -> Result<Vec<Entry>> {
        let Self { job, spec, filling } = *self;
        let (slots, monitor) = (&filling.slots, context.monitor);
        if let Some(seed) = context.seed {
            monitor.seed(seed);
        }
        let known = job.known(context.earlier);
        if let Some(shared) = known.shared {
            let kept = slots.iter().filter_map(|slot| Some(&slot.kept.as_ref()?.puzzle));
            shared.hand_out_grading(kept.filter(|puzzle| !known_grades.contains_key(puzzle)))?;
        }
        let open =
            Vec::from_iter(slots.iter().filter(|slot| slot.kept.is_none()).filter_map(|slot| slot.request));
        let climbs = open.iter().any(|request| self.climbs(request));
        let has_hints = spec.sections.iter().any(|section| section.hints);
        let searching = if climbs { CLIMB_PHASES } else { 1 };
        let phases = Phases::new(monitor, searching + usize::from(has_hints), slots.len());

        let quiet = OnlyStops(monitor);
        let grade_kept =
            |slot: &Slot| slot.kept.as_ref().map(|kept| known.graded(kept.puzzle.clone(), known_grades));
        let mut puzzles = job.map_all(slots, if open.is_empty() { &phases } else { &quiet }, grade_kept)?;
        if !open.is_empty() {
            let mut seen = job.excluded.clone();
            puzzles.iter().flatten().for_each(|kept| seen.remember(&kept.puzzle));
            let context = RunContext { monitor: &phases, memory: context.memory.as_deref_mut(), ..context };
            if climbs {
                self.climb(&mut puzzles, context, seen, &phases)?;
            } else {
                let found = job.batch(context, seen).collect_graded(&open, known_grades)?;
                let gaps = puzzles.iter_mut().filter(|puzzle| puzzle.is_none());
                gaps.zip(found).for_each(|(gap, found)| *gap = Some(found));
            }
        }
        let mut puzzles = Vec::from_iter(puzzles.into_iter().flatten());
        if spec.is_dated && !open.is_empty() {
            self.order_weeks(&mut puzzles, context)?;
        }
        let mut entries =
            Vec::from_iter(slots.iter().zip(puzzles).map(|(slot, graded)| entry_of(slot, graded)));
        if has_hints {
            phases.advance();
            let hints = job.map_all(&entries, &phases, |entry| self.hint_for(entry))?;
            entries.iter_mut().zip(hints).for_each(|(entry, hint)| entry.hint = hint);
        }
        Ok(entries)
    }

    /// Returns entries for up to `max` of the first slots, as far as their puzzles are kept or already found. Nothing
    /// is searched for, so the finished book may have others in these places.
    pub fn first_entries(&self, max: usize, context: RunContext) -> Vec<Entry> {
        let slots = || self.filling.slots.iter().take(max);
        let batch = self.job.batch(context, Seen::default());
        let open = slots().filter(|slot| slot.kept.is_none()).filter_map(|slot| slot.request);
        let mut found = batch.known.first_finds(open, batch.seed);
        let entry = |slot: &Slot| {
            let puzzle = slot.kept.as_ref().map(|kept| kept.puzzle.clone()).or_else(|| found.next())?;
            Some(entry_of(slot, batch.known.graded(puzzle, &HashMap::new())))
        };
        slots().map_while(entry).collect()
    }

    /// Sorts the easiest of the new puzzles first, but only among neighbours with one recipe, since each clue count
    /// has its own pages. Puzzles with dates or words keep their order.
    pub fn sort(&self, mut entries: &mut [Entry]) {
        let stream = |slot: &Slot| Some(slot.request.filter(|_| slot.kept.is_none())?.stream);
        for slots in self.filling.slots.chunk_by(|a, b| stream(a) == stream(b)) {
            let entries = entries.split_off_mut(..slots.len()).unwrap_or_default();
            if let Some(request) = slots[0].request.filter(|_| slots[0].kept.is_none())
                && self.section(request.section).order == Order::Climb
                && !self.climbs(&request)
                && !self.spec.is_dated
                && slots[0].tag.word.is_none()
            {
                entries.sort_by_key(|entry| (entry.grade.level(), entry.grade.effort));
            }
        }
    }

    /// Gives each entry the address for its QR code, if its section has codes. The order must be final by now,
    /// since an address may hold the puzzle's number.
    pub fn add_addresses(&self, entries: &mut [Entry]) -> Result<()> {
        for (index, entry) in entries.iter_mut().enumerate() {
            if self.spec.sections[entry.section].qr_codes.is_some() {
                let target = &self.section(entry.section).code;
                entry.address =
                    target.address(&entry.puzzle, self.spec.puzzle_number(index), &self.spec.lang)?;
            }
        }
        Ok(())
    }

    fn section(&self, index: usize) -> &SectionRequest {
        &self.filling.list(self.job).sections[index]
    }

    /// Returns whether the puzzle is chosen and placed so that the book gets harder as the clues get fewer.
    fn climbs(&self, request: &PuzzleRequest) -> bool {
        self.section(request.section).order == Order::Climb && request.recipe.clues.are_planned()
    }

    /// Fills the gaps in `puzzles` by a climb, which takes the puzzles that are there already into account.
    fn climb(
        &self,
        puzzles: &mut [Option<Graded>],
        context: RunContext,
        seen: Seen,
        phases: &Phases,
    ) -> Result<()> {
        let slots = self.filling.slots.iter().zip(puzzles);
        let (requests, mut places): (Vec<_>, Vec<_>) =
            slots.filter_map(|(slot, place)| Some((slot.request?, place))).unzip();
        let kept = Vec::from_iter(places.iter_mut().map(|place| place.take()));
        let climbs = |section| self.section(section).order == Order::Climb;
        let found = self.job.batch(context, seen).climb(&requests, &kept, climbs, phases)?;
        places.into_iter().zip(found).for_each(|(place, graded)| *place = Some(graded));
        Ok(())
    }

    fn hint_for(&self, entry: &Entry) -> Option<Hint> {
        let section = &self.spec.sections[entry.section];
        section
            .hints
            .then(|| teach::hint(&entry.puzzle, &entry.grade, entry.symbols(self.spec), &self.spec.lang))?
    }

    /// Makes each week's new puzzles harder from day to day, and warns of a week where that fails.
    fn order_weeks(&self, puzzles: &mut [Graded], context: RunContext) -> Result<()> {
        let monitor = context.monitor;
        let mut seen = self.job.excluded.clone();
        let mut open = Vec::new();
        for (slot, graded) in self.filling.slots.iter().zip(puzzles) {
            match slot.request.filter(|_| slot.kept.is_none()) {
                Some(request) => open.push((slot, request, graded)),
                None => seen.remember(&graded.puzzle),
            }
        }
        let mut days = Vec::from_iter(open.iter().map(|it| Day { request: it.1, graded: it.2.clone() }));
        let slots = Vec::from_iter(open.iter().map(|(slot, ..)| *slot));
        let quiet = OnlyStops(monitor);
        let mut batch = self.job.batch(RunContext { monitor: &quiet, ..context }, seen);
        let unordered = batch.sort_weeks(&mut days, &self.weeks(&slots))?;
        for date in unordered.into_iter().filter_map(|first| slots[first].tag.date) {
            monitor.warn(
                Diagnostic::new(message!("series.week-not-rising", week = week_of(date)))
                    .about(Setting::Order),
            );
        }
        open.into_iter().zip(days).for_each(|((.., graded), day)| *graded = day.graded);
        Ok(())
    }

    /// Returns the ranges of these slots that share a week, from Monday to Sunday, and may be reordered.
    fn weeks(&self, slots: &[&Slot]) -> Vec<Range<usize>> {
        let may_move = |slot: &Slot| self.section(slot.section).layer.order != Some(Order::AsFound);
        let are_of_one_week = |a: &&Slot, b: &&Slot| {
            a.tag.date < b.tag.date
                && a.tag.date.map(week_of) == b.tag.date.map(week_of)
                && may_move(a)
                && may_move(b)
        };
        let mut weeks: Vec<Range<usize>> = Vec::new();
        for days in slots.chunk_by(are_of_one_week) {
            let start = weeks.last().map_or(0, |week| week.end);
            weeks.push(start..start + days.len());
        }
        weeks
    }
}

fn entry_of(slot: &Slot, Graded { puzzle, grade }: Graded) -> Entry {
    let about = slot.kept.as_ref().and_then(|kept| kept.about.as_deref());
    Entry {
        section: slot.section,
        puzzle,
        grade,
        hint: None,
        address: None,
        tag: slot.tag.clone(),
        title: about.and_then(|about| about.title.clone()),
        setter: about.and_then(|about| about.author.clone()),
    }
}
