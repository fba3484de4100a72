//! What every other layer needs: diagnostics, progress, threads, and the machine that the program runs on.

pub(crate) mod digest;
pub(crate) mod error;
pub(crate) mod fix;
pub(crate) mod host;
pub(crate) mod monitor;
pub(crate) mod workers;
