//! Makes the small random changes that a repair tries on a draft.

use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::layouts::cages::CageCutter;
use crate::puzzle::generate::layouts::chosen_marks::{new_mark, variants_with_chosen_marks};
use crate::puzzle::sudoku::{CellSet, Variant};

#[derive(Clone, Copy)]
pub(super) enum Change {
    MoveClue,
    Recut,
    AddMark(Variant),
    MoveMark(Variant),
}

/// Picks a kind of change, or returns `None` if there is nothing to change. Only a draft that is stuck gains
/// marks.
pub(super) fn pick(draft: &Draft, is_stuck: bool, context: &mut AttemptContext) -> Option<Change> {
    let rules = draft.shape.rules();
    let mut changes = Vec::new();
    if !draft.clues.is_empty() && context.recipe.clues.pattern().is_none() {
        changes.extend([Change::MoveClue; 2]);
    }
    if !rules.cages.is_empty() {
        changes.extend([Change::Recut; 2]);
    }
    for variant in variants_with_chosen_marks(rules.kind) {
        changes.push(Change::MoveMark(variant));
        if is_stuck {
            changes.push(Change::AddMark(variant));
        }
    }
    context.rng.pick(&changes)
}

/// Returns a draft that differs a little from this one.
pub(super) fn any(draft: &Draft, context: &mut AttemptContext) -> Option<Draft> {
    let change = pick(draft, false, context)?;
    apply(draft, change, CellSet::EMPTY, context)
}

/// Returns a copy of the draft with the change made. It is made among the `stuck` cells, which the grader could
/// not fill, or among all empty cells if there are none.
pub(super) fn apply(
    draft: &Draft,
    change: Change,
    stuck: CellSet,
    context: &mut AttemptContext,
) -> Option<Draft> {
    let useful = if stuck.is_empty() { draft.shape.cells() - draft.clues } else { stuck };
    let mut draft = draft.clone();
    let rng = &mut context.rng;
    match change {
        Change::MoveClue => {
            let orbits = context.symmetry.orbits(draft.shape.topology()).iter().copied();
            let from = rng.pick(&Vec::from_iter(orbits.clone().filter(|orbit| orbit.is_in(draft.clues))))?;
            let helpful = orbits
                .filter(|to| to.len() == from.len() && to.cells().iter().any(|&it| useful.contains(it)));
            draft.clues = (draft.clues - from.set()) | rng.pick(&Vec::from_iter(helpful))?.set();
        }
        Change::Recut => {
            let near = rng.cell(useful)?;
            let cutter = CageCutter::new(&draft.solution, context.recipe.target.likely_level());
            draft.shape = draft.shape.with_cages_and_marks(cutter.recut(draft.shape.rules(), near, rng)?);
        }
        Change::AddMark(variant) => add_mark(&mut draft, variant, useful, rng)?,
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
    draft.shape = draft.shape.with_cages_and_marks(rules);
    Some(())
}

fn drop_mark(draft: &mut Draft, variant: Variant, rng: &mut SeededRng) -> Option<()> {
    let mut rules = draft.shape.rules().clone();
    let own = (0..rules.marks.len()).filter(|&place| variant.marks().contains(&rules.marks[place].kind));
    rules.marks.remove(rng.pick(&Vec::from_iter(own))?);
    draft.shape = draft.shape.with_cages_and_marks(rules);
    Some(())
}
