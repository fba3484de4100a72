//! Chooses each section's *rule aids*: the list of letters or the example that it can add to its rules without
//! spoiling its pages of puzzles.

use super::choices::RuleAids;
use super::flow::{FirstPages, Flow, Footprint};
use super::page_breaks::PageBreaks;
use super::parts::Parts;
use super::plan::{LIKELY_TOTAL, measure_sections};
use super::style::Style;
use super::titles::look_alike;
use crate::base::Result;
use crate::puzzle::sudoku::Kind;
use crate::typeset::spec::{BookSpec, RulesShown};

// The puzzles must keep at least these shares of their width.
const KEPT_UNDER_LARGE_EXAMPLE: f32 = 0.97;
const KEPT_UNDER_SMALL_EXAMPLE: f32 = 0.8;

/// Gives each section the fullest aids that leave its puzzles hardly smaller.
pub(super) fn choose_rule_aids(
    spec: &BookSpec,
    counts: &[usize],
    breaks: &PageBreaks,
) -> Result<Vec<RuleAids>> {
    let style = Style::new(spec, 0);
    let parts = Parts::new(spec);
    let grids = measure_sections(style, LIKELY_TOTAL, Some(&breaks.per_page))?;
    let first_pages = FirstPages::new(breaks, counts);
    let mut chosen: Vec<RuleAids> = Vec::new();
    for (index, section) in spec.sections.iter().enumerate() {
        let footprint = |aids| {
            let rule_aids = [&chosen[..], &[aids]].concat();
            let flow = Flow::new(Style { rule_aids: &rule_aids, ..style }, &parts, &grids, counts);
            flow.first_page_of(breaks, &first_pages, index)
        };
        chosen.push(match breaks.joining[index] {
            0 => best_aids(spec, index, footprint),
            _ if look_alike(&spec.sections[index - 1], section) => chosen[index - 1],
            // In the middle of a page, rules have no room for an example.
            _ => RuleAids::Letters,
        });
    }
    Ok(chosen)
}

fn best_aids(spec: &BookSpec, index: usize, with: impl Fn(RuleAids) -> Option<Footprint>) -> RuleAids {
    let section = &spec.sections[index];
    // A sheet to hand out keeps its rules above its puzzles.
    let may_get_opener = spec.title_page && section.rules != RulesShown::EveryPage;
    // At home the contents, how to play and the key to the levels share a page, if they are short enough.
    let shares_front_page = index == 0 && spec.contents && !spec.printer.is_shop();
    let Some(bare) = with(RuleAids::None) else { return RuleAids::None };
    let lettered = with(RuleAids::Letters).filter(|it| may_get_opener || it.has_opener == bare.has_opener);
    let Some(lettered) = lettered else { return RuleAids::None };
    // Whoever prints a few classic puzzles knows them, and has more use for the room.
    if spec.is_small && !spec.title_page && !spec.is_handout() && section.kind == Kind::CLASSIC {
        return RuleAids::Letters;
    }
    let keeps = |it: Footprint, share: f32| it.width / lettered.width >= share;
    let large = with(RuleAids::LargeExample).filter(|it| it.has_opener == lettered.has_opener);
    if !shares_front_page && large.is_some_and(|it| keeps(it, KEPT_UNDER_LARGE_EXAMPLE)) {
        RuleAids::LargeExample
    } else if with(RuleAids::SmallExample)
        .filter(|it| it.deserves_opener || it.has_opener == lettered.has_opener)
        .is_some_and(|it| keeps(it, KEPT_UNDER_SMALL_EXAMPLE))
    {
        RuleAids::SmallExample
    } else {
        RuleAids::Letters
    }
}
