//! The threads that a caller lends to long work.

use std::sync::Arc;

use rayon::ThreadPool;

#[derive(Clone)]
pub(crate) enum Workers {
    /// No threads but the caller's own, as in WebAssembly.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    CallingThread,
    Pool(Arc<ThreadPool>),
}

impl Workers {
    /// Does the work with its parallel iterators on the pool. Without a pool they are left to rayon,
    /// which runs them on the calling thread where it can start no other.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match self {
            Self::CallingThread => work(),
            Self::Pool(pool) => pool.install(work),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::CallingThread => 1,
            Self::Pool(pool) => pool.current_num_threads(),
        }
    }
}
