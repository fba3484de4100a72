//! Finds a hard classic 9x9 by digging many fresh grids deep, and grading only those that singles do not solve.
//!
//! Many techniques can give a puzzle its level, so this is quicker than steering one draft to it.

use super::{add_clues, walk};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Dig, Draft};
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::generate::difficulty::singles::is_solved_by_singles;
use crate::puzzle::generate::layouts::fill;
use crate::puzzle::generate::request::recipe::Recipe;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{CellSet, Kind, Rules, Shape, Symmetry};

/// This many digs fill the SIMD lanes, and few of them are wasted.
const DIGS_PER_ROUND: usize = 24;
/// Digs aim no lower than this, since most get stuck well above it.
const MIN_DUG_CLUES: usize = 24;

pub(crate) fn applies_to(recipe: &Recipe) -> bool {
    recipe.kind == Kind::CLASSIC && recipe.target.level >= Some(Level::Hard) && !walk::applies_to(recipe)
}

/// Returns a draft on target with `wanted_clues` clues. With `None`, the draft is minimal.
pub(crate) fn sift(wanted_clues: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let depth = wanted_clues.map_or(Depth::Minimal, |wanted_clues| depth_for(wanted_clues, context.symmetry));
    let shape = Shape::new(Rules::plain(Kind::CLASSIC));
    loop {
        let mut digs = Vec::with_capacity(DIGS_PER_ROUND);
        for _ in 0..DIGS_PER_ROUND {
            let solution = fill::fill(&shape, &mut context.rng)?;
            let full = Draft { shape: shape.clone(), solution, clues: shape.cells() };
            digs.push(context.dig(full, depth, CellSet::EMPTY));
        }
        context.backend.test_clues(&mut digs);
        for dig in digs {
            if !context.spend_on(&dig) {
                return None;
            }
            if let Some(draft) = finished(dig, wanted_clues, context) {
                return Some(draft);
            }
        }
    }
}

/// Returns a depth that is below `wanted_clues` by whole orbits, which can be added back afterwards.
fn depth_for(wanted_clues: usize, symmetry: Symmetry) -> Depth {
    match wanted_clues.saturating_sub(MIN_DUG_CLUES) / symmetry.order() * symmetry.order() {
        0 => Depth::Exactly(wanted_clues),
        surplus => Depth::Towards(wanted_clues - surplus),
    }
}

fn finished(dig: Dig, wanted_clues: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let is_deep_enough = wanted_clues.map_or(dig.reached_depth(), |wanted_clues| dig.count <= wanted_clues);
    if !is_deep_enough || is_solved_by_singles(&dig.draft) || !is_on_target(&dig.draft, context) {
        return None;
    }
    match wanted_clues {
        Some(wanted_clues) if dig.count < wanted_clues => {
            add_clues::on_target(dig.draft, wanted_clues, context)
        }
        _ => Some(dig.draft),
    }
}
