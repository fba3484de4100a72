//! Implements the default [`Host`] of [`Settings`], with this machine's disk, threads, random numbers and clock.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::disk;
use crate::app::settings::Settings;
use crate::base::{Error, Host, Result, Setting, SizeLimit, Workers, message};
use crate::puzzle::solve;

#[derive(Debug)]
struct Machine;

impl Default for Settings {
    fn default() -> Self {
        Self::on(&Machine)
    }
}

impl Host for Machine {
    fn has_file(&self, path: &Path) -> bool {
        disk::is_file(path)
    }

    fn read(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>> {
        disk::read(path, limit)
    }

    fn files_in(&self, folder: &Path) -> Result<Option<Vec<PathBuf>>> {
        disk::files_in(folder)
    }

    fn read_standard_input(&self, limit: SizeLimit) -> Result<Vec<u8>> {
        disk::read_standard_input(limit)
    }

    fn full_name(&self, path: &Path) -> PathBuf {
        disk::full_name(path)
    }

    fn workers(&self, threads: Option<usize>) -> Result<Workers> {
        solve::check_vector_choice()?;
        let threads = threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
        match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => Ok(Workers::Pool(Arc::new(pool))),
            Err(cause) => Err(Error::failure(message!(
                "machine.cannot-start-threads",
                threads,
                cause = cause.to_string()
            ))
            .about(Setting::Threads)
            .with_hint(message!("machine.fewer-threads"))),
        }
    }

    fn fresh_seed(&self) -> u32 {
        rand::random()
    }

    fn today(&self) -> time::Date {
        time::OffsetDateTime::now_utc().date()
    }
}
