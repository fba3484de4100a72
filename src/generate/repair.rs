//! The search for a puzzle whose rules are more than houses, where asking the solver about each clue is slow.
//!
//! It starts with any clues, as many as are wanted, and lets the grader find where a solver would be stuck.
//! There it moves a clue, draws a mark or cuts new cages, and keeps the change if that gets further. Once the
//! grader gets through, which also proves that there is one solution, the idle marks are taken out. That may
//! leave it stuck again, so the search goes to and fro along the edge of what the level can solve.

use super::cages::CageCutter;
use super::context::AttemptContext;
use super::draft::Draft;
use super::marks::{chosen_variants, count_of, has_enough_marks, new_mark};
use super::nearness::{Nearness, grade};
use super::necessity::{self, Examiner};
use super::rng::SeededRng;
use super::{strengths, work};
use crate::sudoku::{CellSet, Kind, Variant};

/// Changes tried before starting from a fresh grid.
const STAMINA: usize = 600;
/// And changes in a row that get no further.
const PATIENCE: usize = 150;

#[derive(Clone, Copy)]
enum Change {
    MoveClue,
    Recut,
    AddMark(Variant),
    MoveMark(Variant),
    DropMark(Variant),
}

pub(super) fn repair(mut draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
    draw_missing_marks(&mut draft, context);
    let mut current = grade(&draft, context);
    let mut patience = PATIENCE;
    let grids = context.recipe.kind.cell_count().div_ceil(Kind::CLASSIC.cell_count());
    for _ in 0..STAMINA * grids {
        // Whether the draft has the level, and must get stuck again before it can have more to show.
        let mut is_slack = false;
        if current.nearness == Nearness::OnTarget && drop_idle_marks(&mut draft, context) {
            current = grade(&draft, context);
        }
        if current.nearness == Nearness::OnTarget {
            if has_enough_marks(&draft) && !has_idle_rule(&draft, context) {
                return Some(draft);
            }
            is_slack = true;
        }
        let (changed, measured) = loop {
            patience = patience.checked_sub(1).filter(|_| context.spend(work::ROUND_OF_CHANGES))?;
            let change = pick_change(&draft, current.unsolved.is_empty(), context)?;
            let Some(changed) = with_change(&draft, change, current.unsolved, context) else { continue };
            let measured = grade(&changed, context);
            let gain = rank(measured.nearness).cmp(&rank(current.nearness));
            if gain.is_gt() {
                patience = PATIENCE;
            }
            if is_slack || gain.is_gt() || gain.is_eq() && !matches!(change, Change::AddMark(_)) {
                break (changed, measured);
            }
        };
        draft = changed;
        current = measured;
    }
    None
}

/// A draft that is too easy is at least solved, and changes that leave it so tend to make it harder.
fn rank(nearness: Nearness) -> (bool, Nearness) {
    (!matches!(nearness, Nearness::Stuck | Nearness::Promising(_)), nearness)
}

/// A draft that differs a little from this one.
pub(super) fn any_change(draft: &Draft, context: &mut AttemptContext) -> Option<Draft> {
    let change = pick_change(draft, true, context)?;
    with_change(draft, change, CellSet::EMPTY, context)
}

fn draw_missing_marks(draft: &mut Draft, context: &mut AttemptContext) {
    let kind = context.recipe.kind;
    for variant in chosen_variants(kind) {
        for _ in
            count_of(variant, draft.shape.rules())..strengths::fewest_marks(variant, kind, draft.clues.len())
        {
            if let Some(changed) = with_change(draft, Change::AddMark(variant), CellSet::EMPTY, context) {
                *draft = changed;
            }
        }
    }
}

/// Says whether there were any. The short ones go first.
fn drop_idle_marks(draft: &mut Draft, context: &mut AttemptContext) -> bool {
    if chosen_variants(context.recipe.kind).next().is_none() {
        return false;
    }
    let mut examiner = Examiner::HASTY;
    let mut rules = draft.shape.rules().clone();
    let before = rules.marks.len();
    rules.marks.sort_by_key(|mark| std::cmp::Reverse(mark.cells.len()));
    draft.shape = draft.shape.remarked(rules.clone());
    for place in (0..before).rev() {
        if examiner.is_idle_mark(draft, place) {
            rules.marks.remove(place);
            draft.shape = draft.shape.remarked(rules.clone());
        }
    }
    context.spend(examiner.work);
    rules.marks.len() < before
}

fn has_idle_rule(draft: &Draft, context: &mut AttemptContext) -> bool {
    if !necessity::is_asked_of(context.recipe.kind) {
        return false;
    }
    let mut examiner = Examiner::HASTY;
    let idle = examiner.idle_rules(draft);
    context.spend(examiner.work);
    idle > 0
}

/// `None` if the solution leaves nothing to change.
fn pick_change(draft: &Draft, is_solved: bool, context: &mut AttemptContext) -> Option<Change> {
    let rules = draft.shape.rules();
    let mut changes = Vec::new();
    if !draft.clues.is_empty() && context.recipe.clues.pattern().is_none() {
        changes.extend([Change::MoveClue; 2]);
    }
    if !rules.cages.is_empty() {
        changes.extend([Change::Recut; 2]);
    }
    for variant in chosen_variants(rules.kind) {
        let is_short =
            count_of(variant, rules) < strengths::fewest_marks(variant, rules.kind, draft.clues.len());
        changes.push(Change::MoveMark(variant));
        match (is_solved, is_short) {
            (true, true) => {}
            (true, false) => changes.push(Change::DropMark(variant)),
            (false, true) => changes.extend([Change::AddMark(variant); 6]),
            (false, false) => changes.push(Change::AddMark(variant)),
        }
    }
    context.rng.pick(&changes)
}

/// `stuck` is where the grader is stuck, if it is.
fn with_change(draft: &Draft, change: Change, stuck: CellSet, context: &mut AttemptContext) -> Option<Draft> {
    let useful = if stuck.is_empty() { draft.shape.cells() - draft.clues } else { stuck };
    let mut draft = draft.clone();
    let rng = &mut context.rng;
    match change {
        Change::MoveClue => {
            let orbits = context.symmetry.orbits(draft.shape.extent()).iter().copied();
            let from = rng.pick(&Vec::from_iter(orbits.clone().filter(|orbit| orbit.is_in(draft.clues))))?;
            let helpful = orbits
                .filter(|to| to.len() == from.len() && to.cells().iter().any(|&it| useful.contains(it)));
            draft.clues = (draft.clues - from.set()) | rng.pick(&Vec::from_iter(helpful))?.set();
        }
        Change::Recut => {
            let near = useful.iter().nth(rng.below(useful.len()))?;
            let cutter = CageCutter::new(&draft.solution, context.recipe.target.likely_level());
            draft.shape = draft.shape.remarked(cutter.recut(draft.shape.rules(), near, rng)?);
        }
        Change::AddMark(variant) => add_mark(&mut draft, variant, useful, rng)?,
        Change::DropMark(variant) => drop_mark(&mut draft, variant, rng)?,
        Change::MoveMark(variant) => {
            drop_mark(&mut draft, variant, rng)?;
            add_mark(&mut draft, variant, useful, rng)?;
        }
    }
    Some(draft)
}

fn add_mark(draft: &mut Draft, variant: Variant, useful: CellSet, rng: &mut SeededRng) -> Option<()> {
    let mut rules = draft.shape.rules().clone();
    rules.marks.push(new_mark(variant, draft, useful, rng)?);
    draft.shape = draft.shape.remarked(rules);
    Some(())
}

fn drop_mark(draft: &mut Draft, variant: Variant, rng: &mut SeededRng) -> Option<()> {
    let mut rules = draft.shape.rules().clone();
    let own = (0..rules.marks.len()).filter(|&place| variant.marks().contains(&rules.marks[place].kind));
    rules.marks.remove(rng.pick(&Vec::from_iter(own))?);
    draft.shape = draft.shape.remarked(rules);
    Some(())
}
