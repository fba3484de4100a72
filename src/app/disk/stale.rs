//! Finds the answers that an earlier run left beside the puzzles that this run replaces.
//!
//! They would pass for the new puzzles' answers, so they go with the old puzzles. A file that sudokubook did not
//! write is never removed: the run is refused instead.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::app::book::INDEX_NAME;
use crate::base::{Error, Result, message};
use crate::render::export::is_our_pdf;

/// At most this many bytes are read from a file of answers or an index.
const MAX_BYTES: u64 = 256 << 20;

/// Returns the files among `names` that hold the answers of an earlier book.
pub(super) fn old_answer_books(names: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    old_answers(names, |path| is_our_pdf(&contents_of(path)))
}

/// Returns the files among `names` that the folder's index lists as the answers of an earlier export.
pub(super) fn old_answer_pictures(folder: &Path, names: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let index = contents_of(&folder.join(INDEX_NAME));
    let index = String::from_utf8_lossy(&index);
    let listed: HashSet<PathBuf> =
        index.lines().filter_map(|row| Some(folder.join(row.rsplit_once(',')?.1))).collect();
    old_answers(names, |path| listed.contains(path))
}

fn old_answers(mut names: Vec<PathBuf>, is_ours: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    names.retain(|path| path.is_file());
    match names.iter().find(|path| !is_ours(path)) {
        Some(path) => Err(Error::request(message!("disk.stale-answers", file = path))
            .with_hint(message!("disk.move-stale-answers"))),
        None => Ok(names),
    }
}

/// Reads a file. One that cannot be read counts as empty, and therefore as someone else's.
pub(super) fn contents_of(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)).ok();
    }
    bytes
}

/// Returns the line of a summary that says which old answers are gone.
pub(super) fn removal_note(removed: &[PathBuf]) -> Option<String> {
    let more = if removed.len() > 1 { format!(" and {} more", removed.len() - 1) } else { String::new() };
    Some(format!("Removed {}{more}, which held the answers to the old puzzles", removed.first()?.display()))
}
