//! Makes many puzzles, and delivers them in order and without repeats.

use std::collections::HashMap;

use super::blocks::{Blocks, PuzzleRequest};
use super::cache::SearchCache;
use super::finder::{Finder, Found, Prepared};
use super::known::Known;
use super::progress::Progress;
use super::queue::work_through;
use super::seen::Seen;
use crate::base::{Error, Monitor, Result, Workers};
use crate::puzzle::generate::request::advice;
use crate::puzzle::generate::search::replacement::Graded;
use crate::puzzle::grade::Grade;
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::Puzzle;

/// After this many repeats in a row, the batch concludes that no new puzzle is left.
const MAX_REPEATS: usize = 3_000;
/// After this many repeats, a layout that the book already has is taken again.
const MAX_LAYOUT_REPEATS: usize = 6;

/// The settings and state that the searches of one run share.
pub(crate) struct Batch<'a> {
    pub seed: u64,
    pub backend: Backend,
    pub workers: &'a Workers,
    pub monitor: &'a dyn Monitor,
    pub seen: Seen,
    pub known: Known<'a>,
    /// The cache to fill with this batch's searches, including those that were known.
    pub memory: Option<&'a mut SearchCache>,
}

impl Batch<'_> {
    /// Makes a puzzle for each of the `total` requests. `prepare` runs on a worker, and gets each puzzle with
    /// its stream. `deliver` runs on the calling thread, and gets the results in order. Neither is called once
    /// the monitor asks for a stop.
    pub fn run<T: Send>(
        &mut self,
        requests: impl Iterator<Item = PuzzleRequest>,
        total: usize,
        prepare: impl Fn(u64, Puzzle) -> T + Sync,
        deliver: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        self.deliver_all(requests, total, false, &prepare, deliver)
    }

    /// Like [`Self::run`], but returns all the results at once.
    pub fn collect<T: Send>(
        &mut self,
        requests: &[PuzzleRequest],
        prepare: impl Fn(u64, Puzzle) -> T + Sync,
    ) -> Result<Vec<T>> {
        self.collect_all(requests, false, &prepare)
    }

    /// Returns a puzzle with its grade for each request. A puzzle in `grades` is not graded again.
    pub fn collect_graded(
        &mut self,
        requests: &[PuzzleRequest],
        grades: &HashMap<&Puzzle, Grade>,
    ) -> Result<Vec<Graded>> {
        let known = self.known;
        self.collect_all(requests, true, &|_, puzzle| known.graded(puzzle, grades))
    }

    fn collect_all<T: Send>(
        &mut self,
        requests: &[PuzzleRequest],
        is_graded: bool,
        prepare: &(dyn Fn(u64, Puzzle) -> T + Sync),
    ) -> Result<Vec<T>> {
        self.known.hand_out_searches(requests, self.seed, is_graded, self.monitor)?;
        let mut all = Vec::with_capacity(requests.len());
        self.deliver_all(requests.iter().copied(), requests.len(), is_graded, prepare, |block| {
            all.extend(block);
            Ok(())
        })?;
        Ok(all)
    }

    fn deliver_all<T: Send>(
        &mut self,
        requests: impl Iterator<Item = PuzzleRequest>,
        total: usize,
        is_graded: bool,
        prepare: &(dyn Fn(u64, Puzzle) -> T + Sync),
        mut deliver: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        let finder = Finder {
            backend: self.backend,
            digester: self.seen.digester,
            known: self.known,
            is_graded,
            fills_cache: self.memory.is_some(),
            prepare,
            progress: Progress::new(self.monitor, total),
        };
        // Even a small batch has two blocks for each worker.
        let blocks = Blocks::new(requests, self.seed, total.div_ceil(2 * self.workers.count()));
        let mut done = 0;
        // Once a search is handed out the batch cannot finish. It goes on only to find more searches to hand out.
        let mut has_gaps = false;
        let find_all = |block: &Vec<_>, on_beat: &dyn Fn()| finder.find_all(block, on_beat);
        let outcome = work_through(blocks, self.workers, &finder.progress, &find_all, |finds| {
            let mut items = Vec::with_capacity(finds.len());
            for find in finds {
                let item = self.first_new(find, &finder, done)?;
                has_gaps |= item.is_none();
                items.extend(item);
                done += 1;
            }
            finder.progress.check_cancelled()?;
            if !has_gaps {
                deliver(items)?;
            }
            finder.progress.report();
            Ok(())
        });
        if has_gaps { Err(Error::stopped()) } else { outcome }
    }

    /// Continues a search until its puzzle is new and its solution may be used. If no such solution turns up, a
    /// new puzzle with a used solution is taken. Returns `None` if the search goes on as an errand.
    fn first_new<T>(&mut self, mut find: Found<T>, finder: &Finder<T>, done: usize) -> Result<Option<T>> {
        let (recipe, budget) = (find.rest.recipe, find.rest.budget);
        let mut second_best = None;
        for repeats in 0.. {
            if let (Some(memory), Some(searched)) = (&mut self.memory, find.cache_entry) {
                let (search, outcome) = *searched;
                memory.outcomes.insert(search, outcome);
            }
            match find.prepared {
                Some(prepared) if self.seen.has(prepared.digest) => {}
                Some(prepared) if repeats < MAX_LAYOUT_REPEATS && self.seen.has_layout(prepared.layout) => {
                    second_best = second_best.or(Some(prepared));
                }
                Some(prepared) if self.seen.solutions.is_allowed(prepared.solution, &recipe) => {
                    return Ok(Some(self.take(prepared)));
                }
                Some(prepared) => second_best = second_best.or(Some(prepared)),
                None if repeats == 0 => return Err(advice::nothing_found(&recipe)),
                None => break,
            }
            finder.progress.report();
            let most = match second_best {
                Some(_) => self.seen.solutions.max_tries(&recipe, budget - find.rest.budget),
                None => MAX_REPEATS,
            };
            if repeats >= most {
                break;
            }
            if self.known.hand_out_retry(&find.rest, finder.is_graded) {
                return Ok(None);
            }
            let Some(next) = finder.find_all_here(&[find.rest])?.pop() else { break };
            find = next;
        }
        let prepared = second_best.ok_or_else(|| advice::no_new_puzzle_left(&recipe, done))?;
        self.seen.solutions.end_round(&recipe);
        Ok(Some(self.take(prepared)))
    }

    fn take<T>(&mut self, prepared: Prepared<T>) -> T {
        self.seen.insert(prepared.digest);
        self.seen.add_layout(prepared.layout);
        self.seen.solutions.add(prepared.solution);
        prepared.item
    }
}
