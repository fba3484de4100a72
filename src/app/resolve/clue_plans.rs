//! Follows a plan of clues through the pages of its sections.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::section_list::SharedCluePlan;
use super::{SectionList, SectionRequest};
use crate::app::settings::{CluePlan, ClueRun};
use crate::base::{Diagnostic, Error, Fix, Monitor, Result, Setting, message};
use crate::puzzle::generate::{Clues, Recipe};
use crate::typeset::layout::PageBreaks;

/// Consecutive puzzles of one section that share a recipe.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PuzzleRun {
    pub section: usize,
    pub recipe: Recipe,
    pub count: usize,
}

impl SectionList {
    /// Returns the runs of each section that follows the plan.
    pub(super) fn follow_plan(
        &self,
        SharedCluePlan { plan, sections }: &SharedCluePlan,
        counts: &[usize],
        breaks: &PageBreaks,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Vec<PuzzleRun>>> {
        let is_ramp = matches!(plan, CluePlan::Ramp(first, last) if first != last);
        // On a single page, a ramp steps from puzzle to puzzle.
        let one_by_one = PageBreaks::apart(vec![1; counts.len()]);
        let breaks = if is_ramp && breaks.pages_of(counts, sections) == 1 { &one_by_one } else { breaks };
        let spans = breaks.spans(counts);
        let total = breaks.pages_of(counts, sections);
        if is_ramp && total == 1 {
            monitor.warn(Diagnostic::new(message!("resolve.ramp-of-one")).about(Setting::Clues));
        }
        let place = self.sections[sections[0]].layer.place_of(Setting::Clues);
        let mut rest = VecDeque::from(plan.spread(total).map_err(|error| error.within(place))?);
        let mut runs = Vec::new();
        let mut last_page = None;
        for &section in sections {
            let request = &self.sections[section];
            let [first, last] = spans[section];
            // A page that two sections share has one value, which both take.
            match (last_page.filter(|&(page, _)| page == first), rest.front_mut()) {
                (Some((_, clues)), Some(next)) if next.clues == clues => next.pages += 1,
                (Some((_, clues)), _) => rest.push_front(ClueRun { clues, pages: 1 }),
                (None, _) => {}
            }
            let mut clue_runs = take_pages(&mut rest, last + 1 - first);
            last_page = clue_runs.last().map(|clue_run| (last, clue_run.clues));
            if let CluePlan::Ramp(first, last) = *plan {
                skip_impossible_counts(request, &mut clue_runs, [first, last], monitor);
            }
            let (mut pages, mut taken) = (0, 0);
            let run = |clue_run: ClueRun| {
                pages += clue_run.pages;
                let count = counts[section].min(breaks.puzzles_on(section, pages)) - taken;
                taken += count;
                PuzzleRun { section, recipe: request.recipe(clue_run.clues), count }
            };
            runs.push(clue_runs.into_iter().map(run).collect());
        }
        Ok(runs)
    }

    /// Adds a place to a recipe's error. A fix for its clues is rewritten to change only the counts that are at
    /// fault, and to leave the rest of the plan as it is.
    pub(super) fn locate_clue_error(&self, section: usize, recipe: &Recipe, error: Error) -> Error {
        let shared = self.clue_plans.iter().find(|shared| shared.sections.contains(&section));
        let (Some(SharedCluePlan { plan, sections }), Clues::Exactly(refused)) = (shared, recipe.clues)
        else {
            return self.locate(section, error);
        };
        let rewrite = |fix: Fix| {
            let Some(offered) = fix.value_of(Setting::Clues).and_then(|value| value.parse().ok()) else {
                return Some(fix);
            };
            let rewritten = plan.map_counts(|count| match count == refused {
                true => offered,
                false => nearest_allowed(recipe, count, 0..=recipe.kind.cell_count()),
            });
            // A fix is a flag, which would also overrule the clues of the sections that have other plans.
            (sections.len() == self.sections.len()).then(|| Fix::set(Setting::Clues, rewritten))
        };
        self.locate(section, error.map_fixes(rewrite))
    }
}

fn nearest_allowed(recipe: &Recipe, wanted: usize, among: RangeInclusive<usize>) -> usize {
    among.filter(|&count| recipe.can_have(count)).min_by_key(|count| count.abs_diff(wanted)).unwrap_or(wanted)
}

/// Takes `wanted` pages from the front of the queue.
fn take_pages(clue_runs: &mut VecDeque<ClueRun>, mut wanted: usize) -> Vec<ClueRun> {
    let mut taken = Vec::new();
    while wanted > 0
        && let Some(clue_run) = clue_runs.pop_front()
    {
        let pages = clue_run.pages.min(wanted);
        taken.push(ClueRun { pages, ..clue_run });
        if pages < clue_run.pages {
            clue_runs.push_front(ClueRun { pages: clue_run.pages - pages, ..clue_run });
        }
        wanted -= pages;
    }
    taken
}

/// Moves a ramp's inner steps to counts that the symmetry allows. Its ends are the user's own, and stay.
fn skip_impossible_counts(
    section: &SectionRequest,
    clue_runs: &mut [ClueRun],
    [first, last]: [usize; 2],
    monitor: &dyn Monitor,
) {
    let recipe = section.recipe(Clues::Usual);
    let mut has_moved = false;
    for clue_run in clue_runs {
        if let Clues::Exactly(wanted) = clue_run.clues
            && wanted != first
            && wanted != last
        {
            let nearest = nearest_allowed(&recipe, wanted, first.min(last)..=first.max(last));
            clue_run.clues = Clues::Exactly(nearest);
            has_moved |= nearest != wanted;
        }
    }
    if has_moved {
        monitor.warn(Diagnostic::new(message!("resolve.ramp-skips")).about(Setting::Clues));
    }
}
