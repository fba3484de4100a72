//! The work on one block, which any thread can do: search or recall, then digest and prepare.

use std::collections::HashMap;

use super::progress::Progress;
use super::seen::Digester;
use super::solutions::SolutionId;
use crate::base::Result;
use crate::generate::search::replacement::{Graded, Replacement};
use crate::generate::search::run::{PuzzleSearch, find_puzzles};
use crate::solve::Backend;
use crate::sudoku::Puzzle;

/// The end of one search.
pub(super) struct Found<T> {
    /// `None` if the budget ran out.
    pub prepared: Option<Prepared<T>>,
    /// Where to go on from if the puzzle is a repeat.
    pub rest: PuzzleSearch,
    /// The search as it began, with its outcome, if the batch keeps a memory.
    pub cache_entry: Option<Box<(PuzzleSearch, Outcome)>>,
}

pub(super) struct Prepared<T> {
    pub digest: u64,
    pub solution: Option<SolutionId>,
    pub item: T,
}

pub(super) struct Finder<'a, T> {
    pub backend: Backend,
    pub digester: Digester,
    pub earlier: Option<&'a SearchMemory>,
    pub fills_cache: bool,
    pub prepare: &'a (dyn Fn(u64, Puzzle) -> T + Sync),
    pub progress: Progress<'a>,
}

impl<T> Finder<'_, T> {
    /// A find for each search, in order. Fails only if the work is stopped.
    pub fn find_all(&self, block: &[PuzzleSearch], on_beat: &dyn Fn()) -> Result<Vec<Found<T>>> {
        let heartbeat = self.progress.heartbeat(on_beat);
        let mut fresh: Vec<PuzzleSearch> =
            block.iter().filter(|search| self.cached(search).is_none()).copied().collect();
        let puzzles = find_puzzles(&mut fresh, self.backend, &heartbeat);
        let mut searched = fresh.into_iter().zip(puzzles).map(|(rest, puzzle)| Outcome { puzzle, rest });

        let mut finds = Vec::with_capacity(block.len());
        for search in block {
            // This also keeps a search that was cut short from passing for one that failed.
            self.progress.check_cancelled()?;
            let Some(outcome) = self.cached(search).cloned().or_else(|| searched.next()) else { break };
            let is_retry = search.attempt > 0;
            let counts = outcome.puzzle.is_some() && !is_retry;
            finds.push(self.prepare_outcome(search, outcome));
            if counts {
                self.progress.count_puzzle(search.index, &heartbeat);
            }
        }
        Ok(finds)
    }

    /// For the calling thread, which reports its own beats.
    pub fn find_all_here(&self, block: &[PuzzleSearch]) -> Result<Vec<Found<T>>> {
        self.find_all(block, &|| self.progress.report())
    }

    fn cached(&self, search: &PuzzleSearch) -> Option<&Outcome> {
        self.earlier?.outcomes.get(search)
    }

    fn prepare_outcome(&self, search: &PuzzleSearch, outcome: Outcome) -> Found<T> {
        let cache_entry = if self.fills_cache { Some(Box::new((*search, outcome.clone()))) } else { None };
        let prepared = outcome.puzzle.map(|puzzle| Prepared {
            digest: self.digester.digest(&puzzle),
            solution: self.digester.solution_id(&puzzle),
            item: (self.prepare)(search.stream, puzzle),
        });
        Found { prepared, rest: outcome.rest, cache_entry }
    }
}

/// How a search ended.
#[derive(Clone)]
pub(super) struct Outcome {
    /// `None` if the budget ran out.
    pub puzzle: Option<Puzzle>,
    /// Where to go on from if the puzzle is a repeat.
    pub rest: PuzzleSearch,
}

/// A search depends on nothing but its own state, so to recall its outcome is the same as to make it again.
#[derive(Default)]
pub(crate) struct SearchMemory {
    pub(super) outcomes: HashMap<PuzzleSearch, Outcome>,
    pub(super) replacements: HashMap<Replacement, Graded>,
}
