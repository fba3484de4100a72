//! Settles how many puzzles a page holds and where the pages break, before there are puzzles.

use super::answer_plan::AnswerPlan;
use super::book::page_count;
use super::choices::RuleAids;
use super::flow::{Flow, SectionGrids};
use super::page_breaks::PageBreaks;
use super::parts::Parts;
use super::plan::{LIKELY_TOTAL, measure_sections};
use super::style::Style;
use crate::base::{Diagnostic, Monitor, Result, Setting, message};
use crate::typeset::spec::{BookSpec, Folding, GridsPerPage, NewPage};

/// Gives the number of puzzles in each section, for each section's number of puzzles a page.
type CountsFor<'a> = &'a dyn Fn(&[usize]) -> Result<Vec<usize>>;

/// Returns the breaks, and the number of puzzles in each section.
pub(crate) fn break_pages(
    spec: &BookSpec,
    counts_for: CountsFor,
    monitor: &dyn Monitor,
) -> Result<(PageBreaks, Vec<usize>)> {
    let style = Style::new(spec, 0);
    let grids = measure_sections(style, LIKELY_TOTAL, None)?;
    warn_of_departures(style, &grids, monitor)?;
    let (usual, counts) = breaks_with(style, &grids, counts_for)?;
    let suited = suit_the_binding(style, &grids, &usual, &counts);
    Ok((suited.unwrap_or(usual), counts))
}

fn breaks_with(
    style: Style,
    grids: &[SectionGrids],
    counts_for: CountsFor,
) -> Result<(PageBreaks, Vec<usize>)> {
    let mut breaks = PageBreaks::apart(grids.iter().map(SectionGrids::per_page).collect());
    let counts = counts_for(&breaks.per_page)?;
    let rule_aids = vec![RuleAids::Letters; grids.len()];
    let style = Style { rule_aids: &rule_aids, ..style };
    breaks.joining = Flow::new(style, &Parts::new(style.spec), grids, &counts).distribute();
    Ok((breaks, counts))
}

/// Returns breaks with other numbers a page, if those bring a booklet within reach of a stapler or a book up to its
/// shop's page count. Numbers that the user set stay, and so do those of sections that are counted in pages.
fn suit_the_binding(
    style: Style,
    grids: &[SectionGrids],
    usual: &PageBreaks,
    counts: &[usize],
) -> Option<PageBreaks> {
    let spec = style.spec;
    let is_stapled = spec.folding.is_some_and(|folding| folding.signature.is_none() && !folding.is_zine);
    let least = spec.press.min_pages();
    if !is_stapled && usual.pages(counts) >= least {
        return None;
    }
    let pages = page_count(spec, counts, usual).ok()?;
    let is_too_thick = is_stapled && pages > Folding::MAX_STAPLED_PAGES;
    if !is_too_thick && pages >= least {
        return None;
    }
    let other = |index: usize| {
        let (section, own) = (&spec.sections[index], &grids[index]);
        match section.per_page == GridsPerPage::Open && section.new_page != NewPage::Always {
            true if is_too_thick => own.closer().unwrap_or(own.per_page()),
            true => own.per_page().div_ceil(2),
            false => own.per_page(),
        }
    };
    let per_page = Vec::from_iter((0..grids.len()).map(other));
    let grids =
        measure_sections(style, LIKELY_TOTAL, Some(&per_page)).ok().filter(|_| per_page != usual.per_page)?;
    let (breaks, _) = breaks_with(style, &grids, &|_| Ok(counts.to_vec())).ok()?;
    let is_bound = !is_too_thick || page_count(spec, counts, &breaks).ok()? <= Folding::MAX_STAPLED_PAGES;
    is_bound.then_some(PageBreaks { suits_the_binding: true, ..breaks })
}

/// Warns if a page holds fewer puzzles or answers than a flag or the book's record says.
fn warn_of_departures(style: Style, grids: &[SectionGrids], monitor: &dyn Monitor) -> Result<()> {
    let mut has_fewer_puzzles = false;
    for (own, section) in grids.iter().zip(&style.spec.sections) {
        let GridsPerPage::Remembered(wanted) = section.per_page else { continue };
        let count = own.per_page();
        if section.origins.place_of(Setting::PerPage).is_some() {
            has_fewer_puzzles |= count != wanted;
        } else if count != wanted {
            let warning = message!("fit.fewer-than-flag", kind = section.kind, count, wanted);
            monitor.warn(Diagnostic::new(warning).about(Setting::PerPage));
        }
    }
    let cells = Vec::from_iter(grids.iter().map(|it| it.cell_in(it.full_page.width)));
    let has_fewer_answers = AnswerPlan::new(style, &cells, LIKELY_TOTAL)?.departs_from_record;
    if has_fewer_puzzles || has_fewer_answers {
        let setting = if has_fewer_puzzles { Setting::PerPage } else { Setting::AnswersPerPage };
        monitor.warn(Diagnostic::new(message!("fit.fewer-than-record")).about(setting));
    }
    Ok(())
}
