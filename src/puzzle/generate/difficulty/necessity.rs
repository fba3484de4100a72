//! Checks whether a puzzle needs all that it shows: each of its rules, each chosen mark, and all of its
//! overlapping grids.
//!
//! A part is *redundant* if the puzzle has one solution without it. When marks are combined with a rule that
//! binds the whole grid, that test would leave room for only a mark or two. In that case a mark also counts as
//! needed if the puzzle would be of a higher level without it.

use super::rivals::Rivals;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::layouts::chosen_marks::variants_with_chosen_marks;
use crate::puzzle::generate::request::variants::has_chosen_marks;
use crate::puzzle::grade::{self, Level, Rating};
use crate::puzzle::solve;
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Grid, Rules, Shape, Variant};

/// Asks the solver which parts of a draft are redundant, and adds up the work. The drafts that one check is given
/// must all have the same solution.
pub(crate) struct NecessityCheck {
    /// A part counts as redundant unless the solver shows, within this many guesses, that it is needed.
    guess_limit: u32,
    rivals: Rivals,
    pub work: u64,
}

impl NecessityCheck {
    pub const QUICK: Self = Self { guess_limit: 1_000, rivals: Rivals::NONE, work: 0 };
    /// The final verification has a higher limit, since it may meet the same question in another order.
    pub const THOROUGH: Self = Self { guess_limit: 100_000, rivals: Rivals::NONE, work: 0 };

    fn has_several_solutions(&mut self, shape: &Shape, solution: &Grid, clues: CellSet) -> bool {
        let (answer, guesses) = solve::second_solution(shape, solution, clues, self.guess_limit);
        self.work += work::of_solving(shape, guesses);
        answer.flatten().is_some()
    }

    /// Returns whether the draft's clues have one solution under a shape with the same houses. Returns `None` if
    /// that takes more than `max_guesses`.
    pub fn is_unique(&mut self, shape: &Shape, draft: &Draft, max_guesses: u32) -> Option<bool> {
        if self.rivals.has_one_for(shape, draft.clues) {
            self.work += work::of_solving(shape, 0);
            return Some(false);
        }
        let (answer, guesses) = solve::second_solution(shape, &draft.solution, draft.clues, max_guesses);
        self.work += work::of_solving(shape, guesses);
        Some(answer?.map(|rival| self.rivals.add(rival, &draft.solution)).is_none())
    }

    /// Removes each chosen mark without which the draft still has one solution, the oldest first. Returns how
    /// many.
    pub fn drop_marks_while_unique(&mut self, draft: &mut Draft) -> usize {
        self.drop_marks(draft, |check, shape, draft| {
            check.is_unique(shape, draft, check.guess_limit) != Some(false)
        })
    }

    pub fn drop_redundant_marks(&mut self, draft: &mut Draft) -> usize {
        let kind = draft.shape.rules().kind;
        if variants_with_chosen_marks(kind).next().is_none() || kind.variant().iter().all(has_chosen_marks) {
            return self.drop_marks_while_unique(draft);
        }
        let Some(level) = self.level_within(Level::Diabolical, &draft.shape, draft) else {
            return self.drop_marks_while_unique(draft);
        };
        match self.drop_marks(draft, |check, shape, draft| check.level_within(level, shape, draft).is_some())
        {
            0 => 0,
            // With fewer marks the grader may take another path, on which other marks are redundant.
            dropped => dropped + self.drop_redundant_marks(draft),
        }
    }

    /// Removes the chosen marks for which `is_redundant` is true, and returns how many. `is_redundant` gets the
    /// shape without the mark.
    fn drop_marks(
        &mut self,
        draft: &mut Draft,
        is_redundant: impl Fn(&mut Self, &Shape, &Draft) -> bool,
    ) -> usize {
        let chosen =
            Vec::from_iter(variants_with_chosen_marks(draft.shape.rules().kind).flat_map(Variant::marks));
        let mut dropped = 0;
        for place in 0..draft.shape.rules().marks.len() {
            if chosen.contains(&&draft.shape.rules().marks[place - dropped].kind) {
                let mut fewer = draft.shape.rules().clone();
                fewer.marks.remove(place - dropped);
                let shape = draft.shape.with_cages_and_marks(fewer);
                if is_redundant(self, &shape, draft) {
                    draft.shape = shape;
                    dropped += 1;
                }
            }
        }
        dropped
    }

    /// Returns the level of the draft's clues under this shape, if the steps up to `top` solve it.
    fn level_within(&mut self, top: Level, shape: &Shape, draft: &Draft) -> Option<Level> {
        let mut quarters = 0;
        let ascent = grade::solve_stepwise(shape, &draft.givens(), *top.ratings().end(), |_, step| {
            quarters += work::quarters_for_step(step.rating);
            true
        });
        self.work += work::of_grading(shape, quarters);
        (ascent.empty == 0).then(|| ascent.hardest.map_or(Rating::ZERO, |(rating, _)| rating).level())
    }

    /// Counts the redundant rules. Each overlapping grid that can be solved alone counts as one.
    pub fn count_redundant_rules(&mut self, draft: &Draft) -> usize {
        let rules = draft.shape.rules();
        let mut redundant = 0;
        for variant in rules.kind.variant().iter() {
            redundant += match variant {
                _ if rules.kind.topology().board() == Some(variant) => self.independent_grids(draft).len(),
                // A jigsaw's regions replace the boxes, so there is no puzzle without them.
                Variant::Jigsaw => 0,
                _ => {
                    let shape = Shape::new(without(rules, variant));
                    usize::from(!self.has_several_solutions(&shape, &draft.solution, draft.clues))
                }
            };
        }
        redundant
    }

    pub fn count_redundant_parts(&mut self, draft: &Draft) -> usize {
        self.count_redundant_rules(draft) + self.drop_redundant_marks(&mut draft.clone())
    }

    /// Returns the cells of each overlapping grid that can be solved alone.
    pub fn independent_grids(&mut self, draft: &Draft) -> Vec<CellSet> {
        draft.shape.topology().grids().filter(|&grid| self.is_independent(grid, draft)).collect()
    }

    /// Returns whether one of the overlapping grids has one solution by itself, with the cages that lie within it.
    pub fn is_independent(&mut self, grid: CellSet, draft: &Draft) -> bool {
        let rules = draft.shape.rules();
        let Some(board) = rules.kind.topology().board() else { return false };
        let places = Vec::from_iter(grid.iter());
        let within = |cells: CellSet| -> CellSet {
            cells.iter().filter_map(|cell| places.binary_search(&cell).ok()).map(Cell::at).collect()
        };
        let cages = rules.cages.iter().filter(|cage| cage.cells.is_within(grid));
        let cages = cages.map(|cage| Cage::new(cage.sum, within(cage.cells))).collect();
        let alone = Shape::new(Rules { cages, ..Rules::plain(rules.kind.without(board)) });
        let solution: Grid = places.iter().map(|&cell| draft.solution[cell]).collect();
        !self.has_several_solutions(&alone, &solution, within(draft.clues))
    }
}

fn without(rules: &Rules, variant: Variant) -> Rules {
    let mut rules = Rules { kind: rules.kind.without(variant), ..rules.clone() };
    rules.marks.retain(|mark| !variant.marks().contains(&mark.kind));
    if variant == Variant::Killer {
        rules.cages.clear();
    }
    rules
}
