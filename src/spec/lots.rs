//! How many puzzles each section gets, and with how many clues.

use std::collections::VecDeque;

use super::quota::Quota;
use super::section_list::SharedCluePlan;
use super::{Purpose, SectionList, SectionSpec};
use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::generate::{Clues, Recipe};
use crate::monitor::Monitor;
use crate::settings::{CluePlan, ClueRun, MOST_IN_A_BOOK, MOST_IN_A_STREAM, apportion, too_many};

/// Puzzles in a row with one recipe.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lot {
    pub section: usize,
    pub recipe: Recipe,
    pub count: usize,
}

impl SectionList {
    /// Every puzzle to make, in order, given each section's puzzles a page.
    pub fn lots(&self, per_page: &[usize], monitor: &dyn Monitor) -> Result<Vec<Lot>> {
        if !self.portions.is_empty() {
            return self.lots_of_portions(per_page, monitor);
        }
        let counts = self.counts(per_page)?;
        let pages: Vec<usize> =
            counts.iter().zip(per_page).map(|(count, &grids)| count.div_ceil(grids)).collect();
        let mut lots = Vec::new();
        for (section, runs) in self.clue_runs(&pages, monitor)?.into_iter().enumerate() {
            let mut left = counts[section];
            for ClueRun { clues, pages } in runs {
                let recipe = self.sections[section].recipe(clues);
                recipe.check().map_err(|error| self.locate(section, error))?;
                let count = left.min(pages * per_page[section]);
                lots.push(Lot { section, recipe, count });
                left -= count;
            }
        }
        self.in_turn(lots)
    }

    /// For each section, the clues of its pages.
    fn clue_runs(&self, pages: &[usize], monitor: &dyn Monitor) -> Result<Vec<Vec<ClueRun>>> {
        let mut runs: Vec<_> =
            pages.iter().map(|&pages| vec![ClueRun { clues: Clues::Usual, pages }]).collect();
        let mut is_ramp_cut = false;
        for SharedCluePlan { plan, sections } in &self.clue_plans {
            let total = sections.iter().map(|&section| pages[section]).sum();
            let place = self.sections[sections[0]].layer.place_of("clues");
            let mut rest = VecDeque::from(plan.spread(total).map_err(|error| error.within(place))?);
            for &section in sections {
                runs[section] = take_pages(&mut rest, pages[section]);
                if let CluePlan::Ramp(first, last) = *plan {
                    is_ramp_cut |= first != last && total == 1;
                    step_over_gaps(&self.sections[section], &mut runs[section], [first, last], monitor)
                        .map_err(|error| self.locate(section, error))?;
                }
            }
        }
        if is_ramp_cut {
            monitor.warning("a ramp of clues has only one page to run through, which gets its first value");
        }
        Ok(runs)
    }

    pub(super) fn counts(&self, per_page: &[usize]) -> Result<Vec<usize>> {
        let mut counts = vec![1; self.sections.len()];
        let ends_on_the_whole = self.quotas.last().is_some_and(|last| last.sections.len() == counts.len());
        for (number, quota) in self.quotas.iter().enumerate() {
            // A quota that the last one overrules only gives the sections their proportions.
            let is_overruled = ends_on_the_whole && number + 1 < self.quotas.len();
            let outcome = share_out(quota, &mut counts, per_page);
            if !is_overruled {
                outcome?;
            }
        }
        let total = counts.iter().copied().fold(0, usize::saturating_add);
        let most = if self.purpose == Purpose::Book { MOST_IN_A_BOOK } else { MOST_IN_A_STREAM };
        if total > most {
            return Err(too_many(total, most));
        }
        if self.climbs {
            end_on_full_pages(&mut counts, per_page[0]);
        }
        Ok(counts)
    }
}

/// Rescales the counts of the quota's sections to its amount.
fn share_out(quota: &Quota, counts: &mut [usize], per_page: &[usize]) -> Result<()> {
    let Quota { sections, amount } = quota;
    let (key, total) = match amount.puzzles {
        Some(puzzles) => ("count", puzzles),
        None => ("pages", amount.pages.unwrap_or(0)),
    };
    let puzzles_a_unit = |section: usize| if amount.puzzles.is_some() { 1 } else { per_page[section] };
    let weights: Vec<usize> =
        sections.iter().map(|&section| counts[section].div_ceil(puzzles_a_unit(section))).collect();
    let Some(shares) = apportion(total, &weights) else {
        return Err(Error::request(format!("--{key} {total} is too few for {} sections", sections.len()))
            .about(key)
            .with_fix(Fix::set(key, sections.len()))
            .with_hint("ask for fewer sections"));
    };
    let mut filled = 0usize;
    for (&section, share) in sections.iter().zip(shares) {
        counts[section] = share.saturating_mul(puzzles_a_unit(section));
        filled = filled.saturating_add(counts[section].div_ceil(per_page[section]));
    }
    match amount.pages {
        Some(pages) if pages != filled => Err(Error::request(format!(
            "{total} puzzles fill {filled} pages, but {pages} pages are asked for"
        ))
        .about("count")
        .with_fix(Fix::unset("count"))
        .with_hint("count either the puzzles or the pages")),
        _ => Ok(()),
    }
}

/// Sections of our own choosing may as well end on a full page, where that saves paper.
fn end_on_full_pages(counts: &mut [usize], per_page: usize) {
    let mut left: usize = counts.iter().sum();
    let fewest_pages = left.div_ceil(per_page);
    let pages: usize = counts.iter().map(|count| count.div_ceil(per_page)).sum();
    if fewest_pages < pages
        && let Some(shares) = apportion(fewest_pages, &vec![1; counts.len()])
    {
        for (count, share) in counts.iter_mut().zip(shares) {
            *count = left.min(share * per_page);
            left -= *count;
        }
    }
}

/// Takes so many pages from the front of the runs.
fn take_pages(runs: &mut VecDeque<ClueRun>, mut wanted: usize) -> Vec<ClueRun> {
    let mut taken = Vec::new();
    while wanted > 0
        && let Some(run) = runs.pop_front()
    {
        let pages = run.pages.min(wanted);
        taken.push(ClueRun { pages, ..run });
        if pages < run.pages {
            runs.push_front(ClueRun { pages: run.pages - pages, ..run });
        }
        wanted -= pages;
    }
    taken
}

/// Moves a ramp's inner steps to counts that the symmetry allows. Its ends are the user's own.
fn step_over_gaps(
    section: &SectionSpec,
    runs: &mut [ClueRun],
    [first, last]: [usize; 2],
    monitor: &dyn Monitor,
) -> Result<()> {
    for end in [first, last] {
        if runs.iter().any(|run| run.clues == Clues::Exactly(end)) {
            section.recipe(Clues::Exactly(end)).check()?;
        }
    }
    let recipe = section.recipe(Clues::Usual);
    let mut has_moved = false;
    for run in runs {
        if let Clues::Exactly(wanted) = run.clues {
            let allowed = (first.min(last)..=first.max(last)).filter(|&count| recipe.can_have(count));
            let nearest = allowed.min_by_key(|count| count.abs_diff(wanted)).unwrap_or(wanted);
            run.clues = Clues::Exactly(nearest);
            has_moved |= nearest != wanted;
        }
    }
    if has_moved {
        monitor.warning(
            "this symmetry does not allow every clue count, so the ramp steps through those that it does",
        );
    }
    Ok(())
}
