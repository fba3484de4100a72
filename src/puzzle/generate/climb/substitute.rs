//! Finds one puzzle for a place in a finished book, where its neighbours say how hard it must be.

use std::ops::RangeInclusive;

use super::progression::clues_of;
use crate::base::{Result, check_cancelled};
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::batch::{Batch, PuzzleRequest};
use crate::puzzle::generate::request::limits::MIN_CHEAP_CLUES;
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::generate::search::replacement::{DesiredGrade, Graded, Replacement};
use crate::puzzle::sudoku::{Kind, Puzzle};

/// The most puzzles that are nudged towards the efforts.
const MAX_NUDGED: usize = 8;
/// The most minimal puzzles that are drawn in the hope of one with a certain number of clues.
const MAX_DRAWN: u64 = 200;

impl Batch<'_> {
    /// Returns a new puzzle for the recipe, with an effort in `efforts` or as near to it as a bounded search
    /// comes. A minimal puzzle has `clues` clues, if one turns up.
    pub fn substitute(
        &mut self,
        recipe: Recipe,
        clues: usize,
        efforts: RangeInclusive<u32>,
    ) -> Result<Graded> {
        let distance = |Graded { puzzle, grade }: &Graded| {
            let miscount = if recipe.clues == Clues::Minimal { puzzle.clues().abs_diff(clues) } else { 0 };
            (miscount, grade.effort.abs_diff(grade.effort.clamp(*efforts.start(), *efforts.end())))
        };
        // A puzzle with very few clues takes long to find, so only one is drawn.
        let is_slow = recipe.kind == Kind::CLASSIC && clues_of(&recipe) < MIN_CHEAP_CLUES;
        let mut nearest = self.draw(recipe, 0)?;
        let mut drawn = nearest.clone();
        let mut nudged = 0;
        for index in 1..=MAX_DRAWN {
            if distance(&drawn).0 == 0 && distance(&drawn).1 > 0 {
                nudged += 1;
                let moved = self.nudge(&drawn, recipe, index, &efforts)?;
                drawn = moved.filter(|it| distance(it) < distance(&drawn)).unwrap_or(drawn);
            }
            if distance(&drawn) < distance(&nearest) {
                nearest = drawn;
            }
            if distance(&nearest) == (0, 0) || nudged == MAX_NUDGED || is_slow {
                break;
            }
            // The puzzle in hand meets the request, so a search that finds no other is no failure.
            match self.draw(recipe, index) {
                Ok(next) => drawn = next,
                Err(_) => break,
            }
        }
        check_cancelled(self.monitor)?;
        Ok(nearest)
    }

    fn draw(&mut self, recipe: Recipe, index: u64) -> Result<Graded> {
        let request = PuzzleRequest { recipe, section: 0, stream: 0, index };
        let grade = |_, puzzle: Puzzle| Graded { grade: puzzle.grade(), puzzle };
        Ok(self.collect(&[request], grade)?.remove(0))
    }

    /// Returns a puzzle of the same level that is nearer to the efforts, unless the book has it already.
    fn nudge(
        &mut self,
        Graded { puzzle, grade }: &Graded,
        recipe: Recipe,
        index: u64,
        efforts: &RangeInclusive<u32>,
    ) -> Result<Option<Graded>> {
        let budget = work::level_budget(recipe.kind, clues_of(&recipe));
        let desired =
            Some(DesiredGrade { level: grade.level(), efforts: efforts.clone(), starts: 1, budget });
        let puzzle = puzzle.clone();
        let replacement =
            Replacement { puzzle, recipe, desired, seed: self.seed, stream: 0, index, round: 0 };
        let proposal = self.propose(vec![(replacement, Some(*grade))])?.pop();
        Ok(proposal.and_then(|proposal| self.accept(proposal)))
    }
}
