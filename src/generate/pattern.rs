//! Clues in set places. Nothing can be dug, so the search changes their digits: it frees a few clues, fills the
//! grid anew around the rest, and keeps the result unless it is further from a puzzle of the target.

use std::cmp::Reverse;

use super::context::AttemptContext;
use super::draft::Draft;
use super::nearness::{Nearness, measure};
use super::recipe::{Recipe, Target};
use super::{limits, necessity, work};
use crate::base::{Error, Fix, Result};
use crate::grade::{self, Level};
use crate::solve::{self, Search, Solutions};
use crate::sudoku::{Cell, CellSet, Symmetry, Variant};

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

pub(super) fn search(mut draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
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
    if is_unique && (context.recipe.target != Target::ANY || necessity::is_asked_of(context.recipe.kind)) {
        return Standing::Measured(measure(draft, context).nearness);
    }
    // No step of this level takes one solution on trust.
    match grade::climb(&draft.shape, &givens, *Level::Easy.ratings().end(), |_, _| true).empty {
        0 if is_unique => DONE,
        empty if is_unique => Standing::Unique(Reverse(empty)),
        empty => Standing::Ambiguous(Reverse(empty)),
    }
}

/// Refuses the patterns that are known not to work.
pub(super) fn check(recipe: &Recipe, places: CellSet) -> Result<()> {
    let kind = recipe.kind;
    let range = limits::clue_range(kind, Symmetry::None);
    let refusal = if !range.contains(&places.len()) {
        let (fewest, most) = range.into_inner();
        Error::request(format!(
            "the pattern has {} clues, and a {kind} sudoku needs {fewest} to {most}",
            places.len()
        ))
        .with_hint("draw a pattern with so many")
    } else if let Some(lines) = lines_to_swap(recipe, places) {
        Error::request(format!("the pattern has no clue in {lines}, which could be swapped in any solution"))
            .with_hint("put a clue in one of them")
    } else if let Some(symmetry) = recipe.symmetry
        && symmetry
            .orbits(kind.side())
            .iter()
            .any(|orbit| orbit.set().meets(places) && !orbit.set().is_within(places))
    {
        Error::request(format!("the pattern does not have {} symmetry", symmetry.name()))
            .about("symmetry")
            .with_fix(Fix::unset("symmetry"))
            .with_hint("leave the places of the clues to the pattern")
    } else {
        return Ok(());
    };
    Err(refusal.about("pattern"))
}

/// Two empty rows or columns that run through the same boxes.
fn lines_to_swap(recipe: &Recipe, places: CellSet) -> Option<String> {
    if recipe.kind.variant() != Variant::Classic {
        return None;
    }
    let side = recipe.kind.side();
    let (box_height, box_width) = recipe.kind.size().box_shape();
    let pair = |noun: &str, in_a_box: usize, line_of: fn(Cell, usize) -> usize| {
        let is_empty = |line: &usize| places.iter().all(|cell| line_of(cell, side) != *line);
        let empty = Vec::from_iter((0..side).filter(is_empty));
        let pair = empty.windows(2).find(|pair| pair[0] / in_a_box == pair[1] / in_a_box)?;
        Some(format!("{noun} {} and {}", pair[0] + 1, pair[1] + 1))
    };
    pair("rows", box_height, Cell::row).or_else(|| pair("columns", box_width, Cell::column))
}

/// For a search that found nothing.
pub(super) fn hint(recipe: &Recipe) -> &'static str {
    if recipe.target.likely_level() > Some(Level::Easy) {
        "ask for an easier level; a hard puzzle needs a pattern of few clues, spread over the grid"
    } else {
        "spread the pattern over more of the boxes, or add clues where it leaves most room"
    }
}
