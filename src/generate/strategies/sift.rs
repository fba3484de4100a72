//! Hard classic 9x9s by sifting: dig many fresh grids deep, and grade only those that singles do not solve.
//!
//! For a level, which many techniques reach, that is quicker than steering one draft.

use super::{add_clues, walk};
use crate::generate::attempt::context::AttemptContext;
use crate::generate::attempt::draft::{Depth, Dig, Draft};
use crate::generate::difficulty::nearness::is_on_target;
use crate::generate::difficulty::singles::yields_to_singles;
use crate::generate::layouts::fill;
use crate::generate::request::recipe::Recipe;
use crate::grade::Level;
use crate::sudoku::{CellSet, Kind, Rules, Shape, Symmetry};

/// Enough to share the vector lanes, and few enough that little is dug in vain.
const DIGS_PER_ROUND: usize = 24;
/// Digs aim no lower than this, where most of them have long been stuck.
const DEEPEST: usize = 24;

pub(crate) fn suits(recipe: &Recipe) -> bool {
    recipe.kind == Kind::CLASSIC && recipe.target.level >= Some(Level::Hard) && !walk::suits(recipe)
}

/// A draft on target with `goal` clues, or with `None` a minimal one.
pub(crate) fn sift(goal: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let depth = goal.map_or(Depth::Minimal, |goal| depth_for(goal, context.symmetry));
    let shape = Shape::new(Rules::plain(Kind::CLASSIC));
    loop {
        let mut digs = Vec::with_capacity(DIGS_PER_ROUND);
        for _ in 0..DIGS_PER_ROUND {
            let solution = fill::fill(&shape, &mut context.rng)?;
            let full = Draft { shape: shape.clone(), solution, clues: shape.cells() };
            digs.push(context.dig(full, depth, CellSet::EMPTY));
        }
        context.backend.judge(&mut digs);
        for dig in digs {
            if !context.spend_on(&dig) {
                return None;
            }
            if let Some(draft) = finished(dig, goal, context) {
                return Some(draft);
            }
        }
    }
}

/// Below the goal by whole orbits, which can be given back.
fn depth_for(goal: usize, symmetry: Symmetry) -> Depth {
    match goal.saturating_sub(DEEPEST) / symmetry.order() * symmetry.order() {
        0 => Depth::Exactly(goal),
        surplus => Depth::Towards(goal - surplus),
    }
}

fn finished(dig: Dig, goal: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let is_deep_enough = goal.map_or(dig.reached_depth(), |goal| dig.count <= goal);
    if !is_deep_enough || yields_to_singles(&dig.draft) || !is_on_target(&dig.draft, context) {
        return None;
    }
    match goal {
        Some(goal) if dig.count < goal => add_clues::on_target(dig.draft, goal, context),
        _ => Some(dig.draft),
    }
}
