//! Makes each day of a week at least as hard as the day before, by level and by effort.
//!
//! Days with the same recipe are sorted. If a day is still harder than a later one, both are generated again,
//! and a new puzzle is kept if it leaves the week in better order. So every puzzle still meets its whole
//! request.

use std::collections::HashMap;
use std::ops::Range;

use crate::base::Result;
use crate::puzzle::generate::batch::{Batch, PuzzleRequest};
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::generate::search::replacement::Graded;

const MAX_ROUNDS: u64 = 100;
/// Each round adds this to a request's index, to get random numbers that the first search did not use.
const INDEXES_PER_ROUND: u64 = 1 << 32;
/// A drop in level counts as a drop of this much effort.
const FALL_IN_LEVEL: u32 = 1000;

#[derive(Clone)]
pub(crate) struct Day {
    pub request: PuzzleRequest,
    pub graded: Graded,
}

impl Batch<'_> {
    /// Puts each week in rising order of difficulty. `weeks` are ranges of indexes into `days`. Returns the
    /// first day of each run that could not be put in order.
    pub fn sort_weeks(&mut self, days: &mut [Day], weeks: &[Range<usize>]) -> Result<Vec<usize>> {
        let mut runs = rising_runs(days, weeks);
        for run in &runs {
            sort_like_days(&mut days[run.clone()]);
        }
        runs.retain(|run| disorder(&days[run.clone()]) > 0);
        if !runs.is_empty() {
            days.iter().for_each(|day| self.seen.remember(&day.graded.puzzle));
        }
        for round in 1..=MAX_ROUNDS {
            if runs.is_empty() {
                break;
            }
            self.redraw(days, &runs, round)?;
            runs.retain(|run| disorder(&days[run.clone()]) > 0);
        }
        Ok(runs.iter().map(|run| run.start).collect())
    }

    fn redraw(&mut self, days: &mut [Day], runs: &[Range<usize>], round: u64) -> Result<()> {
        let pairs: Vec<[usize; 2]> = runs.iter().map(|run| worst_pair(days, run)).collect();
        let afresh = |&place: &usize| {
            let request = days[place].request;
            PuzzleRequest { index: request.index + round * INDEXES_PER_ROUND, ..request }
        };
        let requests = Vec::from_iter(pairs.as_flattened().iter().map(afresh));
        let mut found = self.collect_graded(&requests, &HashMap::new())?.into_iter();
        for (run, pair) in runs.iter().zip(pairs) {
            for (place, graded) in pair.into_iter().zip(&mut found) {
                keep_if_better(&mut days[run.clone()], place - run.start, graded);
            }
            sort_like_days(&mut days[run.clone()]);
        }
        Ok(())
    }
}

/// Splits the weeks wherever the user asks for an easier puzzle than the day before.
fn rising_runs(days: &[Day], weeks: &[Range<usize>]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    for week in weeks {
        let mut start = week.start;
        for run in days[week.clone()].chunk_by(|a, b| may_rise(&a.request.recipe, &b.request.recipe)) {
            runs.push(start..start + run.len());
            start += run.len();
        }
    }
    runs
}

fn may_rise(earlier: &Recipe, later: &Recipe) -> bool {
    let hardness = |recipe: &Recipe| (recipe.target.likely_level(), *recipe.target.ratings().start());
    let has_more_clues =
        matches!((earlier.clues, later.clues), (Clues::Exactly(one), Clues::Exactly(other)) if one < other);
    earlier.kind == later.kind && hardness(earlier) <= hardness(later) && !has_more_clues
}

/// Sorts each run of days with the same recipe. Only the puzzles move, since a request belongs to its day.
fn sort_like_days(days: &mut [Day]) {
    for like in days.chunk_by_mut(|a, b| a.request.recipe == b.request.recipe) {
        let mut sorted: Vec<Graded> = like.iter().map(|day| day.graded.clone()).collect();
        sorted.sort_by_key(|graded| (graded.grade.level(), graded.grade.effort));
        for (day, graded) in like.iter_mut().zip(sorted) {
            day.graded = graded;
        }
    }
}

/// Returns how much easier the later day is.
fn fall(earlier: &Day, later: &Day) -> u32 {
    let [earlier, later] = [earlier, later].map(|day| day.graded.grade);
    earlier.effort.saturating_sub(later.effort)
        + if earlier.level() > later.level() { FALL_IN_LEVEL } else { 0 }
}

fn pairs_in(run: Range<usize>) -> impl Iterator<Item = [usize; 2]> {
    run.clone().flat_map(move |earlier| (earlier + 1..run.end).map(move |later| [earlier, later]))
}

fn disorder(days: &[Day]) -> u32 {
    pairs_in(0..days.len()).map(|[earlier, later]| fall(&days[earlier], &days[later])).sum()
}

fn worst_pair(days: &[Day], run: &Range<usize>) -> [usize; 2] {
    pairs_in(run.clone())
        .max_by_key(|&[earlier, later]| fall(&days[earlier], &days[later]))
        .unwrap_or([run.start; 2])
}

fn keep_if_better(days: &mut [Day], place: usize, graded: Graded) {
    let sorted_disorder = |days: &[Day]| {
        let mut days = days.to_vec();
        sort_like_days(&mut days);
        disorder(&days)
    };
    let before = sorted_disorder(days);
    let old = std::mem::replace(&mut days[place].graded, graded);
    if sorted_disorder(days) >= before {
        days[place].graded = old;
    }
}
