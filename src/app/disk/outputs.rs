//! Checks that a run's outputs can be written, and that none overwrites an input or another output.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::paths::{FileIdentity, FoldedPath, folder_of, is_special, resolved};
use crate::base::{Error, Message, Result, message};

fn refusal(path: &Path, cause: Message, hint: Message) -> Result<()> {
    Err(Error::request(message!("common.cannot-write", target = path, cause)).with_hint(hint))
}

pub(super) fn check_not_a_folder(path: &Path) -> Result<()> {
    let ends_in_separator = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    if path.is_dir() || path.file_name().is_none() || ends_in_separator {
        return refusal(path, message!("disk.is-a-folder"), message!("disk.add-file-name"));
    }
    Ok(())
}

fn check_name(path: &Path) -> Result<()> {
    check_not_a_folder(path)?;
    let folder = folder_of(path);
    if path == Path::new("-") {
        return refusal(path, message!("disk.needs-a-file"), message!("disk.name-a-file"));
    }
    if !folder.is_dir() {
        let reason = message!("disk.no-such-folder", folder);
        return refusal(path, reason, message!("disk.create-folder"));
    }
    match path.metadata() {
        Ok(metadata) if metadata.permissions().readonly() => {
            refusal(path, message!("disk.read-only"), message!("disk.make-writable"))
        }
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            refusal(path, Message::verbatim(cause), message!("disk.choose-another-name"))
        }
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
            return refusal(path, message!("disk.is-an-input"), message!("disk.rename-output"));
        }
        check_name(path)?;
        if tried_folders.insert(folder_of(&target).to_owned()) {
            tempfile::tempfile_in(folder_of(&target)).map_err(|cause| Error::writing(path, &cause))?;
        }
        if let Some(other) = targets.insert(FoldedPath::of(path), path) {
            let reason = if resolved(other) == target {
                message!("disk.same-name")
            } else {
                message!("disk.equivalent-name", other)
            };
            return refusal(path, reason, message!("disk.give-own-names"));
        }
    }
    Ok(())
}
