//! Replaces a finished puzzle with one of the same recipe that is nearer to a desired level and effort.
//!
//! Unlike a recipe's target, the desired grade may be missed. If the budget runs out first, the current puzzle
//! stays.

use std::ops::RangeInclusive;

use super::run::{PuzzleSearch, find_puzzles};
use super::stages;
use super::verify::{self, Submission};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Draft};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work::{self, Heartbeat};
use crate::puzzle::generate::craft::run::craft;
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::generate::difficulty::singles::is_solved_by_singles;
use crate::puzzle::generate::request::recipe::{Recipe, Target};
use crate::puzzle::generate::request::style::Style;
use crate::puzzle::generate::strategies::{sift, steer, walk};
use crate::puzzle::grade::{Grade, Level};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{CellSet, Puzzle};

/// Each round numbers its attempts from a multiple of this, to get random numbers that the first search did not
/// use.
const ATTEMPTS_PER_ROUND: u64 = 1 << 40;

#[derive(Clone)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Graded {
    pub puzzle: Puzzle,
    pub grade: Grade,
}

/// The level and the effort that a place in a climb calls for. A climb orders a book's puzzles so that they
/// get harder, and a puzzle's effort is the estimated time that a person needs for it.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct DesiredGrade {
    pub level: Level,
    /// The acceptable efforts, in tenths of a minute.
    pub efforts: RangeInclusive<u32>,
    /// How many puzzles of that level to start from, one after another. The current puzzle may be the first.
    pub starts: usize,
    /// The work that finding those puzzles may take.
    pub budget: u64,
}

impl DesiredGrade {
    pub const ANY_EFFORT: RangeInclusive<u32> = 0..=u32::MAX;

    /// Returns how far a grade is from this one. Any puzzle of the right level is nearer than any other.
    fn distance(&self, grade: &Grade) -> u32 {
        if grade.level() != self.level {
            return u32::MAX;
        }
        grade.effort.abs_diff(grade.effort.clamp(*self.efforts.start(), *self.efforts.end()))
    }
}

/// Everything that the result of a replacement depends on, which makes it a key for the cache.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Replacement {
    pub puzzle: Puzzle,
    pub recipe: Recipe,
    /// With `None`, the puzzle is only graded.
    pub desired: Option<DesiredGrade>,
    pub seed: u64,
    /// The section's number, which gives each section its own stream of random numbers.
    pub stream: u64,
    pub index: u64,
    /// Each round has random numbers of its own.
    pub round: u64,
}

impl Replacement {
    /// Returns the best puzzle found, which may be the current one. `known` is the current puzzle's grade, and
    /// only saves work.
    pub fn run(&self, known: Option<Grade>, backend: Backend, heartbeat: &Heartbeat) -> Graded {
        let found = self.desired.as_ref().and_then(|desired| match self.recipe.is_worth_crafting() {
            true => self.nearest_crafted(desired, known, backend, heartbeat),
            false => self.nearest(desired, known, backend, heartbeat),
        });
        found.filter(|it| it.puzzle == self.puzzle || self.is_verified(&it.puzzle, backend)).unwrap_or_else(
            || Graded { puzzle: self.puzzle.clone(), grade: known.unwrap_or_else(|| self.puzzle.grade()) },
        )
    }

    /// Like [`Self::nearest`], for a crafted puzzle. Moving its clues would spoil its design, so a new one is crafted.
    /// Only for the sake of the level is a random puzzle taken in its place.
    fn nearest_crafted(
        &self,
        desired: &DesiredGrade,
        known: Option<Grade>,
        backend: Backend,
        heartbeat: &Heartbeat,
    ) -> Option<Graded> {
        let mut nearest =
            Graded { puzzle: self.puzzle.clone(), grade: known.unwrap_or_else(|| self.puzzle.grade()) };
        let recipe =
            &Recipe { target: Target { level: Some(desired.level), ..self.recipe.target }, ..self.recipe };
        let rng =
            SeededRng::new(self.seed, [self.stream, self.index, (self.round + 1) * ATTEMPTS_PER_ROUND - 2]);
        let budget = &mut (desired.budget + work::craft_allowance(recipe.kind));
        let symmetry = recipe.chosen_symmetry();
        let context = &mut AttemptContext { recipe, symmetry, backend, rng, budget, heartbeat };
        let efforts = Some(&desired.efforts).filter(|&efforts| *efforts != DesiredGrade::ANY_EFFORT);
        for _ in 0..desired.starts {
            if desired.distance(&nearest.grade) == 0 {
                break;
            }
            let Some(draft) = craft(efforts, context) else { break };
            let puzzle = puzzle_of(&draft);
            let grade = puzzle.grade();
            if desired.distance(&grade) < desired.distance(&nearest.grade) {
                nearest = Graded { puzzle, grade };
            }
        }
        if nearest.grade.level() == desired.level || self.recipe.must_be_crafted() {
            return Some(nearest);
        }
        self.nearest(desired, Some(nearest.grade), backend, heartbeat)
    }

    /// Returns the puzzle of the desired level whose effort is nearest, among those that the budget reaches.
    fn nearest(
        &self,
        desired: &DesiredGrade,
        known: Option<Grade>,
        backend: Backend,
        heartbeat: &Heartbeat,
    ) -> Option<Graded> {
        // The symmetry is chosen from the original recipe, so that the desired level cannot change it.
        let symmetry = Recipe { style: Style::Random, ..self.recipe }.chosen_symmetry();
        let target = Target { level: Some(desired.level), ..self.recipe.target };
        let recipe = &Recipe { symmetry: Some(symmetry), target, style: Style::Random, ..self.recipe };
        let attempt = (self.round + 1) * ATTEMPTS_PER_ROUND;
        let Self { seed, stream, index, .. } = *self;
        let rng = SeededRng::new(seed, [stream, index, attempt - 1]);
        let mut budget = desired.budget;
        let context = &mut AttemptContext { recipe, symmetry, backend, rng, budget: &mut budget, heartbeat };
        let mut search = PuzzleSearch { recipe: *recipe, seed, stream, index, attempt, budget: 0 };
        let wanted_clues = stages::choose_clue_count(recipe, &mut context.rng);

        let mut nearest: Option<Graded> = None;
        for start in 0..desired.starts {
            // Only the first start tries the current puzzle. The others begin from a fresh grid.
            let own = match known {
                _ if start > 0 => None,
                Some(grade) if grade.level() == desired.level => Some(draft_of(&self.puzzle)),
                _ => at_level(draft_of(&self.puzzle), wanted_clues, context),
            };
            let Some(draft) = own.or_else(|| fresh(&mut search, wanted_clues, context)) else { break };
            let puzzle = puzzle_of(&draft);
            let grade = known.filter(|_| puzzle == self.puzzle).unwrap_or_else(|| puzzle.grade());
            // Nudging has a budget of its own, so the budget for finding starts is set aside meanwhile.
            let left_for_starts = std::mem::replace(context.budget, work::nudge_budget(&self.recipe));
            let found = nudged(Graded { puzzle, grade }, draft, wanted_clues, desired, context);
            *context.budget = left_for_starts;
            let distance = desired.distance(&found.grade);
            if distance < nearest.as_ref().map_or(u32::MAX, |it| desired.distance(&it.grade)) {
                nearest = Some(found);
            }
            if distance == 0 {
                break;
            }
        }
        nearest
    }

    fn is_verified(&self, puzzle: &Puzzle, backend: Backend) -> bool {
        let Puzzle { givens, solution, .. } = puzzle;
        let submission = Submission { recipe: &self.recipe, shape: &puzzle.shape(), givens, solution };
        verify::verify(&[submission], backend) == [Ok(())]
    }
}

/// Returns the draft if it has the level. Otherwise steers it there, if that is quicker than a fresh search.
fn at_level(draft: Draft, wanted_clues: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let recipe = context.recipe;
    if sift::applies_to(recipe)
        || walk::applies_to(recipe)
        || recipe.uses_repair()
        || recipe.kind.variant().has_cages()
    {
        has_the_level(&draft, context).then_some(draft)
    } else {
        steer::steer(draft, depth_of(wanted_clues), context)
    }
}

fn has_the_level(draft: &Draft, context: &mut AttemptContext) -> bool {
    let is_too_easy = context.recipe.target.level >= Some(Level::Hard) && is_solved_by_singles(draft);
    !is_too_easy && is_on_target(draft, context)
}

/// Returns a draft of the level, from a fresh grid.
fn fresh(
    search: &mut PuzzleSearch,
    wanted_clues: Option<usize>,
    context: &mut AttemptContext,
) -> Option<Draft> {
    if !context.spend(work::ROUND_OF_CHANGES) {
        return None;
    }
    if sift::applies_to(context.recipe) {
        return sift::sift(wanted_clues, context);
    }
    search.budget = *context.budget;
    let puzzle = find_puzzles(std::slice::from_mut(search), context.backend, context.heartbeat).pop()?;
    *context.budget = search.budget;
    puzzle.as_ref().map(draft_of)
}

/// Changes the draft a little at a time, and keeps each change that takes its effort no further from the
/// desired one.
fn nudged(
    mut nearest: Graded,
    mut draft: Draft,
    wanted_clues: Option<usize>,
    desired: &DesiredGrade,
    context: &mut AttemptContext,
) -> Graded {
    while desired.distance(&nearest.grade) > 0 && context.spend(work::ROUND_OF_CHANGES) {
        for change in steer::changes(&draft, depth_of(wanted_clues), CellSet::EMPTY, context) {
            if !has_the_level(&change, context) {
                continue;
            }
            let puzzle = puzzle_of(&change);
            let grade = puzzle.grade();
            if desired.distance(&grade) <= desired.distance(&nearest.grade) {
                (nearest, draft) = (Graded { puzzle, grade }, change);
            }
            if !context.spend(work::of_full_grading(&draft.shape, desired.level))
                || desired.distance(&grade) == 0
            {
                break;
            }
        }
    }
    nearest
}

fn depth_of(wanted_clues: Option<usize>) -> Depth {
    wanted_clues.map_or(Depth::Minimal, Depth::Exactly)
}

fn draft_of(puzzle: &Puzzle) -> Draft {
    Draft { shape: puzzle.shape(), solution: puzzle.solution.clone(), clues: puzzle.givens.filled() }
}

fn puzzle_of(draft: &Draft) -> Puzzle {
    Puzzle { rules: draft.shape.rules().clone(), givens: draft.givens(), solution: draft.solution.clone() }
}
