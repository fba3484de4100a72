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
use crate::puzzle::generate::request::variants::{has_chosen_marks, requires_every_rule, shows_all_marks};
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{CellSet, Kind, Variant};

/// After this many changes to a 9x9, the search starts from a fresh grid. Larger grids get more.
const MAX_CHANGES: usize = 1_500;
/// Where the solution decides all the marks, only the clues can change.
const CHANGES_PER_CLUE: usize = 8;
const MAX_CHANGES_ON_A_4X4: usize = 60;
/// Marks that fit anywhere make a fresh start cheap.
const MAX_CHANGES_AMONG_FREE_MARKS: usize = 100;
/// The search also starts afresh after this many changes in a row without a gain.
const MAX_FAILED_TRIES: usize = 100;
/// It starts afresh too after this many changes that leave an overlapping grid solvable alone.
const MAX_FAILED_TIES: usize = 600;
/// A draft that the solver cannot decide within this many guesses is too hard for a person anyway.
const UNIQUENESS_GUESS_LIMIT: u32 = 60;
/// A change may lose a little hardness, or the search would soon be caught in a local maximum.
const MIN_HARDNESS_KEPT_PERCENT: u64 = 70;
const MARKS_PER_TRADE: usize = 2;
const MARKS_PER_HANDFUL: usize = 4;
const MAX_HANDFULS: usize = 12;
const MARKS_TRIED: usize = 3;

struct Repair<'a, 'b> {
    draft: Draft,
    measurement: Measurement,
    changes_left: usize,
    check: NecessityCheck,
    context: &'a mut AttemptContext<'b>,
}

pub(crate) fn repair(mut draft: Draft, context: &mut AttemptContext) -> Option<Draft> {
    draw_first_marks(&mut draft, context);
    let mut check = NecessityCheck::QUICK;
    let variants = context.recipe.kind.variant().without(Variant::Jigsaw);
    // If a variant that shows all its marks leaves another rule nothing to decide, a fresh grid is the quickest way on.
    if variants.only().is_none() && variants.iter().any(shows_all_marks) {
        let redundant = check.count_redundant_rules(&draft);
        context.spend(std::mem::take(&mut check.work));
        (redundant == 0).then_some(())?;
    }
    let (changes_left, measurement) =
        (max_changes(&draft, context.recipe.target.likely_level()), grade(&draft, context));
    let mut repair = Repair { draft, measurement, changes_left, check, context };
    loop {
        match repair.measurement.nearness {
            Nearness::Stuck | Nearness::Promising(_) => repair.make_solvable()?,
            Nearness::TooEasy(_) => repair.make_harder()?,
            Nearness::OnTarget | Nearness::Flawed(_) => {
                let mut draft = repair.draft.clone();
                if repair.ask(|check| check.drop_redundant_marks(&mut draft)) > 0 {
                    repair.draft = draft;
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
    /// Puts a question to the check, and counts its work.
    fn ask<T>(&mut self, question: impl FnOnce(&mut NecessityCheck) -> T) -> T {
        let answer = question(&mut self.check);
        self.context.spend(std::mem::take(&mut self.check.work));
        answer
    }

    /// Counts a change. Like the stages below, it returns `None` if the attempt is to be given up.
    fn count_change(&mut self) -> Option<()> {
        self.changes_left =
            self.changes_left.checked_sub(1).filter(|_| self.context.spend(work::ROUND_OF_CHANGES))?;
        Some(())
    }

    fn pick(&mut self, is_stuck: bool) -> Option<Change> {
        self.count_change()?;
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
        if self.context.recipe.target.likely_level() >= Some(Level::Hard) {
            self.add_marks_by_the_handful(top)?;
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

    /// Adds marks that fit anywhere until the grader finishes. Those that are left once the redundant ones have gone
    /// often make a hard puzzle.
    fn add_marks_by_the_handful(&mut self, top: Level) -> Option<()> {
        let Some(variant) = freely_placed_variant(self.context.recipe.kind) else { return Some(()) };
        self.count_change()?;
        for _ in 0..MAX_HANDFULS {
            let stuck = self.measurement.unsolved;
            if stuck.is_empty() {
                break;
            }
            for _ in 0..MARKS_PER_HANDFUL {
                if let Some(marked) =
                    changes::apply(&self.draft, Change::AddMark(variant), stuck, self.context)
                {
                    self.draft = marked;
                }
            }
            self.measurement = grade_up_to(top, &self.draft, self.context);
        }
        Some(())
    }

    /// Tries one change, and keeps it if the draft is then on target, or still solvable and not much easier.
    fn make_harder(&mut self) -> Option<()> {
        let changed = match self.pick(false)? {
            Change::MoveMark(variant) => self.with_other_marks(Change::AddMark(variant)),
            change => changes::apply(&self.draft, change, CellSet::EMPTY, self.context)
                .filter(|it| self.may_be_unique(it)),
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
        self.ask(|check| check.drop_marks_while_unique(&mut changed));
        (changed.shape.rules() != self.draft.shape.rules()).then_some(changed)
    }

    /// Changes the draft where grids overlap, until none of them can be solved alone. It stays on target.
    fn tie_grids_together(&mut self) -> Option<()> {
        let shared = self.draft.shape.topology().shared_cells();
        let first = self.draft.clone();
        let mut loose = self.ask(|check| check.independent_grids(&first));
        let mut tries_left = MAX_FAILED_TIES;
        while let Some(&grid) = loose.first() {
            tries_left = tries_left.checked_sub(1)?;
            let change = self.pick(false)?;
            let near = if self.context.rng.one_in(2) { grid } else { grid & shared } - self.draft.clues;
            let Some(changed) = changes::apply(&self.draft, change, near, self.context) else { continue };
            // Solving one grid takes far less time than grading all of them, so it comes first.
            if self.ask(|check| check.is_independent(grid, &changed)) {
                continue;
            }
            let still_loose = self.ask(|check| check.independent_grids(&changed));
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
        let mut lacking = self.shortfall(&self.draft.clone());
        let mut tries_left = MAX_FAILED_TRIES;
        while lacking > 0 {
            tries_left = tries_left.checked_sub(1)?;
            let change = self.pick(false)?;
            let Some(changed) = self.on_target_after(change) else { continue };
            let still_lacking = self.shortfall(&changed);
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
        let is_as_graded = self.ask(|check| check.drop_redundant_marks(&mut changed)) == 0;
        (is_as_graded || grade(&changed, self.context).nearness == Nearness::OnTarget).then_some(changed)
    }

    /// Asks the solver first, to save the grader a long and fruitless search for a step. With cages the solver is
    /// no quicker, so it is not asked.
    fn may_be_unique(&mut self, draft: &Draft) -> bool {
        !draft.shape.rules().cages.is_empty()
            || self.ask(|check| check.is_unique(&draft.shape, draft, UNIQUENESS_GUESS_LIMIT)) == Some(true)
    }

    /// Counts the missing marks and the redundant rules.
    fn shortfall(&mut self, draft: &Draft) -> usize {
        if !requires_every_rule(self.context.recipe.kind) {
            return 0;
        }
        missing_marks(draft) + self.ask(|check| check.count_redundant_rules(draft))
    }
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

/// Returns how many changes a draft may get, before a fresh grid is the quicker way on.
fn max_changes(draft: &Draft, level: Option<Level>) -> usize {
    let kind = draft.shape.rules().kind;
    if kind.variant().only().is_some_and(shows_all_marks) {
        CHANGES_PER_CLUE * draft.clues.len()
    } else if freely_placed_variant(kind).is_some() && level >= Some(Level::Hard) {
        MAX_CHANGES_AMONG_FREE_MARKS
    } else if kind.side() == 4 {
        MAX_CHANGES_ON_A_4X4
    } else {
        MAX_CHANGES * kind.cell_count().div_ceil(Kind::CLASSIC.cell_count())
    }
}

/// Returns the kind's only variant, if its chosen marks fit any solution at any place. A little killer is left out,
/// since the solver is too slow to test many of its sums.
fn freely_placed_variant(kind: Kind) -> Option<Variant> {
    let variant = kind.variant().only().filter(|&variant| has_chosen_marks(variant))?;
    let fits_anywhere = variant == Variant::OddEven || variant.marks()[0].has_label();
    (fits_anywhere && variant != Variant::LittleKiller).then_some(variant)
}
