//! Works out how many puzzles each section gets, and with how many clues.

use super::folding::is_folded;
use super::section_list::{Quota, SharedCluePlan};
use super::{Purpose, PuzzleRun, SectionList};
use crate::app::settings::{CluePlan, MAX_BOOK_PUZZLES, MAX_STREAM_PUZZLES, apportion, too_many};
use crate::base::{Error, Fix, Monitor, Result, Setting, message};
use crate::puzzle::generate::Clues;
use crate::typeset::layout::PageBreaks;
use crate::typeset::spec::NewPage;

/// The most puzzles that the layout puts on a page unasked.
const MAX_USUAL_PER_PAGE: usize = 4;
/// The default levels end on full pages if each then has at least so many.
const MIN_PAGES_OF_A_LEVEL: usize = 2;

impl SectionList {
    /// Returns every run of puzzles to make, in order.
    pub fn runs(&self, breaks: &PageBreaks, monitor: &dyn Monitor) -> Result<Vec<PuzzleRun>> {
        if !self.by_person.is_empty() {
            return self.runs_of_people(breaks, monitor);
        }
        let counts = self.counts(&breaks.per_page)?;
        self.check_filled_pages(&counts, breaks)?;
        let mut runs: Vec<Vec<PuzzleRun>> = Vec::new();
        for (section, (request, &count)) in self.sections.iter().zip(&counts).enumerate() {
            runs.push(vec![PuzzleRun { section, recipe: request.recipe(Clues::Usual), count }]);
        }
        for shared in &self.clue_plans {
            for (&section, own) in
                shared.sections.iter().zip(self.follow_plan(shared, &counts, breaks, monitor)?)
            {
                runs[section] = own;
            }
        }
        let runs = runs.concat();
        for run in runs.iter().filter(|run| self.sections[run.section].layer.from.is_empty()) {
            run.recipe.check().map_err(|error| self.locate_clue_error(run.section, &run.recipe, error))?;
        }
        self.apply_cycles(runs)
    }

    /// Returns the number of puzzles in each section, after all the quotas are applied. `per_page` has each
    /// section's number of puzzles a page.
    pub fn counts(&self, per_page: &[usize]) -> Result<Vec<usize>> {
        if !self.by_person.is_empty() {
            return self.counts_of_people(per_page);
        }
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

    /// Refuses puzzles that do not fill the number of pages that is given.
    fn check_filled_pages(&self, counts: &[usize], breaks: &PageBreaks) -> Result<()> {
        for (number, Quota { sections, amount }) in self.quotas.iter().enumerate() {
            let Some(pages) = amount.pages else { continue };
            let total: usize = sections.iter().map(|&section| counts[section]).sum();
            let filled = breaks.pages_of(counts, sections);
            if filled != pages && sections.iter().all(|&section| self.last_quota_of(section) == Some(number))
            {
                return Err(Error::request(message!("resolve.filled-pages-differ", total, filled, pages))
                    .about(Setting::Count)
                    .with_fix(Fix::unset(Setting::Count))
                    .with_hint(message!("resolve.puzzles-or-pages")));
            }
        }
        Ok(())
    }

    /// Returns the index of the quota that has the last word on a section's count.
    fn last_quota_of(&self, section: usize) -> Option<usize> {
        self.quotas.iter().rposition(|quota| quota.sections.contains(&section))
    }

    /// Makes the sections start pages whose amount or clues count on that. The record keeps this, since it keeps
    /// only their numbers of puzzles.
    pub(super) fn keep_counted_pages_whole(&mut self) -> Result<()> {
        let guess =
            Vec::from_iter(self.sections.iter().map(|it| it.layer.per_page.unwrap_or(MAX_USUAL_PER_PAGE)));
        let counts = self.counts(&guess).unwrap_or_default();
        let needs_own_pages = |SharedCluePlan { plan, sections }: &&SharedCluePlan| {
            let puzzles: usize = sections.iter().filter_map(|&section| counts.get(section)).sum();
            let most_a_page = sections.iter().map(|&section| guess[section]).max().unwrap_or(1);
            let has_a_value_each = matches!(plan, CluePlan::List(values) if values.len() == sections.len());
            sections.len() > 1 && (has_a_value_each || puzzles.div_ceil(most_a_page) < plan.min_pages())
        };
        let planned =
            Vec::from_iter(self.clue_plans.iter().filter(needs_own_pages).flat_map(|it| it.sections.clone()));
        let is_bound = is_folded(&self.top) || self.top.printer.is_some_and(|it| it.is_shop());
        for section in (0..self.sections.len()).filter(|_| guess.len() > 1 || is_bound) {
            let quota = self.last_quota_of(section).map(|number| &self.quotas[number]);
            let counted = quota.filter(|it| it.amount.pages.is_some() && !it.shares_its_pages());
            let layer = &mut self.sections[section].layer;
            // Pages alone can only mean whole pages.
            let must = counted.is_some_and(|quota| quota.amount.puzzles.is_none());
            if must
                || (counted.is_some() || planned.contains(&section)) && layer.new_page != Some(NewPage::Never)
            {
                layer.set(Setting::NewPage, NewPage::Always.name(), None)?;
            }
        }
        Ok(())
    }
}

/// Rescales the counts of the quota's sections to its amount.
fn apply_quota(quota: &Quota, counts: &mut [usize], per_page: &[usize]) -> Result<()> {
    let Quota { sections, amount } = quota;
    let on_a_page = per_page[sections[0]];
    let pages = amount.pages.unwrap_or(0);
    let is_even = sections.iter().all(|&section| per_page[section] == on_a_page);
    let shared = Some(pages.saturating_mul(on_a_page))
        .filter(|&it| quota.shares_its_pages() && is_even && it >= sections.len());
    let puzzles = amount.puzzles.or(shared);
    let (key, total) = match puzzles {
        Some(puzzles) => (Setting::Count, puzzles.max(amount.min_pages.saturating_mul(on_a_page))),
        None => (Setting::Pages, pages),
    };
    let puzzles_a_unit = |section: usize| if puzzles.is_some() { 1 } else { per_page[section] };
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
    for (&section, share) in sections.iter().zip(shares) {
        counts[section] = share.saturating_mul(puzzles_a_unit(section));
    }
    Ok(())
}

/// Moves puzzles between the default levels so that their sections end on full pages, and so each starts one.
fn end_on_full_pages(counts: &mut [usize], per_page: usize) {
    let mut left: usize = counts.iter().sum();
    let fewest_pages = left.div_ceil(per_page);
    if fewest_pages >= MIN_PAGES_OF_A_LEVEL * counts.len()
        && let Some(shares) = apportion(fewest_pages, &vec![1; counts.len()])
    {
        for (count, share) in counts.iter_mut().zip(shares) {
            *count = left.min(share * per_page);
            left -= *count;
        }
    }
}
