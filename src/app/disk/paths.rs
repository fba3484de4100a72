//! Resolves paths, and tells when two of them name one file.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use same_file::Handle;
use unicode_normalization::UnicodeNormalization;

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Returns the path with its links followed, whether or not the file exists yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| in_resolved_folder(path))
}

/// Returns the path with the links of its folders followed, but not a link that has its own name.
pub(super) fn in_resolved_folder(path: &Path) -> PathBuf {
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.into(),
    }
}

/// A path without what Windows or macOS would overlook: its case, and how its accents are encoded.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct FoldedPath(String);

impl FoldedPath {
    pub fn of(path: &Path) -> Self {
        let decomposed: String = resolved(path).to_string_lossy().nfd().collect();
        // The case is folded both ways, since some letters have two small forms and some have two capitals.
        Self(decomposed.to_lowercase().to_uppercase().nfd().collect())
    }
}

/// Returns whether the path is a device or a pipe, which can be written to but not replaced.
pub(super) fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Identifies a file under any of its names: a hard or symbolic link, another case, or a redirection.
///
/// It is a digest of the disk and the file's number there. Handles would have to stay open, and a run may
/// read more files than a process can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FileIdentity(u64);

impl FileIdentity {
    /// Returns the identity of an ordinary file. Anything else has none, since opening a pipe may block for ever.
    pub fn of(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        Handle::from_path(path).ok().map(Self::of_handle)
    }

    pub fn of_standard_input() -> Option<Self> {
        Handle::stdin().ok().map(Self::of_handle)
    }

    fn of_handle(handle: Handle) -> Self {
        let mut hasher = DefaultHasher::new();
        handle.hash(&mut hasher);
        Self(hasher.finish())
    }
}
