//! Looks up the results that a batch need not work out, and hands out those that a shared search lacks.

use std::collections::HashMap;

use super::blocks::{Blocks, FEW_AT_ONCE, PuzzleRequest};
use super::cache::{Outcome, SearchCache};
use super::errand::Work;
use super::sharing::SharedSearch;
use crate::base::{Monitor, Result, Task};
use crate::puzzle::generate::search::replacement::{Graded, Replacement};
use crate::puzzle::generate::search::run::PuzzleSearch;
use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::Puzzle;

/// The results that are known before a batch begins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Known<'a> {
    /// The cache of an earlier batch.
    pub earlier: Option<&'a SearchCache>,
    pub shared: Option<&'a SharedSearch>,
}

impl Known<'_> {
    /// Grades the puzzle, unless `grades` or the shared search has its grade.
    pub fn graded(self, puzzle: Puzzle, grades: &HashMap<&Puzzle, Grade>) -> Graded {
        let grade = || self.shared.map_or_else(|| puzzle.grade(), |shared| shared.grade(&puzzle));
        Graded { grade: grades.get(&puzzle).copied().unwrap_or_else(grade), puzzle }
    }

    /// Returns the first find for each request, as far as those are known. Some may yet be rejected as repeats.
    pub fn first_finds(
        self,
        requests: impl Iterator<Item = PuzzleRequest>,
        seed: u64,
    ) -> impl Iterator<Item = Puzzle> {
        Blocks::new(requests, seed, 1).flatten().map_while(move |search| self.outcome(&search)?.puzzle)
    }

    pub(super) fn outcome(self, search: &PuzzleSearch) -> Option<Outcome> {
        self.look_up(|cache| cache.outcomes.get(search).cloned())
    }

    /// Returns whether the search finds a puzzle, if that is known.
    pub(super) fn succeeds(self, search: &PuzzleSearch) -> Option<bool> {
        self.look_up(|cache| Some(cache.outcomes.get(search)?.puzzle.is_some()))
    }

    pub(super) fn replacement(self, replacement: &Replacement) -> Option<Graded> {
        self.look_up(|cache| cache.replacements.get(replacement).cloned())
    }

    /// Tells a shared search of a result that was worked out in place, so that its next pass need not repeat that.
    pub(super) fn keep(self, add: impl FnOnce(&mut SearchCache)) {
        if let Some(shared) = self.shared {
            shared.with_cache(add);
        }
    }

    /// Ends a shared search's pass with errands for the requests whose first search is not known.
    pub(super) fn hand_out_searches(
        self,
        requests: &[PuzzleRequest],
        seed: u64,
        is_graded: bool,
        monitor: &dyn Monitor,
    ) -> Result<()> {
        let Some(shared) = self.shared else { return Ok(()) };
        let (mut errands, mut missing) = (Vec::new(), 0);
        for mut block in Blocks::new(requests.iter().copied(), seed, FEW_AT_ONCE) {
            // The batch ends at its first failure, so nothing after that is needed.
            let failure = block.iter().position(|search| self.succeeds(search) == Some(false));
            block.truncate(failure.unwrap_or(block.len()));
            block.retain(|search| self.succeeds(search).is_none());
            missing += block.len();
            // Crafting fills no SIMD lanes, so its puzzles can come back one by one.
            let together =
                block.chunk_by(|a, b| !a.recipe.is_worth_crafting() && !b.recipe.is_worth_crafting());
            errands.extend(together.map(|block| Work::Search { block: block.to_vec(), is_graded }));
            if failure.is_some() {
                break;
            }
        }
        hand_out_step(shared, errands, missing, monitor)
    }

    /// Ends a shared search's pass with errands for the replacements whose result is not known.
    pub(super) fn hand_out_replacements(
        self,
        jobs: &[(Replacement, Option<Grade>)],
        monitor: &dyn Monitor,
    ) -> Result<()> {
        let Some(shared) = self.shared else { return Ok(()) };
        let missing = jobs
            .iter()
            .filter(|(job, _)| self.look_up(|it| it.replacements.contains_key(job).then_some(())).is_none());
        let errands =
            Vec::from_iter(missing.map(|(job, known)| Work::Replace(Box::new(job.clone()), *known)));
        let count = errands.len();
        hand_out_step(shared, errands, count, monitor)
    }

    /// Hands out the search that follows a repeat, unless it is known or is to be done in place. Returns whether it did.
    pub(super) fn hand_out_retry(self, search: &PuzzleSearch, is_graded: bool) -> bool {
        let shared = self.shared.filter(|shared| shared.hands_out(1) && self.succeeds(search).is_none());
        shared.map(|shared| shared.hand_out([Work::Search { block: vec![*search], is_graded }])).is_some()
    }

    fn look_up<T>(self, get: impl Fn(&SearchCache) -> Option<T>) -> Option<T> {
        self.earlier.and_then(&get).or_else(|| self.shared?.with_cache(|cache| get(cache)))
    }
}

fn hand_out_step(
    shared: &SharedSearch,
    errands: Vec<Work>,
    puzzles: usize,
    monitor: &dyn Monitor,
) -> Result<()> {
    if !shared.hands_out(puzzles) {
        return Ok(());
    }
    let stopped = shared.hand_out(errands);
    // This tells the pass how far its errands will bring the count.
    monitor.working(Task::Puzzles, puzzles, puzzles);
    Err(stopped)
}
