//! Measures how near a draft is to its target, and grades it no further than that needs.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::necessity::NecessityCheck;
use super::singles::{HeadStart, head_start};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::layouts::chosen_marks::missing_marks;
use crate::puzzle::generate::request::recipe::Target;
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::grade::{self, Level, Rating, Technique};
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::sudoku::CellSet;

/// Steps rated below this are so common that it means nothing if a stuck draft has not used one.
const UNCOMMON: Rating = Rating(20);
/// The guess limit for proving that a draft has one solution, when the grader cannot solve it.
const PROOF_GUESS_LIMIT: u32 = 2_000;

/// How near a draft is to its target. A greater value is nearer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nearness {
    /// The grader solves it without the target's techniques. This is the hardest step's rating.
    TooEasy(Rating),
    /// The grader is stuck and has not used the target's techniques, which may yet be needed further on.
    Stuck,
    /// The grader is stuck after using them. The number measures its progress, in cells filled or candidates
    /// removed.
    Promising(usize),
    /// The grade is right, but this many rules or marks are redundant or missing.
    Flawed(Reverse<usize>),
    OnTarget,
}

#[derive(Clone, Copy)]
pub(crate) struct Measurement {
    pub nearness: Nearness,
    /// The cells that the grader got stuck on.
    pub unsolved: CellSet,
    /// A score that grows with the number of the grader's steps, and steeply with their ratings.
    pub hardness: u64,
}

impl Nearness {
    pub const FARTHEST: Self = Self::TooEasy(Rating::ZERO);
}

/// How far the grader gets with the steps that a target allows.
struct PartialSolve {
    hardest: Option<(Rating, Technique)>,
    unsolved: CellSet,
    /// The number of candidates left in the unsolved cells.
    candidates: usize,
    hardness: u64,
    work: u64,
}

pub(crate) fn is_on_target(draft: &Draft, context: &mut AttemptContext) -> bool {
    measure(draft, context).nearness == Nearness::OnTarget
}

/// Grades a draft, and if the grade is right, counts its redundant or missing rules and marks.
pub(crate) fn measure(draft: &Draft, context: &mut AttemptContext) -> Measurement {
    let mut measured = grade(draft, context);
    if measured.nearness == Nearness::OnTarget && requires_every_rule(context.recipe.kind) {
        let mut check = NecessityCheck::QUICK;
        let flaws = check.count_redundant_parts(draft) + missing_marks(draft);
        context.spend(check.work);
        if flaws > 0 {
            measured.nearness = Nearness::Flawed(Reverse(flaws));
        }
    }
    measured
}

/// Like [`measure`], but does not look for redundant rules or marks.
pub(crate) fn grade(draft: &Draft, context: &mut AttemptContext) -> Measurement {
    grade_up_to(Level::Extreme, draft, context)
}

/// Like [`grade`], but takes no step above the level `top`, even if the target allows it.
pub(crate) fn grade_up_to(top: Level, draft: &Draft, context: &mut AttemptContext) -> Measurement {
    let target = context.recipe.target;
    let kind = context.recipe.kind;
    // Only digging guarantees that a draft has one solution at all times.
    let is_dug = !context.recipe.uses_repair() && !kind.variant().has_cages();
    if target == Target::ANY && is_dug {
        return Measurement { nearness: Nearness::OnTarget, unsolved: CellSet::EMPTY, hardness: 0 };
    }
    let ratings = if is_dug { target.ratings() } else { proving_ratings(&target, draft) };
    let PartialSolve { hardest, unsolved, candidates, hardness, work } =
        climb(draft, &target, target.ceiling().min(*ratings.end()).min(*top.ratings().end()));
    context.spend(work);

    let has_wanted_step = hardest.is_some_and(|(rating, technique)| {
        ratings.contains(&rating) && target.technique.is_none_or(|wanted| wanted == technique)
    });
    let nearness = if unsolved.is_empty() {
        match hardest {
            _ if has_wanted_step => Nearness::OnTarget,
            Some((rating, _)) => Nearness::TooEasy(rating),
            None => Nearness::TooEasy(Rating(0)),
        }
    } else if target.accepts_any_extreme() && (is_dug || is_proven_unique(draft, context)) {
        Nearness::OnTarget
    } else if context.recipe.uses_repair() {
        // Marks remove many candidates before they fill a cell, so count candidates.
        Nearness::Promising(kind.cell_count() * kind.side() - candidates)
    } else if target.accepts_any_extreme() {
        Nearness::FARTHEST
    } else if has_wanted_step || !is_dug || *ratings.start() < UNCOMMON {
        // A killer that is stuck may not even be unique, so for it, filling more cells is always progress.
        Nearness::Promising(draft.solution.cells().len() - unsolved.len())
    } else {
        Nearness::Stuck
    };
    Measurement { nearness, unsolved, hardness }
}

/// Returns the ratings to aim for in a draft that was not dug. The grader's solution must also prove that the
/// draft is unique, so steps that assume uniqueness are left out.
fn proving_ratings(target: &Target, draft: &Draft) -> RangeInclusive<Rating> {
    let (least, most) = target.ratings().into_inner();
    match target.likely_level() {
        None => least..=*Level::Hard.ratings().end(),
        Some(_) if draft.shape.has_only_houses() => least..=most.min(Technique::XyzWing.highest()),
        Some(_) => least..=most,
    }
}

fn climb(draft: &Draft, target: &Target, ceiling: Rating) -> PartialSolve {
    let cells = draft.shape.cells();
    let empty = cells - draft.clues;
    let effortless = Technique::HiddenSingle.lowest();
    let may_skip = !draft.shape.rules().kind.variant().is_arithmetic()
        && ceiling >= effortless
        && target.topics.contains(Technique::HiddenSingle);
    let HeadStart { mut unsolved, mut hardest } =
        if may_skip { head_start(draft) } else { HeadStart { unsolved: empty, hardest: None } };
    let mut quarters = (empty - unsolved).len() as u64 * work::quarters_for_step(effortless);
    let mut candidates = 0;
    let mut hardness = 0;
    if !unsolved.is_empty() {
        let position = draft.solution.keeping(cells - unsolved);
        let ascent = grade::solve_stepwise(&draft.shape, &position, ceiling, |_, step| {
            quarters += work::quarters_for_step(step.rating);
            hardness += u64::from(step.rating.0.saturating_sub(effortless.0)).pow(3);
            let is_allowed = target.topics.contains(step.technique.topic());
            if is_allowed && let Some(placed) = step.placement {
                unsolved.remove(placed.cell);
            }
            is_allowed
        });
        // The first step after a head start is harder than any in it.
        hardest = ascent.hardest.or(hardest);
        candidates = ascent.candidates;
    }
    if !unsolved.is_empty() {
        // Count the last look for a step, which found nothing.
        quarters += work::quarters_for_step(ceiling);
    }
    PartialSolve { hardest, unsolved, candidates, hardness, work: work::of_grading(&draft.shape, quarters) }
}

fn is_proven_unique(draft: &Draft, context: &mut AttemptContext) -> bool {
    if draft.shape.rules().cages.is_empty() {
        let (second, guesses) =
            solve::second_solution(&draft.shape, &draft.solution, draft.clues, PROOF_GUESS_LIMIT);
        return context.spend(work::of_solving(&draft.shape, guesses)) && second == Some(None);
    }
    context.spend(work::KILLER_PROOF)
        && matches!(solve::solve_within(&draft.shape, &draft.givens(), PROOF_GUESS_LIMIT), Solutions::One(_))
}
