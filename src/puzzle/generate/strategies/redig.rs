//! Exchanges a draft's clues for others, by putting a few back and digging again.

use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Dig, Draft};
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::request::limits;
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::sudoku::{CellSet, Kind, Symmetry};

/// After this many rounds without a gain, the search starts from a fresh grid.
const MAX_FAILED_TRIES: usize = 160;
/// The number of variations of a classic 9x9 that are dug at once, to share the SIMD lanes.
const VARIATIONS_AT_ONCE: usize = 12;

/// Returns variations on a draft. Each gets a few clues back, and then loses others.
pub(crate) fn variations(draft: &Draft, depth: Depth, context: &mut AttemptContext) -> Vec<Dig> {
    let spare = draft.empty_orbits(context.symmetry);
    let count = if draft.shape.is_classic_nine() { VARIATIONS_AT_ONCE } else { 1 };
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
    context.backend.test_clues(&mut digs);
    digs.retain(|dig| context.spend_on(dig) && dig.draft.clues != draft.clues);
    digs
}

/// Returns whether a dig that stops short is worth carrying on. A classic 9x9 is quicker to start again.
pub(crate) fn applies_to(recipe: &Recipe) -> bool {
    if recipe.kind == Kind::CLASSIC {
        return false;
    }
    let digging_reaches = limits::min_dug_clues(recipe.kind);
    recipe.kind.extent() > 9 || matches!(recipe.clues, Clues::Exactly(clues) if clues < digging_reaches)
}

/// Exchanges clues for others until the count comes down to `wanted_clues`.
pub(crate) fn down_to(mut best: Dig, wanted_clues: usize, context: &mut AttemptContext) -> Option<Draft> {
    let mut tries_left = MAX_FAILED_TRIES;
    while best.count > wanted_clues {
        tries_left = tries_left.checked_sub(1)?;
        if !context.spend(work::ROUND_OF_CHANGES) {
            return None;
        }
        for dig in variations(&best.draft, Depth::Towards(wanted_clues), context) {
            if dig.count < best.count {
                tries_left = MAX_FAILED_TRIES;
            }
            if dig.count <= best.count {
                best = dig;
            }
        }
    }
    Some(best.draft)
}
