//! Trading a finished puzzle for one of the same recipe that is nearer to a level and an effort.
//!
//! An aim is only a wish. Whatever the allowance does not reach, the puzzle in hand stays.

use std::ops::RangeInclusive;

use super::run::{PuzzleSearch, pursue};
use super::stages;
use super::verify::{self, Submission};
use crate::generate::attempt::context::AttemptContext;
use crate::generate::attempt::draft::{Depth, Draft};
use crate::generate::attempt::rng::SeededRng;
use crate::generate::attempt::work::{self, Heartbeat};
use crate::generate::difficulty::nearness::is_on_target;
use crate::generate::difficulty::singles::yields_to_singles;
use crate::generate::request::recipe::{Recipe, Target};
use crate::generate::strategies::{sift, steer, walk};
use crate::grade::{Grade, Level};
use crate::solve::Backend;
use crate::sudoku::{CellSet, Puzzle};

/// The attempts of each round are numbered from a multiple of this, clear of those of the first search.
const ATTEMPTS_PER_ROUND: u64 = 1 << 40;

#[derive(Clone)]
pub(crate) struct Graded {
    pub puzzle: Puzzle,
    pub grade: Grade,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Aim {
    pub level: Level,
    /// In tenths of a minute.
    pub efforts: RangeInclusive<u32>,
    /// The puzzles of that level to set out from, one after another. The one in hand may be the first.
    pub starts: usize,
    /// The work that finding them may take.
    pub allowance: u64,
}

impl Aim {
    pub const ANY_EFFORT: RangeInclusive<u32> = 0..=u32::MAX;

    /// Less is nearer, and any puzzle of the level is nearer than any other.
    fn distance(&self, grade: &Grade) -> u32 {
        if grade.level() != self.level {
            return u32::MAX;
        }
        grade.effort.abs_diff(grade.effort.clamp(*self.efforts.start(), *self.efforts.end()))
    }
}

/// All that a trade depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Refit {
    pub puzzle: Puzzle,
    pub recipe: Recipe,
    /// Without one, the puzzle is only graded.
    pub aim: Option<Aim>,
    pub seed: u64,
    pub stream: u64,
    pub index: u64,
    /// Each round has random numbers of its own.
    pub round: u64,
}

impl Refit {
    /// `known` is the grade of the puzzle in hand, which only saves work.
    pub fn run(&self, known: Option<Grade>, backend: Backend, heartbeat: &Heartbeat) -> Graded {
        let found = self.aim.as_ref().and_then(|aim| self.nearest(aim, known, backend, heartbeat));
        found
            .filter(|it| it.puzzle == self.puzzle || self.passes_the_gate(&it.puzzle, backend))
            .unwrap_or_else(|| Graded {
                puzzle: self.puzzle.clone(),
                grade: known.unwrap_or_else(|| self.puzzle.grade()),
            })
    }

    /// The nearest puzzle that turns up at the aim's level.
    fn nearest(
        &self,
        aim: &Aim,
        known: Option<Grade>,
        backend: Backend,
        heartbeat: &Heartbeat,
    ) -> Option<Graded> {
        // The level must not sway the choice of a symmetry.
        let symmetry = self.recipe.chosen_symmetry();
        let target = Target { level: Some(aim.level), ..self.recipe.target };
        let recipe = &Recipe { symmetry: Some(symmetry), target, ..self.recipe };
        let attempt = (self.round + 1) * ATTEMPTS_PER_ROUND;
        let Self { seed, stream, index, .. } = *self;
        let rng = SeededRng::new(seed, [stream, index, attempt - 1]);
        let mut allowance = aim.allowance;
        let context =
            &mut AttemptContext { recipe, symmetry, backend, rng, allowance: &mut allowance, heartbeat };
        let mut search = PuzzleSearch { recipe: *recipe, seed, stream, index, attempt, allowance: 0 };
        let goal = stages::clue_goal(recipe, &mut context.rng);

        let mut nearest: Option<Graded> = None;
        for start in 0..aim.starts {
            let own = match known {
                _ if start > 0 => None,
                Some(grade) if grade.level() == aim.level => Some(draft_of(&self.puzzle)),
                _ => at_level(draft_of(&self.puzzle), goal, context),
            };
            let Some(draft) = own.or_else(|| fresh(&mut search, goal, context)) else { break };
            let puzzle = puzzle_of(&draft);
            let grade = known.filter(|_| puzzle == self.puzzle).unwrap_or_else(|| puzzle.grade());
            let left_for_starts = std::mem::replace(context.allowance, work::nudge_allowance(&self.recipe));
            let found = nudged(Graded { puzzle, grade }, draft, goal, aim, context);
            *context.allowance = left_for_starts;
            let distance = aim.distance(&found.grade);
            if distance < nearest.as_ref().map_or(u32::MAX, |it| aim.distance(&it.grade)) {
                nearest = Some(found);
            }
            if distance == 0 {
                break;
            }
        }
        nearest
    }

    fn passes_the_gate(&self, puzzle: &Puzzle, backend: Backend) -> bool {
        let Puzzle { givens, solution, .. } = puzzle;
        let submission = Submission { recipe: &self.recipe, shape: &puzzle.shape(), givens, solution };
        verify::inspect(&[submission], backend) == [Ok(())]
    }
}

/// The draft if it has the level, or else steered there if that is quicker than a fresh search.
fn at_level(draft: Draft, goal: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let recipe = context.recipe;
    if sift::suits(recipe) || walk::suits(recipe) || recipe.is_repaired() || recipe.kind.variant().has_cages()
    {
        has_the_level(&draft, context).then_some(draft)
    } else {
        steer::steer(draft, depth_of(goal), context)
    }
}

fn has_the_level(draft: &Draft, context: &mut AttemptContext) -> bool {
    let is_too_easy = context.recipe.target.level >= Some(Level::Hard) && yields_to_singles(draft);
    !is_too_easy && is_on_target(draft, context)
}

/// A draft of the level, from a fresh grid.
fn fresh(search: &mut PuzzleSearch, goal: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    if !context.spend(work::ROUND_OF_CHANGES) {
        return None;
    }
    if sift::suits(context.recipe) {
        return sift::sift(goal, context);
    }
    search.allowance = *context.allowance;
    let puzzle = pursue(std::slice::from_mut(search), context.backend, context.heartbeat).pop()?;
    *context.allowance = search.allowance;
    puzzle.as_ref().map(draft_of)
}

/// Changes the draft a little at a time, and keeps each change that brings its effort no further from the aim.
fn nudged(
    mut nearest: Graded,
    mut draft: Draft,
    goal: Option<usize>,
    aim: &Aim,
    context: &mut AttemptContext,
) -> Graded {
    while aim.distance(&nearest.grade) > 0 && context.spend(work::ROUND_OF_CHANGES) {
        for change in steer::changes(&draft, depth_of(goal), CellSet::EMPTY, context) {
            if !has_the_level(&change, context) {
                continue;
            }
            let puzzle = puzzle_of(&change);
            let grade = puzzle.grade();
            if aim.distance(&grade) <= aim.distance(&nearest.grade) {
                (nearest, draft) = (Graded { puzzle, grade }, change);
            }
            if !context.spend(work::of_timing(&draft.shape, aim.level)) || aim.distance(&grade) == 0 {
                break;
            }
        }
    }
    nearest
}

fn depth_of(goal: Option<usize>) -> Depth {
    goal.map_or(Depth::Minimal, Depth::Exactly)
}

fn draft_of(puzzle: &Puzzle) -> Draft {
    Draft { shape: puzzle.shape(), solution: puzzle.solution.clone(), clues: puzzle.givens.filled() }
}

fn puzzle_of(draft: &Draft) -> Puzzle {
    Puzzle { rules: draft.shape.rules().clone(), givens: draft.givens(), solution: draft.solution.clone() }
}
