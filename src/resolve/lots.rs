//! How many puzzles each section gets, and with how many clues.

use super::quota::Quota;
use super::{Lot, Purpose, SectionList};
use crate::base::{Error, Fix, Monitor, Result, Setting, message};
use crate::generate::Clues;
use crate::settings::{MOST_IN_A_BOOK, MOST_IN_A_STREAM, apportion, too_many};

impl SectionList {
    /// Every puzzle to make, in order, given each section's puzzles a page.
    pub fn lots(&self, per_page: &[usize], monitor: &dyn Monitor) -> Result<Vec<Lot>> {
        if !self.portions.is_empty() {
            return self.lots_of_portions(per_page, monitor);
        }
        let counts = self.counts(per_page)?;
        let mut lots: Vec<Vec<Lot>> = Vec::new();
        for (section, (spec, &count)) in self.sections.iter().zip(&counts).enumerate() {
            lots.push(vec![Lot { section, recipe: spec.recipe(Clues::Usual), count }]);
        }
        for shared in &self.clue_plans {
            for (&section, own) in
                shared.sections.iter().zip(self.follow_plan(shared, &counts, per_page, monitor)?)
            {
                lots[section] = own;
            }
        }
        let lots = lots.concat();
        for lot in &lots {
            lot.recipe.check().map_err(|error| self.locate_clue_error(lot.section, &lot.recipe, error))?;
        }
        self.in_turn(lots)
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
        Some(puzzles) => {
            (Setting::Count, puzzles.max(amount.least_pages.saturating_mul(per_page[sections[0]])))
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
