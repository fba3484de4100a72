//! Searches for a puzzle whose rules are more than houses, where asking the solver about each clue is slow.
//!
//! It starts with the wanted number of random clues, and acts on what the grader says:
//!
//! | The draft is | The repair |
//! | --- | --- |
//! | Stuck | Moves a clue, adds a mark or cuts new cages where the grader is stuck, and keeps what gets further. Once the grader finishes, that also proves that there is one solution |
//! | Too easy | Moves among drafts that have one solution, exchanging marks, towards more and harder steps |
//! | On target | Removes the redundant marks, which may leave the draft stuck again. If not, it makes changes that stay on target, until there are enough marks and every rule is needed |

use super::changes::{self, Change};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::{Measurement, Nearness, grade, grade_up_to};
use crate::puzzle::generate::difficulty::necessity::NecessityCheck;
use crate::puzzle::generate::layouts::chosen_marks::{missing_marks, variants_with_chosen_marks};
use crate::puzzle::generate::request::strengths;
use crate::puzzle::generate::request::variants::{requires_every_rule, shows_all_marks};
use crate::puzzle::grade::Level;
use crate::puzzle::solve;
use crate::puzzle::sudoku::{CellSet, Kind, Variant};

/// After this many changes to a 9x9, the search starts from a fresh grid. Larger grids get more.
const MAX_CHANGES: usize = 1_500;
/// The search also starts afresh after this many changes in a row without a gain.
const MAX_FAILED_TRIES: usize = 100;
/// It starts afresh too after this many changes that leave an overlapping grid solvable alone.
const MAX_FAILED_TIES: usize = 600;
/// A draft that the solver cannot decide within this many guesses is too hard for a person anyway.
const UNIQUENESS_GUESS_LIMIT: u32 = 60;
/// A change may lose a little hardness, or the search would soon be caught in a local maximum.
const MIN_HARDNESS_KEPT_PERCENT: u64 = 85;
const MARKS_PER_TRADE: usize = 2;
const MARKS_TRIED: usize = 3;

struct Repair<'a, 'b> {
    draft: Draft,
    measurement: Measurement,
    changes_left: usize,
    context: &'a mut AttemptContext<'b>,
}

pub(crate) fn repair(mut draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
    draw_first_marks(&mut draft, context);
    if marks_make_a_rule_redundant(&draft, context) {
        return None;
    }
    let changes_left = MAX_CHANGES * context.recipe.kind.cell_count().div_ceil(Kind::CLASSIC.cell_count());
    let measurement = grade(&draft, context);
    let mut repair = Repair { draft, measurement, changes_left, context };
    loop {
        match repair.measurement.nearness {
            Nearness::Stuck | Nearness::Promising(_) => repair.make_solvable()?,
            Nearness::TooEasy(_) => repair.make_harder()?,
            Nearness::OnTarget | Nearness::Flawed(_) => {
                if drop_redundant_marks(&mut repair.draft, repair.context) {
                    repair.measurement = grade(&repair.draft, repair.context);
                }
                if repair.measurement.nearness == Nearness::OnTarget {
                    repair.tie_grids_together()?;
                    return repair.make_every_part_needed();
                }
            }
        }
    }
}

impl Repair<'_, '_> {
    /// Picks the next change. Like the stages below, it returns `None` if the attempt is to be given up.
    fn pick(&mut self, is_stuck: bool) -> Option<Change> {
        self.changes_left =
            self.changes_left.checked_sub(1).filter(|_| self.context.spend(work::ROUND_OF_CHANGES))?;
        changes::pick(&self.draft, is_stuck, self.context)
    }

    /// Changes the draft where the grader is stuck, until the grader finishes it.
    fn make_solvable(&mut self) -> Option<()> {
        // The steps above hard are slow to look for, and seldom what gets a stuck draft further.
        let top = match self.context.recipe.target.likely_level() {
            Some(Level::Expert | Level::Diabolical) => Level::Hard,
            _ => Level::Extreme,
        };
        if top == Level::Hard {
            self.measurement = grade_up_to(top, &self.draft, self.context);
        }
        let mut tries_left = MAX_FAILED_TRIES;
        while let Nearness::Stuck | Nearness::Promising(_) = self.measurement.nearness {
            tries_left = tries_left.checked_sub(1)?;
            let change = self.pick(true)?;
            let Some(changed) = changes::apply(&self.draft, change, self.measurement.unsolved, self.context)
            else {
                continue;
            };
            let measured = grade_up_to(top, &changed, self.context);
            let is_gain = measured.unsolved.is_empty() || measured.nearness > self.measurement.nearness;
            if is_gain {
                tries_left = MAX_FAILED_TRIES;
            }
            if is_gain
                || measured.nearness == self.measurement.nearness && !matches!(change, Change::AddMark(_))
            {
                self.draft = changed;
                self.measurement = measured;
            }
        }
        Some(())
    }

    /// Tries one change, and keeps it if the draft is then on target, or still solvable and not much easier.
    fn make_harder(&mut self) -> Option<()> {
        let changed = match self.pick(false)? {
            Change::MoveMark(variant) => self.with_other_marks(Change::AddMark(variant)),
            change => changes::apply(&self.draft, change, CellSet::EMPTY, self.context)
                .filter(|it| may_be_unique(it, self.context)),
        };
        let Some(changed) = changed else { return Some(()) };
        let measured = grade(&changed, self.context);
        let is_kept = match measured.nearness {
            Nearness::TooEasy(_) => {
                100 * measured.hardness >= MIN_HARDNESS_KEPT_PERCENT * self.measurement.hardness
            }
            nearness => nearness == Nearness::OnTarget,
        };
        if is_kept {
            self.draft = changed;
            self.measurement = measured;
        }
        Some(())
    }

    /// Returns the draft with a few new marks, and without the old ones that they make redundant.
    fn with_other_marks(&mut self, addition: Change) -> Option<Draft> {
        let mut changed = self.draft.clone();
        for _ in 0..MARKS_PER_TRADE {
            changed = changes::apply(&changed, addition, CellSet::EMPTY, self.context).unwrap_or(changed);
        }
        run_check(self.context, |check| check.drop_marks_while_unique(&mut changed));
        (changed.shape.rules() != self.draft.shape.rules()).then_some(changed)
    }

    /// Changes the draft where grids overlap, until none of them can be solved alone. It stays on target.
    fn tie_grids_together(&mut self) -> Option<()> {
        let shared = self.draft.shape.topology().shared_cells();
        let mut loose = independent_grids(&self.draft, self.context);
        let mut tries_left = MAX_FAILED_TIES;
        while let Some(&grid) = loose.first() {
            tries_left = tries_left.checked_sub(1)?;
            let change = self.pick(false)?;
            let near = if self.context.rng.one_in(2) { grid } else { grid & shared } - self.draft.clues;
            let Some(changed) = changes::apply(&self.draft, change, near, self.context) else { continue };
            // Solving one grid takes far less time than grading all of them, so it comes first.
            if run_check(self.context, |check| check.is_independent(grid, &changed)) {
                continue;
            }
            let still_loose = independent_grids(&changed, self.context);
            if still_loose.len() < loose.len() && grade(&changed, self.context).nearness == Nearness::OnTarget
            {
                (self.draft, loose, tries_left) = (changed, still_loose, MAX_FAILED_TIES);
            }
        }
        Some(())
    }

    /// Changes the draft until it has enough marks and no redundant rule. It stays on target, with no redundant
    /// mark.
    fn make_every_part_needed(mut self) -> Option<Draft> {
        let mut lacking = shortfall(&self.draft, self.context);
        let mut tries_left = MAX_FAILED_TRIES;
        while lacking > 0 {
            tries_left = tries_left.checked_sub(1)?;
            let change = self.pick(false)?;
            let Some(changed) = self.on_target_after(change) else { continue };
            let still_lacking = shortfall(&changed, self.context);
            if still_lacking < lacking {
                tries_left = MAX_FAILED_TRIES;
            }
            if still_lacking <= lacking {
                self.draft = changed;
                lacking = still_lacking;
            }
        }
        Some(self.draft)
    }

    /// Returns the changed draft, if it is on target. If the change leaves the grader stuck, a new mark is
    /// tried there.
    fn on_target_after(&mut self, change: Change) -> Option<Draft> {
        let context = &mut *self.context;
        let mut changed = changes::apply(&self.draft, change, CellSet::EMPTY, context)?;
        let Measurement { nearness, unsolved, .. } = grade(&changed, context);
        if nearness != Nearness::OnTarget {
            let variants = Vec::from_iter(
                variants_with_chosen_marks(context.recipe.kind).filter(|_| !unsolved.is_empty()),
            );
            changed = (0..MARKS_TRIED).find_map(|_| {
                let addition = Change::AddMark(context.rng.pick(&variants)?);
                let marked = changes::apply(&changed, addition, unsolved, context)?;
                (grade(&marked, context).nearness == Nearness::OnTarget).then_some(marked)
            })?;
        }
        let is_as_graded = !drop_redundant_marks(&mut changed, context);
        (is_as_graded || grade(&changed, context).nearness == Nearness::OnTarget).then_some(changed)
    }
}

/// Returns whether a variant that shows all its marks leaves another rule nothing to decide. A fresh grid is
/// then the quickest way on.
fn marks_make_a_rule_redundant(draft: &Draft, context: &mut AttemptContext) -> bool {
    let variants = context.recipe.kind.variant().without(Variant::Jigsaw);
    variants.only().is_none()
        && variants.iter().any(shows_all_marks)
        && run_check(context, |check| check.count_redundant_rules(draft)) > 0
}

/// Asks the solver first, to save the grader a long and fruitless search for a step. With cages the solver is
/// no quicker, so it is not asked.
fn may_be_unique(draft: &Draft, context: &mut AttemptContext) -> bool {
    if !draft.shape.rules().cages.is_empty() {
        return true;
    }
    let (has_second, guesses) =
        solve::second_solution(&draft.shape, &draft.solution, draft.clues, UNIQUENESS_GUESS_LIMIT);
    context.spend(work::of_solving(&draft.shape, guesses));
    has_second == Some(false)
}

fn draw_first_marks(draft: &mut Draft, context: &mut AttemptContext) {
    let kind = context.recipe.kind;
    for variant in variants_with_chosen_marks(kind) {
        for _ in 0..strengths::min_marks(variant, kind, draft.clues.len()) {
            if let Some(changed) = changes::apply(draft, Change::AddMark(variant), CellSet::EMPTY, context) {
                *draft = changed;
            }
        }
    }
}

/// Removes the redundant marks, and returns whether there were any.
fn drop_redundant_marks(draft: &mut Draft, context: &mut AttemptContext) -> bool {
    run_check(context, |check| check.drop_redundant_marks(draft)) > 0
}

/// Counts the missing marks and the redundant rules.
fn shortfall(draft: &Draft, context: &mut AttemptContext) -> usize {
    if !requires_every_rule(context.recipe.kind) {
        return 0;
    }
    missing_marks(draft) + run_check(context, |check| check.count_redundant_rules(draft))
}

fn independent_grids(draft: &Draft, context: &mut AttemptContext) -> Vec<CellSet> {
    run_check(context, |check| check.independent_grids(draft))
}

fn run_check<T>(context: &mut AttemptContext, question: impl FnOnce(&mut NecessityCheck) -> T) -> T {
    let mut check = NecessityCheck::QUICK;
    let answer = question(&mut check);
    context.spend(check.work);
    answer
}
