//! How a caller watches and stops long work.

/// Hears of progress and warnings, and can stop the work. Every method does nothing by default, and
/// `()` is a monitor that keeps them all.
pub trait Monitor: Sync {
    /// `done` of `total` puzzles are made. This may be said more than once for the same count.
    fn progress(&self, _done: usize, _total: usize) {}

    /// The seed in use, as soon as it is known.
    fn seed(&self, _seed: u64) {}

    /// Something that the user should know, which does not stop the work.
    fn warning(&self, _message: &str) {}

    /// Temporary files are about to exist. From here on, stop through [`Self::should_stop`] rather than
    /// by ending the process, so that they are removed.
    fn writing(&self) {}

    /// Asked often. `true` ends the work with [`ErrorKind::Stopped`](crate::ErrorKind::Stopped) and
    /// leaves no file behind.
    fn should_stop(&self) -> bool {
        false
    }
}

impl Monitor for () {}
