//! Works on one block, on any thread: takes each puzzle from the cache or searches for it, then hashes it and
//! passes it to the caller's `prepare`.

use super::cache::Outcome;
use super::known::Known;
use super::progress::Progress;
use super::seen::{Digester, layout_id};
use super::solutions::SolutionId;
use crate::base::Result;
use crate::puzzle::generate::search::run::{PuzzleSearch, find_puzzles};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::Puzzle;

/// The result of one search, ready to be delivered.
pub(super) struct Found<T> {
    /// The puzzle, or `None` if the budget ran out.
    pub prepared: Option<Prepared<T>>,
    /// The state from which the search continues if the puzzle is a repeat.
    pub rest: PuzzleSearch,
    /// The search's starting state and its outcome, if the batch fills a cache.
    pub cache_entry: Option<Box<(PuzzleSearch, Outcome)>>,
}

pub(super) struct Prepared<T> {
    pub digest: u64,
    pub layout: Option<u64>,
    pub solution: Option<SolutionId>,
    pub item: T,
}

pub(super) struct Finder<'a, T> {
    pub backend: Backend,
    pub digester: Digester,
    pub known: Known<'a>,
    /// Whether `prepare` grades the puzzles, which an errand can then do beforehand.
    pub is_graded: bool,
    pub fills_cache: bool,
    pub prepare: &'a (dyn Fn(u64, Puzzle) -> T + Sync),
    pub progress: Progress<'a>,
}

impl<T> Finder<'_, T> {
    /// Returns the result of each search, in order. Fails only if the work is cancelled.
    pub fn find_all(&self, block: &[PuzzleSearch], on_beat: &dyn Fn()) -> Result<Vec<Found<T>>> {
        let heartbeat = self.progress.heartbeat(on_beat);
        let mut fresh: Vec<PuzzleSearch> =
            block.iter().filter(|search| self.known.succeeds(search).is_none()).copied().collect();
        let puzzles = find_puzzles(&mut fresh, self.backend, &heartbeat);
        let mut searched = fresh.into_iter().zip(puzzles).map(|(rest, puzzle)| Outcome { puzzle, rest });

        let mut finds = Vec::with_capacity(block.len());
        for search in block {
            // This also keeps a cancelled search from being taken for one that failed.
            self.progress.check_cancelled()?;
            let keep =
                |outcome: &Outcome| self.known.keep(|it| it.outcomes.extend([(*search, outcome.clone())]));
            let Some(outcome) = self.known.outcome(search).or_else(|| searched.next().inspect(keep)) else {
                break;
            };
            let is_retry = search.attempt > 0;
            let counts = outcome.puzzle.is_some() && !is_retry;
            finds.push(self.prepare_outcome(search, outcome));
            if counts {
                self.progress.count_puzzle(search.index, &heartbeat);
            }
        }
        Ok(finds)
    }

    /// Like `find_all`, for the calling thread, which reports its own progress.
    pub fn find_all_here(&self, block: &[PuzzleSearch]) -> Result<Vec<Found<T>>> {
        self.find_all(block, &|| self.progress.report())
    }

    fn prepare_outcome(&self, search: &PuzzleSearch, outcome: Outcome) -> Found<T> {
        let cache_entry = if self.fills_cache { Some(Box::new((*search, outcome.clone()))) } else { None };
        let prepared = outcome.puzzle.map(|puzzle| Prepared {
            digest: self.digester.digest(&puzzle),
            layout: layout_id(&puzzle, &search.recipe),
            solution: self.digester.solution_id(&puzzle),
            item: (self.prepare)(search.stream, puzzle),
        });
        Found { prepared, rest: outcome.rest, cache_entry }
    }
}
