//! Implements the default [`Host`] of [`Settings`] in WebAssembly, which has no disk and no threads.

use std::path::{Path, PathBuf};

use crate::app::settings::Settings;
use crate::base::{Argument, Error, Host, Result, SizeLimit, Workers, message};
use crate::formats::input::standard_input_name;

#[derive(Debug)]
struct BareMachine;

impl Default for Settings {
    fn default() -> Self {
        Self::on(&BareMachine)
    }
}

impl Host for BareMachine {
    fn has_file(&self, _path: &Path) -> bool {
        false
    }

    fn read(&self, path: &Path, _limit: SizeLimit) -> Result<Vec<u8>> {
        Err(not_given(path))
    }

    fn files_in(&self, _folder: &Path) -> Result<Option<Vec<PathBuf>>> {
        Ok(None)
    }

    fn read_standard_input(&self, _limit: SizeLimit) -> Result<Vec<u8>> {
        Err(not_given(standard_input_name()))
    }

    fn full_name(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn workers(&self, _threads: Option<usize>) -> Result<Workers> {
        Ok(Workers::CallingThread)
    }

    fn fresh_seed(&self) -> u32 {
        rand::random()
    }

    fn today(&self) -> time::Date {
        let since_1970 = time::Duration::milliseconds(js_sys::Date::now() as i64);
        time::OffsetDateTime::UNIX_EPOCH.saturating_add(since_1970).date()
    }
}

fn not_given(file: impl Into<Argument>) -> Error {
    Error::request(message!("machine.file-not-given", file = file.into()))
        .with_hint(message!("machine.add-file"))
}
