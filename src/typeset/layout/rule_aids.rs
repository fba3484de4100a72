//! Chooses each section's *rule aids*: the list of letters or the example that it can add to its rules without
//! spoiling its pages of puzzles.

use super::choices::RuleAids;
use super::grid_pages::{GridPages, LIKELY_TOTAL};
use super::style::Style;
use super::titles::section_title;
use crate::render::canvas::Length;
use crate::typeset::spec::{BookSpec, GridsPerPage, RulesShown};

// The puzzles must keep at least these shares of their width.
const KEPT_UNDER_LARGE_EXAMPLE: f32 = 0.97;
const KEPT_UNDER_SMALL_EXAMPLE: f32 = 0.8;

/// The width of a section's puzzles, and whether its heading needs a page of its own.
#[derive(Clone, Copy)]
struct Footprint {
    width: Length,
    has_opener: bool,
}

/// Gives each section the fullest aids that leave its puzzles hardly smaller.
pub(super) fn choose_rule_aids(spec: &BookSpec, per_page: &[usize]) -> Vec<RuleAids> {
    let mut chosen = Vec::new();
    for &grids in per_page {
        chosen.push(best_aids(spec, &chosen, grids));
    }
    chosen
}

/// Chooses for the section that follows those in `chosen`.
fn best_aids(spec: &BookSpec, chosen: &[RuleAids], grids: usize) -> RuleAids {
    let index = chosen.len();
    // A sheet to hand out keeps its rules above its puzzles.
    let may_get_opener = spec.title_page && spec.sections[index].rules != RulesShown::EveryPage;
    // At home the contents, how to play and the key to the levels share a page, if they are short enough.
    let shares_front_page = index == 0 && spec.contents && !spec.printer.is_shop();
    let with = |aids| footprint(spec, &[chosen, &[aids]].concat(), index, grids);
    let Some(bare) = with(RuleAids::None) else { return RuleAids::None };
    let has_fit_heading = |it: &Footprint| may_get_opener || it.has_opener == bare.has_opener;
    let Some(lettered) = with(RuleAids::Letters).filter(has_fit_heading) else { return RuleAids::None };
    let kept = |it: Footprint| it.width / lettered.width;
    let large = with(RuleAids::LargeExample).filter(|it| it.has_opener == lettered.has_opener);
    if !shares_front_page && large.is_some_and(|it| kept(it) >= KEPT_UNDER_LARGE_EXAMPLE) {
        RuleAids::LargeExample
    } else if with(RuleAids::SmallExample)
        .filter(has_fit_heading)
        .is_some_and(|it| kept(it) >= KEPT_UNDER_SMALL_EXAMPLE)
    {
        RuleAids::SmallExample
    } else {
        RuleAids::Letters
    }
}

fn footprint(spec: &BookSpec, rule_aids: &[RuleAids], index: usize, grids: usize) -> Option<Footprint> {
    let (mut style, title) = (Style::new(spec, 0), section_title(spec, index));
    style.rule_aids = rule_aids;
    let pages =
        GridPages::for_puzzles(style, index, title.as_deref(), GridsPerPage::Firm(grids), LIKELY_TOTAL)
            .ok()?;
    Some(Footprint { width: pages.arrangement.width, has_opener: pages.has_opener })
}
