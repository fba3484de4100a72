//! Asks the quick questions about a sketch, so that only one with a single solution reaches the grader.

use super::design::Design;
use super::sketch::Sketch;
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::doubt::{Clauses, Strength};
use crate::puzzle::generate::difficulty::guessing::{Deduction, Guesser, RuledPosition};
use crate::puzzle::generate::request::recipe::Target;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{CellSet, Shape};

/// The least cost of a sketch that does not meet its recipe.
pub(super) const OFF_TARGET: usize = 1_000;
// One of these is added to it. They lie close together, so that the search can pass from one state to another.
pub(super) const TOO_HARD: usize = 10;
pub(super) const TOO_EASY: usize = 30;
const AMBIGUOUS: usize = 40;
pub(super) const FAR_TOO_EASY: usize = 70;
/// Among labelled marks, most sketches go straight from ambiguous to too easy. So one that is meant to be hard costs
/// this much more for as long as the hard reasoning finds nothing in it.
const NO_HARD_STEP: usize = 150;

pub(super) struct Screened {
    pub undecided: CellSet,
    pub verdict: Verdict,
}

pub(super) enum Verdict {
    Costs(usize),
    /// The sketch has one solution under this shape, and may have the wanted level.
    NeedsGrading(Shape),
}

/// Returns the reasoning that a puzzle of the target's level can be expected to need.
pub(super) fn strength_for(target: &Target) -> Strength {
    match target.likely_level() {
        Some(Level::Easy) => Strength::Written,
        _ => Strength::Weighed,
    }
}

/// Makes the sketch's digits a solution. Returns `None` if none is soon found, or if the sketch may have several and
/// would then cost more than `limit`.
pub(super) fn screen(
    sketch: &mut Sketch,
    design: &Design,
    target: Target,
    limit: usize,
    context: &mut AttemptContext,
) -> Option<Screened> {
    let level = target.likely_level();
    let mut screen = Screen { design, level, limit, is_too_easy: false, surcharge: 0, derived: None };
    if let Some(board) = &design.plain {
        let mut position = board.blank(&design.deducer);
        position.write(&sketch.digits, sketch.clues)?;
        position.settle()?;
        screen.is_too_easy = level >= Some(Level::Hard) && position.undecided().is_empty();
        return screen.finish(sketch, &mut position, context);
    }
    let (layout, deducer) = (sketch.layout.clone(), &*design.deducer);
    let (mut derived, mut sums) = (None, Vec::new());
    if design.follows_solution() {
        context.spend(work::DERIVING_RULES);
        (derived, sums) = (Some(sketch.shape(design, &mut context.rng)), deducer.sums(&sketch.digits));
    }
    let shape = derived.as_ref().unwrap_or(&layout.shape);
    let clauses = Clauses { constraints: shape.constraints(), sums: &sums };
    let mut position = layout.start.with(&sketch.digits, sketch.clues);
    deducer.settle(&mut position, clauses, strength_for(&target))?;
    let doubt = position.doubt();
    if level.is_none_or(|level| level >= Level::Hard) && !shape.has_only_houses() {
        deducer.settle(&mut position, clauses, Strength::Locked)?;
    }
    if level == Some(Level::Hard) && !design.labels.is_empty() && position.doubt() == doubt {
        screen.surcharge = NO_HARD_STEP;
    }
    screen.is_too_easy = level >= Some(Level::Hard) && doubt == 0;
    screen.derived = derived.as_ref();
    screen.finish(sketch, &mut RuledPosition { position, deducer, clauses }, context)
}

/// What is known of a sketch once its position has settled.
struct Screen<'a> {
    design: &'a Design,
    level: Option<Level>,
    limit: usize,
    is_too_easy: bool,
    /// This is added to the cost of a sketch that is not graded.
    surcharge: usize,
    /// The shape with the sums and marks that the solution decides, if there are any.
    derived: Option<&'a Shape>,
}

impl Screen<'_> {
    fn finish(
        &self,
        sketch: &mut Sketch,
        position: &mut impl Deduction,
        context: &mut AttemptContext,
    ) -> Option<Screened> {
        let (doubt, undecided) = (position.doubt(), position.undecided());
        let if_ambiguous = OFF_TARGET + AMBIGUOUS + self.surcharge + doubt;
        let verdict = match self.solve(sketch, position, doubt, if_ambiguous <= self.limit, context)? {
            false => Verdict::Costs(if_ambiguous),
            true if self.is_too_easy => Verdict::Costs(OFF_TARGET + FAR_TOO_EASY + self.surcharge),
            true => Verdict::NeedsGrading(
                self.derived.map_or_else(|| sketch.layout.shape.clone(), Shape::with_sorted_marks),
            ),
        };
        Some(Screened { undecided, verdict })
    }

    /// Makes the sketch's digits a solution, and returns whether it is known to be the only one. Returns `None` if
    /// none is found, or if the sketch is of no use because it may have several.
    fn solve(
        &self,
        sketch: &mut Sketch,
        position: &mut impl Deduction,
        doubt: usize,
        may_be_ambiguous: bool,
        context: &mut AttemptContext,
    ) -> Option<bool> {
        if doubt == 0 {
            (sketch.digits, sketch.is_solution) = (position.grid(), true);
            return Some(true);
        }
        let cells = self.design.kind.cell_count();
        let may_be_unique = doubt <= self.max_doubt_per_cell() * cells;
        if !may_be_unique && (sketch.is_solution || !may_be_ambiguous) {
            return may_be_ambiguous.then_some(false);
        }
        let mut guesser = Guesser { guide: &sketch.digits, guesses_left: cells / 2, rng: &mut context.rng };
        let mut found = Vec::new();
        let is_thorough = guesser.search(position, if may_be_unique { 2 } else { 1 }, &mut found);
        let is_unique = may_be_unique && is_thorough && found.len() == 1;
        if !sketch.is_solution {
            (sketch.digits, sketch.is_solution) = (found.into_iter().next()?, true);
        }
        Some(is_unique)
    }

    /// Returns how much doubt a puzzle of the level may leave for the grader to resolve. Among marks, the hardest step
    /// often comes at the start, while nearly every cell is in doubt.
    fn max_doubt_per_cell(&self) -> usize {
        let kind = self.design.kind;
        match self.level {
            Some(Level::Easy | Level::Medium) => 0,
            _ if kind.variant().has_only_houses() => 10,
            None => 0,
            Some(_) if self.design.derives_all_marks() => 40,
            Some(Level::Hard) => 16,
            Some(level) if level > Level::Expert && kind.variant().has_cages() && kind.side() < 9 => 30,
            Some(_) => 22,
        }
    }
}
