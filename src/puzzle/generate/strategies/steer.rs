//! Steers a draft to its target by local search: changes it a little, and keeps the change unless it is further
//! from the target.

use super::{changes, redig};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Dig, Draft};
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::{Nearness, measure};
use crate::puzzle::generate::layouts::cages::CageCutter;
use crate::puzzle::sudoku::{CellSet, Shape};

/// After this many changes without a gain, the search starts from a fresh grid.
const MAX_FAILED_TRIES: usize = 160;

pub(crate) fn steer(mut draft: Draft, depth: Depth, context: &mut AttemptContext) -> Option<Draft> {
    let mut current = measure(&draft, context);
    let mut tries_left = MAX_FAILED_TRIES;
    while current.nearness != Nearness::OnTarget {
        let changes = changes(&draft, depth, current.unsolved, context);
        tries_left = tries_left.checked_sub(changes.len().max(1))?;
        if !context.spend(work::ROUND_OF_CHANGES) {
            return None;
        }
        for change in changes {
            let changed = measure(&change, context);
            if changed.nearness > current.nearness {
                tries_left = MAX_FAILED_TRIES;
            }
            if changed.nearness >= current.nearness {
                draft = change;
                current = changed;
            }
            if current.nearness == Nearness::OnTarget {
                break;
            }
        }
    }
    Some(draft)
}

/// Returns drafts that differ a little from this one. `unsolved` holds the cells where the grader is stuck, if
/// it is.
pub(crate) fn changes(
    draft: &Draft,
    depth: Depth,
    unsolved: CellSet,
    context: &mut AttemptContext,
) -> Vec<Draft> {
    if context.recipe.uses_repair() && depth != Depth::Minimal {
        Vec::from_iter(changes::any(draft, context))
    } else if draft.shape.rules().cages.is_empty() {
        with_other_clues(draft, depth, context)
    } else {
        Vec::from_iter(with_other_cages(draft, unsolved, context))
    }
}

fn with_other_clues(draft: &Draft, depth: Depth, context: &mut AttemptContext) -> Vec<Draft> {
    let digs = redig::variations(draft, depth, context);
    digs.into_iter().filter(Dig::reached_depth).map(|dig| dig.draft).collect()
}

/// Cuts new cages around one random cell, which is one of the `unsolved` cells if there are any.
fn with_other_cages(draft: &Draft, unsolved: CellSet, context: &mut AttemptContext) -> Option<Draft> {
    let among = if unsolved.is_empty() { draft.shape.cells() } else { unsolved };
    let near = context.rng.cell(among)?;
    let cutter = CageCutter::new(&draft.solution, context.recipe.target.likely_level());
    let rules = cutter.recut(draft.shape.rules(), near, &mut context.rng)?;
    Some(Draft { shape: Shape::new(rules), solution: draft.solution.clone(), clues: draft.clues })
}
