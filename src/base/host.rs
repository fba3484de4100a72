//! All that the core asks of the machine that it runs on.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::message::{Argument, message};
use super::workers::Workers;

/// The most that is read of a file.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SizeLimit {
    pub megabytes: u64,
}

impl SizeLimit {
    pub fn bytes(self) -> u64 {
        self.megabytes << 20
    }

    pub fn check(self, name: impl Into<Argument>, bytes: u64) -> Result<()> {
        if bytes <= self.bytes() {
            return Ok(());
        }
        Err(Error::request(message!("common.too-large", file = name.into(), megabytes = self.megabytes))
            .with_hint(message!("common.check-or-split")))
    }
}

/// It travels in the [`Settings`](crate::Settings), so that no call needs another argument for it.
pub(crate) trait Host: Debug + Sync + RefUnwindSafe {
    fn has_file(&self, path: &Path) -> bool;

    fn read(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>>;

    /// The files in a folder, in any order, or `None` if there is no such folder.
    fn files_in(&self, folder: &Path) -> Result<Option<Vec<PathBuf>>>;

    fn read_standard_input(&self, limit: SizeLimit) -> Result<Vec<u8>>;

    /// A name that finds the file from any folder.
    fn full_name(&self, path: &Path) -> PathBuf;

    /// With no number named, as many as the machine has cores.
    fn workers(&self, threads: Option<usize>) -> Result<Workers>;

    /// Short enough to read over the telephone.
    fn fresh_seed(&self) -> u32;

    /// In UTC. It is used only where a file must bear a date, or a copyright notice a year.
    fn today(&self) -> time::Date;
}
