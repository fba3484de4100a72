//! Works out how many puzzles each section gets, and with how many clues.

use super::section_list::Quota;
use super::{Purpose, PuzzleRun, SectionList};
use crate::app::settings::{MAX_BOOK_PUZZLES, MAX_STREAM_PUZZLES, apportion, too_many};
use crate::base::{Error, Fix, Monitor, Result, Setting, message};
use crate::puzzle::generate::Clues;

impl SectionList {
    /// Returns every run of puzzles to make, in order. `per_page` has each section's number of puzzles a page.
    pub fn runs(&self, per_page: &[usize], monitor: &dyn Monitor) -> Result<Vec<PuzzleRun>> {
        if !self.by_person.is_empty() {
            return self.runs_of_people(per_page, monitor);
        }
        let counts = self.counts(per_page)?;
        let mut runs: Vec<Vec<PuzzleRun>> = Vec::new();
        for (section, (request, &count)) in self.sections.iter().zip(&counts).enumerate() {
            runs.push(vec![PuzzleRun { section, recipe: request.recipe(Clues::Usual), count }]);
        }
        for shared in &self.clue_plans {
            for (&section, own) in
                shared.sections.iter().zip(self.follow_plan(shared, &counts, per_page, monitor)?)
            {
                runs[section] = own;
            }
        }
        let runs = runs.concat();
        for run in &runs {
            run.recipe.check().map_err(|error| self.locate_clue_error(run.section, &run.recipe, error))?;
        }
        self.apply_cycles(runs)
    }

    /// Returns the number of puzzles in each section, after all the quotas are applied.
    pub(super) fn counts(&self, per_page: &[usize]) -> Result<Vec<usize>> {
        let mut counts = vec![1; self.sections.len()];
        let last_covers_all = self.quotas.last().is_some_and(|last| last.sections.len() == counts.len());
        for (number, quota) in self.quotas.iter().enumerate() {
            // A quota that the last one overrules only gives the sections their proportions.
            let is_overruled = last_covers_all && number + 1 < self.quotas.len();
            let outcome = apply_quota(quota, &mut counts, per_page);
            if !is_overruled {
                outcome?;
            }
        }
        let total = counts.iter().copied().fold(0, usize::saturating_add);
        let max = if self.purpose == Purpose::Book { MAX_BOOK_PUZZLES } else { MAX_STREAM_PUZZLES };
        if total > max {
            return Err(too_many(total, max));
        }
        if self.has_default_levels {
            end_on_full_pages(&mut counts, per_page[0]);
        }
        Ok(counts)
    }
}

/// Rescales the counts of the quota's sections to its amount.
fn apply_quota(quota: &Quota, counts: &mut [usize], per_page: &[usize]) -> Result<()> {
    let Quota { sections, amount } = quota;
    let (key, total) = match amount.puzzles {
        Some(puzzles) => {
            (Setting::Count, puzzles.max(amount.min_pages.saturating_mul(per_page[sections[0]])))
        }
        None => (Setting::Pages, amount.pages.unwrap_or(0)),
    };
    let puzzles_a_unit = |section: usize| if amount.puzzles.is_some() { 1 } else { per_page[section] };
    let weights: Vec<usize> =
        sections.iter().map(|&section| counts[section].div_ceil(puzzles_a_unit(section))).collect();
    let Some(shares) = apportion(total, &weights) else {
        return Err(Error::request(message!(
            "resolve.too-few-for-sections",
            setting = key,
            total,
            sections = sections.len()
        ))
        .about(key)
        .with_fix(Fix::set(key, sections.len()))
        .with_hint(message!("resolve.fewer-sections")));
    };
    let mut filled = 0usize;
    for (&section, share) in sections.iter().zip(shares) {
        counts[section] = share.saturating_mul(puzzles_a_unit(section));
        filled = filled.saturating_add(counts[section].div_ceil(per_page[section]));
    }
    match amount.pages {
        Some(pages) if pages != filled => {
            Err(Error::request(message!("resolve.filled-pages-differ", total, filled, pages))
                .about(Setting::Count)
                .with_fix(Fix::unset(Setting::Count))
                .with_hint(message!("resolve.puzzles-or-pages")))
        }
        _ => Ok(()),
    }
}

/// Moves puzzles between the default levels so that their sections end on full pages, where that saves paper.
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
