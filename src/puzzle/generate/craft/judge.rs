//! Gives a sketch its cost. It grades only a sketch that has passed the quick questions of [`screen`].
//!
//! | The sketch | Its cost grows with |
//! | --- | --- |
//! | Is not known to have one solution | Its doubt |
//! | Is too hard | The candidates that the grader leaves |
//! | Is too easy | The gap to the wanted rating |
//! | Is on target | The flaws of its solving path. This cost is below all the others |

use std::ops::RangeInclusive;

use super::design::Design;
use super::screen::{FAR_TOO_EASY, OFF_TARGET, Screened, TOO_EASY, TOO_HARD, Verdict, screen};
use super::sketch::Sketch;
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::necessity::NecessityCheck;
use crate::puzzle::generate::difficulty::path::Path;
use crate::puzzle::generate::request::recipe::{Target, lacks_a_digit};
use crate::puzzle::generate::request::strengths;
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::grade::{Level, Rating};
use crate::puzzle::sudoku::{CellSet, Puzzle, Shape};

/// The cost of each unit of a mask's disorder, for each step of ambition.
const DISORDER: usize = 2;
/// Flaws above this count for less, so that they stay below [`OFF_TARGET`].
const MANY_FLAWS: usize = 800;
const IDLE_RULE: usize = 200;
/// The cost of each grid of a killer that can be solved alone. It is well above a change's usual slack, or a grid
/// would come loose again before the next one is tied.
const INDEPENDENT_GRID: usize = 60;
/// The cost of missing the desired efforts at all, and of each tenth of a minute by which they are missed.
const MISSED_BAND: usize = 40;
const MISSED_EFFORT: usize = 12;

pub(super) struct Judged {
    pub sketch: Sketch,
    pub cost: usize,
    pub undecided: CellSet,
    /// The puzzle and its flaws, if it meets the recipe.
    pub finished: Option<Box<(Draft, usize)>>,
}

pub(super) struct Judge<'a> {
    design: &'a Design,
    /// The recipe's target. If that leaves the level open, the first puzzle found sets it.
    target: Target,
    efforts: Option<&'a RangeInclusive<u32>>,
    /// The disorder of the first mask, which costs nothing.
    first_disorder: Option<usize>,
}

impl<'a> Judge<'a> {
    pub fn new(design: &'a Design, target: Target, efforts: Option<&'a RangeInclusive<u32>>) -> Self {
        Self { design, target, efforts, first_disorder: None }
    }

    /// Returns `None` if the sketch has no solution that is soon found, or costs more than `limit`.
    pub fn judge(
        &mut self,
        mut sketch: Sketch,
        limit: usize,
        context: &mut AttemptContext,
    ) -> Option<Judged> {
        let design = self.design;
        let look = self.cost_of_look(sketch.clues, context);
        let limit = limit.checked_sub(look)?;
        let Screened { mut undecided, verdict } = screen(&mut sketch, design, self.target, limit, context)?;
        let (mut cost, finished) = match verdict {
            Verdict::Costs(cost) => (cost, None),
            Verdict::NeedsGrading(shape) => self.grade(
                Draft { shape, solution: sketch.digits.clone(), clues: sketch.clues },
                limit,
                context,
            ),
        };
        if cost <= limit && finished.is_none() && design.follows_solution() && design.kind.is_overlapping() {
            let grids = self.independent_grids(&sketch, context);
            cost += INDEPENDENT_GRID * grids.len();
            if undecided.is_empty() {
                undecided = grids.into_iter().fold(undecided, |all, grid| all | grid);
            }
        }
        (cost <= limit).then_some(Judged { sketch, cost: cost + look, undecided, finished })
    }

    fn independent_grids(&self, sketch: &Sketch, context: &mut AttemptContext) -> Vec<CellSet> {
        let shape = sketch.shape(self.design, &mut context.rng);
        let mut check = NecessityCheck::QUICK;
        let grids =
            check.independent_grids(&Draft { shape, solution: sketch.digits.clone(), clues: sketch.clues });
        context.spend(check.work);
        grids
    }

    fn cost_of_look(&mut self, clues: CellSet, context: &mut AttemptContext) -> usize {
        if !self.design.shows_its_clues() || !self.design.clues_may_move() {
            return 0;
        }
        context.spend(work::of_judging_masks(self.design.kind, 1));
        let disorder = self.design.masker.disorder(clues);
        DISORDER
            * self.design.ambition as usize
            * disorder.saturating_sub(*self.first_disorder.get_or_insert(disorder))
    }

    /// Returns the cost of a draft that has one solution, and the draft with its flaws if it meets the recipe.
    fn grade(
        &mut self,
        draft: Draft,
        limit: usize,
        context: &mut AttemptContext,
    ) -> (usize, Option<Box<(Draft, usize)>>) {
        let target = self.target;
        let givens = draft.givens();
        let top = match target.likely_level() {
            None if draft.shape.has_only_houses() => *Level::Expert.ratings().end(),
            None => *Level::Hard.ratings().end(),
            Some(_) => Rating::MAX,
        };
        let path = Path::of(&draft.shape, &givens, &target, target.ceiling().min(top));
        context.spend(path.work);
        let (rating, technique) =
            path.hardest.map_or((Rating::ZERO, None), |(rating, it)| (rating, Some(it)));
        let level = match path.left {
            Some(_) if target.accepts_any_extreme() => Level::Extreme,
            Some(left) => return (OFF_TARGET + TOO_HARD + left / 2, None),
            None if target.ratings().contains(&rating)
                && target.technique.is_none_or(|it| Some(it) == technique) =>
            {
                rating.level()
            }
            None => {
                let gap = usize::from(target.ratings().start().0.saturating_sub(rating.0));
                let cost = (TOO_EASY + 2 * gap).min(FAR_TOO_EASY) - path.hurdles().min(TOO_EASY / 3) * 2;
                return (OFF_TARGET + cost, None);
            }
        };
        if lacks_a_digit(context.recipe, || givens.clone()) {
            return (OFF_TARGET, None);
        }
        let mut flaws = path.flaws(&draft.shape, level);
        if let Some(efforts) = self.efforts {
            context.spend(work::of_full_grading(&draft.shape, level));
            let puzzle =
                Puzzle { rules: draft.shape.rules().clone(), givens, solution: draft.solution.clone() };
            let effort = puzzle.grade().effort;
            let miss = effort.abs_diff(effort.clamp(*efforts.start(), *efforts.end())) as usize;
            // The book's climb comes before the path.
            flaws = flaws / 4 + if miss > 0 { MISSED_BAND + MISSED_EFFORT * miss } else { 0 };
        }
        if cost_of(flaws) <= limit {
            let idle = self.idle_rules(&draft, context);
            if idle > 0 && requires_every_rule(self.design.kind) {
                return (OFF_TARGET + TOO_HARD * idle, None);
            }
            flaws += IDLE_RULE * idle;
            if target.likely_level().is_none() {
                self.target.level = Some(level);
            }
        }
        (cost_of(flaws), Some(Box::new((draft, flaws))))
    }

    /// Counts the rules that the draft does not need. Beside very many clues, no rule can be needed.
    fn idle_rules(&self, draft: &Draft, context: &mut AttemptContext) -> usize {
        let kind = self.design.kind;
        if !requires_every_rule(kind) && !can_need_its_rule(&draft.shape, draft.clues.len()) {
            return 0;
        }
        let mut check = NecessityCheck::QUICK;
        let idle = check.count_redundant_rules(draft);
        context.spend(check.work);
        idle
    }
}

fn can_need_its_rule(shape: &Shape, clues: usize) -> bool {
    (shape.side()..=strengths::max_clues(shape.rules().kind)).contains(&clues)
}

fn cost_of(flaws: usize) -> usize {
    (flaws.min(MANY_FLAWS) + flaws.saturating_sub(MANY_FLAWS) / 8).min(OFF_TARGET - 1)
}
