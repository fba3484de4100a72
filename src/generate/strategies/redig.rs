//! Trading a draft's clues for others: put a few back, and dig again.

use crate::generate::attempt::context::AttemptContext;
use crate::generate::attempt::draft::{Depth, Dig, Draft};
use crate::generate::attempt::work;
use crate::generate::request::limits;
use crate::generate::request::recipe::{Clues, Recipe};
use crate::sudoku::{CellSet, Kind, Symmetry};

/// Variations tried without any gain before starting from a fresh grid.
const STAMINA: usize = 160;
/// Variations dug at once where they share the vector lanes.
const SIDE_BY_SIDE: usize = 12;

/// Variations on a draft: each gets a few clues back, and then loses others.
pub(crate) fn variations(draft: &Draft, depth: Depth, context: &mut AttemptContext) -> Vec<Dig> {
    let spare = draft.spare_orbits(context.symmetry);
    let count = if draft.shape.is_classic_nine() { SIDE_BY_SIDE } else { 1 };
    let fewest_returned = if context.symmetry == Symmetry::None { 2 } else { 1 };
    let mut digs = Vec::with_capacity(count);
    for _ in 0..count {
        let mut returned = CellSet::EMPTY;
        for _ in 0..fewest_returned + context.rng.below(2) {
            if let Some(orbit) = context.rng.pick(&spare) {
                returned |= orbit.set();
            }
        }
        digs.push(context.dig(Draft { clues: draft.clues | returned, ..draft.clone() }, depth, returned));
    }
    context.backend.judge(&mut digs);
    digs.retain(|dig| context.spend_on(dig) && dig.draft.clues != draft.clues);
    digs
}

/// Whether a dig that stops short is worth carrying on. A classic 9x9 is quicker to start again.
pub(crate) fn suits(recipe: &Recipe) -> bool {
    if recipe.kind == Kind::CLASSIC {
        return false;
    }
    let digging_reaches = limits::fewest_dug_clues(recipe.kind);
    recipe.kind.extent() > 9 || matches!(recipe.clues, Clues::Exactly(clues) if clues < digging_reaches)
}

/// Trades clues for others until the count comes down to `goal`.
pub(crate) fn down_to(mut best: Dig, goal: usize, context: &mut AttemptContext) -> Option<Draft> {
    let mut stamina = STAMINA;
    while best.count > goal {
        stamina = stamina.checked_sub(1)?;
        if !context.spend(work::ROUND_OF_CHANGES) {
            return None;
        }
        for dig in variations(&best.draft, Depth::Towards(goal), context) {
            if dig.count < best.count {
                stamina = STAMINA;
            }
            if dig.count <= best.count {
                best = dig;
            }
        }
    }
    Some(best.draft)
}
