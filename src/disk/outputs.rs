//! Checks on the names of a run's outputs.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use super::identity::FileIdentity;
use super::paths::{FoldedPath, folder_of, is_special, resolved};
use crate::base::{Error, Result};

fn refusal(path: &Path, reason: impl Display, hint: &str) -> Result<()> {
    Err(Error::request(format!("cannot write {}: {reason}", path.display())).with_hint(hint))
}

pub(super) fn check_not_a_folder(path: &Path) -> Result<()> {
    let ends_in_separator = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    if path.is_dir() || path.file_name().is_none() || ends_in_separator {
        return refusal(path, "it names a folder", "add a file's name to it");
    }
    Ok(())
}

fn check_name(path: &Path) -> Result<()> {
    check_not_a_folder(path)?;
    let folder = folder_of(path);
    if path == Path::new("-") {
        return refusal(path, "a book is written to a file", "name one, such as book.pdf");
    }
    if !folder.is_dir() {
        let reason = format!("the folder {} does not exist", folder.display());
        return refusal(path, reason, "create the folder, or name another");
    }
    match path.metadata() {
        Ok(metadata) if metadata.permissions().readonly() => {
            refusal(path, "the file is read-only", "make it writable, or choose another name")
        }
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => refusal(path, cause, "choose another name"),
        _ => Ok(()),
    }
}

fn identities_of(inputs: &[PathBuf]) -> HashSet<FileIdentity> {
    let mut identities: HashSet<_> = inputs.iter().filter_map(|input| FileIdentity::of(input)).collect();
    if inputs.iter().any(|input| input == Path::new("-")) {
        identities.extend(FileIdentity::of_standard_input());
    }
    identities
}

/// Refuses, before any work is done, what could not be written or must not be.
pub(super) fn check(paths: &[PathBuf], inputs: &[PathBuf]) -> Result<()> {
    let inputs = identities_of(inputs);
    let mut targets = HashMap::new();
    let mut tried_folders = HashSet::new();
    for path in paths.iter().filter(|path| !is_special(path)) {
        let target = resolved(path);
        if FileIdentity::of(path).is_some_and(|file| inputs.contains(&file)) {
            return refusal(path, "it is one of this run's inputs", "choose another name for the output");
        }
        check_name(path)?;
        if tried_folders.insert(folder_of(&target).to_owned()) {
            tempfile::tempfile_in(folder_of(&target)).map_err(|cause| Error::writing(&path, &cause))?;
        }
        if let Some(other) = targets.insert(FoldedPath::of(path), path) {
            let mut reason = String::from("two of this run's outputs have that name");
            if resolved(other) != target {
                reason += &format!(", since Windows or macOS would take it for {}", other.display());
            }
            return refusal(path, reason, "give each its own");
        }
    }
    Ok(())
}
