//! Searches for a puzzle whose clues stand in given cells. No clue may be removed, so the search changes
//! the clues' digits: it frees a few clues, refills the grid around the rest, and keeps the result unless it
//! is further from the target.

use std::cmp::Reverse;

use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::{Nearness, measure};
use crate::puzzle::generate::request::recipe::Target;
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::grade::{self, Level};
use crate::puzzle::solve::{self, Search, Solutions};

/// After this many changes without a gain, the search gives up on this grid.
const MAX_FAILED_TRIES: usize = 300;
/// The most clues that are freed at once. With fewer, the same digits tend to come back.
const MAX_FREED_CLUES: usize = 10;
/// The solver may make this many guesses for each cell, when it refills a grid or tests it for uniqueness.
const GUESSES_PER_CELL: usize = 2;

/// How near a draft is to being finished. A greater value is nearer, and a later variant is greater than
/// any earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    /// The draft is not known to be unique, and simple steps leave this many cells empty.
    Ambiguous(Reverse<usize>),
    /// The draft is unique and has no target, and simple steps leave this many cells empty. Fewer are better,
    /// since a picture puzzle is meant for anyone.
    Unique(Reverse<usize>),
    /// The draft is unique, and is this near to its target.
    Measured(Nearness),
}

const DONE: Score = Score::Measured(Nearness::OnTarget);

/// Returns a draft that meets the recipe, or `None` if the tries or the budget run out first. If the recipe
/// needs only a unique draft, one is returned even though simple steps do not finish it.
pub(crate) fn search(mut draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
    let mut score = score_of(&draft, context);
    let mut tries_left = MAX_FAILED_TRIES;
    while score != DONE && tries_left > 0 && context.spend(work::of_redrawing(&draft.shape)) {
        tries_left -= 1;
        let Some(change) = with_other_digits(&draft, context) else { continue };
        let changed = score_of(&change, context);
        if changed > score {
            tries_left = MAX_FAILED_TRIES;
        }
        if changed >= score {
            (draft, score) = (change, changed);
        }
    }
    matches!(score, DONE | Score::Unique(_)).then_some(draft)
}

/// Returns a draft with its clues in the same cells, and another digit in at least one of them.
fn with_other_digits(draft: &Draft, context: &mut AttemptContext) -> Option<Draft> {
    let rng = &mut context.rng;
    let mut kept = draft.clues;
    for _ in 0..=rng.below(MAX_FREED_CLUES) {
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

fn score_of(draft: &Draft, context: &mut AttemptContext) -> Score {
    let givens = draft.givens();
    let is_unique =
        matches!(solve::solve_within(&draft.shape, &givens, guess_limit(draft)), Solutions::One(_));
    if is_unique && (context.recipe.target != Target::ANY || requires_every_rule(context.recipe.kind)) {
        return Score::Measured(measure(draft, context).nearness);
    }
    // No easy step assumes that there is one solution, so these are safe on an ambiguous draft.
    match grade::solve_stepwise(&draft.shape, &givens, *Level::Easy.ratings().end(), |_, _| true).empty {
        0 if is_unique => DONE,
        empty if is_unique => Score::Unique(Reverse(empty)),
        empty => Score::Ambiguous(Reverse(empty)),
    }
}
