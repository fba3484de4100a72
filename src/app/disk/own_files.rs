//! Tells which files a book has written, and keeps a record that is about to lose puzzles.

use std::path::{Path, PathBuf};

use super::naming::free_name;
use super::stale::contents_of;
use crate::app::book::Document;
use crate::app::settings::Settings;
use crate::base::Monitor;
use crate::formats::input::{Kept, KeptFile};

/// Returns those of the record's outputs that are still the book's, with the fingerprints that they have now.
///
/// A file is the book's if nobody has changed it, or if it is what the record prints now, as it is after an edit
/// and a reprint under the same name.
pub(super) fn own_files(record: &Document, settings: &Settings, monitor: &dyn Monitor) -> Vec<KeptFile> {
    let mut reprinted = None;
    let mut own = Vec::new();
    for KeptFile { name, contents } in &record.outline.history.outputs {
        if !name.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            continue;
        }
        let now = Kept::fingerprint_of(&contents_of(name));
        if now == *contents
            || reprinted.get_or_insert_with(|| record.fingerprints(settings, monitor)).contains(&now)
        {
            own.push(KeptFile { name: name.clone(), contents: now });
        }
    }
    own
}

/// Returns a free name such as `winter-old.json`, which is none of the `taken` ones.
pub(super) fn backup_name(record: &Path, taken: &[PathBuf]) -> PathBuf {
    let mut name = record.file_stem().unwrap_or_default().to_owned();
    name.push("-old.");
    name.push(record.extension().unwrap_or("json".as_ref()));
    free_name(&record.with_file_name(name), taken)
}

pub(super) fn backup_note(name: &Path) -> String {
    format!("The old record is now {}", name.display())
}
