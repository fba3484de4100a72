//! Many trades at once: shared among workers, watched and remembered, as searches are.

use super::progress::Progress;
use super::queue::work_through;
use super::run::Batch;
use super::solutions::SolutionId;
use crate::base::Result;
use crate::generate::search::replacement::{Graded, Refit};
use crate::grade::Grade;

const BLOCKS_PER_WORKER: usize = 16;
const LARGEST_BLOCK: usize = 16;

/// A trade, with the grade of its puzzle if that is known.
pub(in crate::generate) type Wish = (Refit, Option<Grade>);

/// The end of one trade.
pub(in crate::generate) struct Offer {
    pub graded: Graded,
    /// `None` if it is still the same puzzle.
    digest: Option<u64>,
    /// `None` if it still has the same one, or that is not watched.
    solution: Option<SolutionId>,
}

impl Batch<'_> {
    /// An offer for each wish, in order. Fails only if the work is stopped.
    pub(in crate::generate) fn offers(&mut self, wishes: Vec<Wish>) -> Result<Vec<Offer>> {
        let Self { backend, earlier, .. } = *self;
        let digester = self.seen.digester;
        let progress = Progress::new(self.monitor, wishes.len());
        let offer_all = |block: &&[Wish], on_beat: &dyn Fn()| {
            let heartbeat = progress.heartbeat(on_beat);
            let offer = |(refit, known): &Wish| {
                progress.go_on()?;
                let recalled = earlier.and_then(|memory| memory.refits.get(refit)).cloned();
                let graded = recalled.unwrap_or_else(|| refit.run(*known, backend, &heartbeat));
                progress.count_quietly();
                let digest = (graded.puzzle != refit.puzzle).then(|| digester.digest(&graded.puzzle));
                let solution = digester
                    .solution_id(&graded.puzzle)
                    .filter(|_| graded.puzzle.solution != refit.puzzle.solution);
                Ok(Offer { graded, digest, solution })
            };
            block.iter().map(offer).collect::<Result<Vec<Offer>>>()
        };
        let per_block = (wishes.len() / (BLOCKS_PER_WORKER * self.workers.count())).clamp(1, LARGEST_BLOCK);
        let mut offers = Vec::with_capacity(wishes.len());
        work_through(wishes.chunks(per_block), self.workers, &progress, &offer_all, |block| {
            offers.extend(block);
            progress.report();
            // This also keeps a trade that was cut short from passing for one that failed.
            progress.go_on()
        })?;
        if let Some(memory) = &mut self.memory {
            let outcomes = offers.iter().map(|offer| offer.graded.clone());
            memory.refits.extend(wishes.into_iter().map(|(refit, _)| refit).zip(outcomes));
        }
        Ok(offers)
    }

    /// The offer's puzzle, unless it may not come again, or has the solution of another.
    pub(in crate::generate) fn accept(&mut self, offer: Offer) -> Option<Graded> {
        if !self.seen.solutions.is_unused(offer.solution)
            || offer.digest.is_some_and(|digest| !self.seen.insert(digest))
        {
            return None;
        }
        self.seen.solutions.add(offer.solution);
        Some(offer.graded)
    }
}
