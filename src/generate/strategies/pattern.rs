//! Clues in set places. Nothing can be dug, so the search changes their digits: it frees a few clues, fills the
//! grid anew around the rest, and keeps the result unless it is further from a puzzle of the target.

use std::cmp::Reverse;

use crate::generate::attempt::context::AttemptContext;
use crate::generate::attempt::draft::Draft;
use crate::generate::attempt::work;
use crate::generate::difficulty::nearness::{Nearness, measure};
use crate::generate::request::recipe::Target;
use crate::generate::request::variants::is_asked_of;
use crate::grade::{self, Level};
use crate::solve::{self, Search, Solutions};

/// Changes tried without any gain before starting from a fresh grid.
const STAMINA: usize = 300;
/// Clues freed at once. With fewer, the digits that were there tend to come back.
const MOST_FREED: usize = 10;
const GUESSES_PER_CELL: usize = 2;

/// Greater is nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// With the cells that simple steps leave empty.
    Ambiguous(Reverse<usize>),
    /// For no target: simple steps leave so many cells. A picture is meant for anyone, so fewer are better.
    Unique(Reverse<usize>),
    Measured(Nearness),
}

const DONE: Standing = Standing::Measured(Nearness::OnTarget);

pub(crate) fn search(mut draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
    let mut standing = standing_of(&draft, context);
    let mut stamina = STAMINA;
    while standing != DONE && stamina > 0 && context.spend(work::of_redrawing(&draft.shape)) {
        stamina -= 1;
        let Some(change) = with_other_digits(&draft, context) else { continue };
        let changed = standing_of(&change, context);
        if changed > standing {
            stamina = STAMINA;
        }
        if changed >= standing {
            (draft, standing) = (change, changed);
        }
    }
    matches!(standing, DONE | Standing::Unique(_)).then_some(draft)
}

fn with_other_digits(draft: &Draft, context: &mut AttemptContext) -> Option<Draft> {
    let rng = &mut context.rng;
    let mut kept = draft.clues;
    for _ in 0..=rng.below(MOST_FREED) {
        kept.remove(draft.clues.iter().nth(rng.below(draft.clues.len()))?);
    }
    let mut search = Search::new(&draft.shape, guess_limit(draft));
    let solution = search.refill(&draft.solution, kept, &mut |_, candidates| rng.digit(candidates))?;
    let is_changed = draft.clues.iter().any(|cell| solution[cell] != draft.solution[cell]);
    is_changed.then(|| Draft { solution, ..draft.clone() })
}

fn guess_limit(draft: &Draft) -> u32 {
    (GUESSES_PER_CELL * draft.solution.cells().len()) as u32
}

fn standing_of(draft: &Draft, context: &mut AttemptContext) -> Standing {
    let givens = draft.givens();
    let is_unique =
        matches!(solve::solve_within(&draft.shape, &givens, guess_limit(draft)), Solutions::One(_));
    if is_unique && (context.recipe.target != Target::ANY || is_asked_of(context.recipe.kind)) {
        return Standing::Measured(measure(draft, context).nearness);
    }
    // No step of this level takes one solution on trust.
    match grade::climb(&draft.shape, &givens, *Level::Easy.ratings().end(), |_, _| true).empty {
        0 if is_unique => DONE,
        empty if is_unique => Standing::Unique(Reverse(empty)),
        empty => Standing::Ambiguous(Reverse(empty)),
    }
}
