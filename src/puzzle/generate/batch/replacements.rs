//! Runs many replacements in parallel, with progress and a cache, as for searches.

use super::progress::Progress;
use super::queue::work_through;
use super::run::Batch;
use super::seen::layout_id;
use super::solutions::SolutionId;
use crate::base::Result;
use crate::puzzle::generate::search::replacement::{DesiredGrade, Graded, Replacement};
use crate::puzzle::grade::Grade;

const BLOCKS_PER_WORKER: usize = 16;
const MAX_BLOCK_LEN: usize = 16;
/// After this many rounds, a puzzle of the right level is taken even if the book already has its layout.
const ROUNDS_FOR_A_NEW_LAYOUT: u64 = 2;

/// A replacement to run, with the grade of its current puzzle if that is known.
pub(in crate::puzzle::generate) type ReplacementJob = (Replacement, Option<Grade>);

/// The result of one replacement, which is rejected if it is a repeat.
pub(in crate::puzzle::generate) struct Proposal {
    pub graded: Graded,
    /// The new puzzle's hash, or `None` if the puzzle is unchanged.
    digest: Option<u64>,
    /// The hash of its layout, or `None` if the puzzle is unchanged or its layout is not tracked.
    layout: Option<u64>,
    /// Whether the book needs its level more than it needs a new layout.
    may_share_layout: bool,
    /// The new solution, or `None` if it is unchanged or is not tracked.
    solution: Option<SolutionId>,
}

impl Batch<'_> {
    /// Returns a proposal for each job, in order. Fails only if the work is cancelled.
    pub(in crate::puzzle::generate) fn propose(
        &mut self,
        jobs: Vec<ReplacementJob>,
    ) -> Result<Vec<Proposal>> {
        self.known.hand_out_replacements(&jobs, self.monitor)?;
        let Self { backend, known: results, .. } = *self;
        let digester = self.seen.digester;
        let progress = Progress::new(self.monitor, jobs.len());
        let propose_all = |block: &&[ReplacementJob], on_beat: &dyn Fn()| {
            let heartbeat = progress.heartbeat(on_beat);
            let proposal = |(replacement, known): &ReplacementJob| {
                progress.check_cancelled()?;
                let graded = match results.replacement(replacement) {
                    Some(graded) => graded,
                    None => {
                        let graded = replacement.run(*known, backend, &heartbeat);
                        progress.check_cancelled()?;
                        results
                            .keep(|cache| cache.replacements.extend([(replacement.clone(), graded.clone())]));
                        graded
                    }
                };
                progress.count_quietly();
                let digest = (graded.puzzle != replacement.puzzle).then(|| digester.digest(&graded.puzzle));
                let solution = digester
                    .solution_id(&graded.puzzle)
                    .filter(|_| graded.puzzle.solution != replacement.puzzle.solution);
                let layout = digest.and_then(|_| layout_id(&graded.puzzle, &replacement.recipe));
                let is_for_the_level =
                    replacement.desired.as_ref().is_some_and(|it| it.efforts == DesiredGrade::ANY_EFFORT);
                let may_share_layout = is_for_the_level && replacement.round >= ROUNDS_FOR_A_NEW_LAYOUT;
                Ok(Proposal { graded, digest, layout, may_share_layout, solution })
            };
            block.iter().rev().map(proposal).collect::<Result<Vec<Proposal>>>()
        };
        let per_block = (jobs.len() / (BLOCKS_PER_WORKER * self.workers.count())).clamp(1, MAX_BLOCK_LEN);
        let mut proposals = Vec::with_capacity(jobs.len());
        // A book's last puzzles take longest. They go first, so that no worker is left alone with them at the end.
        work_through(jobs.rchunks(per_block), self.workers, &progress, &propose_all, |block| {
            proposals.extend(block);
            progress.report();
            // This also keeps a cancelled replacement from being taken for one that failed.
            progress.check_cancelled()
        })?;
        proposals.reverse();
        if let Some(memory) = &mut self.memory {
            let outcomes = proposals.iter().map(|proposal| proposal.graded.clone());
            memory.replacements.extend(jobs.into_iter().map(|(replacement, _)| replacement).zip(outcomes));
        }
        Ok(proposals)
    }

    /// Returns the proposed puzzle, unless it is a repeat, is excluded, or shares its solution or its layout with another.
    pub(in crate::puzzle::generate) fn accept(&mut self, proposal: Proposal) -> Option<Graded> {
        if !self.seen.solutions.is_unused(proposal.solution)
            || !proposal.may_share_layout && self.seen.has_layout(proposal.layout)
            || proposal.digest.is_some_and(|digest| !self.seen.insert(digest))
        {
            return None;
        }
        self.seen.add_layout(proposal.layout);
        self.seen.solutions.add(proposal.solution);
        Some(proposal.graded)
    }
}
