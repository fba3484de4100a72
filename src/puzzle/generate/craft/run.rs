//! Tries one design after another, and anneals each: changes its sketch a little, and keeps the change unless it
//! costs much more.

use std::ops::RangeInclusive;

use super::design::{Ambition, Design};
use super::judge::Judge;
use super::moves;
use super::screen::strength_for;
use super::sketch::Sketch;
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::{Nearness, grade};
use crate::puzzle::generate::layouts::compositions::Idea;
use crate::puzzle::generate::request::recipe::Clues;
use crate::puzzle::sudoku::Kind;

/// Straight lines, and clues on diagonals, are the quickest to find digits for. They would crowd out the rest if each
/// design had a new idea.
const DESIGNS_PER_IDEA: usize = 16;
/// A puzzle with this many flaws lacks more than one stall, or misses its effort. If the recipe leaves room for a
/// better one, other designs are tried, for the work of so many times the patience.
const POOR_FLAWS: usize = 40;
/// Other grids take longer or leave less room, so less is asked of them.
const VERY_POOR_FLAWS: usize = 150;
const PATIENCES_FOR_THE_STALLS: u64 = 60;
const PATIENCES_FOR_THE_EFFORT: u64 = 8;

/// A draft that meets the recipe, with the flaws of its solving path.
type Finished = (Draft, usize);

/// Returns a crafted draft that meets the context's recipe, or `None` if the allowance of work runs out first. Its
/// effort is steered towards `efforts`.
///
/// The work is taken from the context's budget only if the recipe cannot be met in the random style. Otherwise that
/// style keeps its whole budget, so that it still meets whatever it would have met.
pub(crate) fn craft(efforts: Option<&RangeInclusive<u32>>, outer: &mut AttemptContext) -> Option<Draft> {
    let recipe = outer.recipe;
    let mut allowance = work::craft_allowance(recipe.kind);
    if recipe.must_be_crafted() {
        allowance = allowance.min(outer.budget.saturating_mul(work::CRAFT_WORK_PER_UNIT));
    }
    let mut left = allowance;
    let context = &mut AttemptContext { budget: &mut left, rng: outer.rng.clone(), ..*outer };
    let best = best_of_designs(allowance, efforts, context);
    outer.rng = context.rng.clone();
    if recipe.must_be_crafted() {
        *outer.budget -= (allowance - left).div_ceil(work::CRAFT_WORK_PER_UNIT);
    }
    best.map(|(draft, _)| draft)
}

fn best_of_designs(
    allowance: u64,
    efforts: Option<&RangeInclusive<u32>>,
    context: &mut AttemptContext,
) -> Option<Finished> {
    let recipe = context.recipe;
    let is_choosy = recipe.clues == Clues::Usual
        && recipe.target.level.is_some()
        && !recipe.kind.variant().is_arithmetic();
    let poor = if recipe.kind == Kind::CLASSIC || efforts.is_some() { POOR_FLAWS } else { VERY_POOR_FLAWS };
    let patiences = match efforts {
        Some(_) => PATIENCES_FOR_THE_EFFORT,
        None if is_choosy => PATIENCES_FOR_THE_STALLS,
        None => 0,
    };
    let choosy_work = patiences * work::craft_patience(recipe);
    let mut best: Option<Finished> = None;
    let new_idea = |rng: &mut SeededRng| {
        let mut idea = Idea::random(rng);
        // A puzzle with hardly any givens is too slow to find for its effort to be chosen as well.
        idea.is_sparse &= efforts.is_none();
        idea
    };
    let mut idea = new_idea(&mut context.rng);
    let mut earlier = None;
    for designs in 1.. {
        let used = allowance - *context.budget;
        let is_content = best.as_ref().is_some_and(|(_, flaws)| *flaws < poor || used >= choosy_work);
        if is_content || !context.spend(work::of_designing(recipe.kind)) {
            break;
        }
        // Each ambition gets so many sixths of the allowance.
        let [high, middle] = if recipe.has_very_few_clues() { [1, 1] } else { [3, 1] };
        let ambition = match 6 * used / allowance {
            sixths if sixths < high => Ambition::High,
            sixths if sixths < high + middle => Ambition::Middle,
            _ => Ambition::Low,
        };
        if designs % DESIGNS_PER_IDEA == 0 {
            idea = new_idea(&mut context.rng);
        }
        if let Some(design) = Design::new(recipe, idea, ambition, earlier.as_ref(), &mut context.rng) {
            best = better(best, try_design(earlier.insert(design), efforts, context));
        }
    }
    best
}

fn better(best: Option<Finished>, other: Option<Finished>) -> Option<Finished> {
    best.into_iter().chain(other).min_by_key(|(_, flaws)| *flaws)
}

fn try_design(
    design: &Design,
    efforts: Option<&RangeInclusive<u32>>,
    context: &mut AttemptContext,
) -> Option<Finished> {
    let finished = anneal(design, efforts, context);
    context.spend(design.deducer.take_work());
    let (draft, flaws) = finished?;
    let is_minimal = context.recipe.clue_counts().is_none();
    Some((if is_minimal { dug_to_minimal(draft, context)? } else { draft }, flaws))
}

fn dug_to_minimal(draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
    let dig = context.dig_to_minimal(draft);
    let is_minimal = context.spend_on(&dig) && dig.reached_depth();
    (is_minimal && grade(&dig.draft, context).nearness == Nearness::OnTarget).then_some(dig.draft)
}

/// Returns the draft with the fewest flaws that the design gives, if it gives any.
fn anneal(
    design: &Design,
    efforts: Option<&RangeInclusive<u32>>,
    context: &mut AttemptContext,
) -> Option<Finished> {
    let target = context.recipe.target;
    let strength = strength_for(&target);
    let mut judge = Judge::new(design, target, efforts);
    let mut current = judge.judge(Sketch::first(design, strength, context)?, usize::MAX, context)?;
    let mut lowest = usize::MAX;
    let mut best = None;
    let patience = work::craft_patience(context.recipe);
    // The search ends when the budget has fallen to this, which each gain puts off.
    let mut deadline = 0;
    loop {
        if let Some(finished) = current.finished.take() {
            best = better(best, Some(*finished));
        }
        if current.cost < lowest {
            lowest = current.cost;
            let has_spare_clues = current.sketch.clues.len() + 1 < design.max_clues;
            deadline = context.budget.saturating_sub(match best {
                // A design that has given a puzzle has earned more patience.
                Some(_) => 2 * patience,
                None if has_spare_clues => patience / 3,
                None if design.idea.is_sparse => 2 * patience,
                None => patience,
            });
        }
        let is_flawless = best.as_ref().is_some_and(|(_, flaws)| *flaws == 0);
        if is_flawless || !context.spend(work::ROUND_OF_CHANGES + design.deducer.take_work()) {
            return best;
        }
        if *context.budget <= deadline {
            if best.is_some() {
                return best;
            }
            let grown = moves::with_more_clues(&current.sketch, current.undecided, design, &mut context.rng)?;
            (current, lowest) = (judge.judge(grown, usize::MAX, context)?, usize::MAX);
            continue;
        }
        let limit = current.cost + slack(&mut context.rng);
        if let Some(changed) = moves::change(&current.sketch, current.undecided, design, strength, context)
            && let Some(judged) = judge.judge(changed, limit, context)
        {
            current = judged;
        }
    }
}

/// Returns by how much a change may raise the cost. Each further step of this size is half as likely.
fn slack(rng: &mut SeededRng) -> usize {
    const STEP: usize = 28;
    let halvings = (rng.below(1 << 12) | 1 << 12).trailing_zeros() as usize;
    STEP * halvings + rng.below(STEP)
}
