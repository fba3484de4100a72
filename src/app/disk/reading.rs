//! Reads files and standard input, up to a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use crate::base::{Argument, Error, Result, SizeLimit, message};
use crate::formats::input::{Input, MAX_PUZZLE_FILE_SIZE, standard_input_name};

impl Input {
    /// Reads a file, or standard input if the path is `-`. It must be a workbook, or text in UTF-8 or with
    /// a byte-order mark. For another encoding, use [`Settings::input`](crate::Settings::input).
    pub fn file(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if path == Path::new("-") {
            Self::decode(standard_input_name(), read_standard_input(MAX_PUZZLE_FILE_SIZE)?, UTF_8)
        } else {
            Self::from_file(path, read(path, MAX_PUZZLE_FILE_SIZE)?, UTF_8)
        }
    }
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn files_in(folder: &Path) -> Result<Option<Vec<PathBuf>>> {
    if !folder.is_dir() {
        return Ok(None);
    }
    let paths: io::Result<Vec<PathBuf>> =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let paths = paths.map_err(|cause| unreadable(folder, &cause))?;
    Ok(Some(paths.into_iter().filter(|path| path.is_file()).collect()))
}

/// Returns the path from the root. Links to folders are followed, since `..` leads out of where they end.
pub(crate) fn full_name(path: &Path) -> PathBuf {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = full.ancestors().find(|it| it.is_dir());
    let followed = folder.and_then(|it| Some(it.canonicalize().ok()?.join(full.strip_prefix(it).ok()?)));
    followed.unwrap_or(full)
}

pub(crate) fn read(path: &Path, limit: SizeLimit) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|cause| unreadable(path, &cause))?;
    if let Ok(metadata) = file.metadata() {
        limit.check(path, metadata.len())?;
    }
    read_at_most(file, path, limit)
}

pub(crate) fn read_standard_input(limit: SizeLimit) -> Result<Vec<u8>> {
    read_at_most(io::stdin().lock(), &standard_input_name(), limit)
}

/// Reads up to the limit, and fails if there is more. A pipe or a device does not say beforehand how long it is.
fn read_at_most(source: impl Read, name: impl Into<Argument> + Copy, limit: SizeLimit) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit.bytes() + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(name, &cause))?;
    limit.check(name, bytes.len() as u64)?;
    Ok(bytes)
}

fn unreadable(name: impl Into<Argument>, cause: &io::Error) -> Error {
    Error::request(message!("disk.cannot-read", file = name.into(), cause = cause.to_string()))
        .with_hint(message!("disk.check-name"))
}
