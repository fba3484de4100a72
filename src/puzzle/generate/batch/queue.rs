//! Distributes blocks among the workers, and collects their outcomes in order.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};

use rayon::ScopeFifo;

use super::progress::Progress;
use crate::base::{Error, Result, Workers};

/// The queue is long enough that a slow block leaves no thread idle, and short enough to stream the output.
const BLOCKS_AHEAD_PER_THREAD: usize = 16;

/// A message from a worker to the calling thread.
enum Message<T> {
    Beat,
    Done(Result<T>),
}

/// A function that works on one block. It calls its second argument now and then, to show that it is alive.
type Work<'a, B, T> = &'a (dyn Fn(&B, &dyn Fn()) -> Result<T> + Sync);

/// Gives each block's outcome to `take`, in order and on the calling thread.
pub(super) fn work_through<B: Send, T: Send>(
    mut blocks: impl Iterator<Item = B>,
    workers: &Workers,
    progress: &Progress,
    work: Work<B, T>,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let Workers::Pool(pool) = workers else {
        return blocks.try_for_each(|block| take(work(&block, &|| progress.report())?));
    };
    let max_ahead = BLOCKS_AHEAD_PER_THREAD * workers.count();
    pool.in_place_scope_fifo(|scope| {
        let mut queue: VecDeque<_> =
            blocks.by_ref().take(max_ahead).map(|block| start(block, work, scope)).collect();
        while let Some(oldest) = queue.pop_front() {
            // The scope waits for the blocks that are left, so they must be told to give up.
            wait_for(&oldest, progress).and_then(&mut take).inspect_err(|_| progress.halt())?;
            queue.extend(blocks.next().map(|block| start(block, work, scope)));
        }
        Ok(())
    })
}

fn start<'scope, B: Send + 'scope, T: Send + 'scope>(
    block: B,
    work: Work<'scope, B, T>,
    scope: &ScopeFifo<'scope>,
) -> Receiver<Message<T>> {
    let (sender, receiver) = mpsc::channel();
    scope.spawn_fifo(move |_| {
        // Sending fails only once the batch has ended.
        let send = |message| drop(sender.send(message));
        send(Message::Done(work(&block, &|| send(Message::Beat))));
    });
    receiver
}

/// Waits for the oldest block. Blocks begin in order, so this one is running, and its beats are enough to keep
/// the calling thread reporting.
fn wait_for<T>(oldest: &Receiver<Message<T>>, progress: &Progress) -> Result<T> {
    for message in oldest {
        match message {
            Message::Beat => progress.report(),
            Message::Done(outcome) => return outcome,
        }
    }
    // The worker panicked, which the scope passes on.
    Err(Error::stopped())
}
