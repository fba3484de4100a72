//! Keeps what a record says of the user's files, for a book that is printed from one.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use crate::app::settings::{Files, Layer};
use crate::base::{Error, Result, message};
use crate::formats::input::{Kept, KeptFile};

#[derive(Debug, Clone, Default)]
pub(crate) struct Recorded {
    /// The folder that holds the record.
    pub folder: PathBuf,
    pub files: Vec<KeptFile>,
    /// The record's settings for the whole book.
    pub settings: Layer,
    /// The texts that the record holds. An earlier release may have accepted markup in them that is now refused.
    pub old_pages: Vec<String>,
}

impl Recorded {
    pub(super) fn kept(&self, path: &Path) -> Option<&Kept> {
        self.files.iter().find(|file| file.name.clean() == path.clean()).map(|file| &file.contents)
    }

    /// Finds a picture. One that is no longer at its recorded path is looked for beside the record, with and
    /// without the folders of that path.
    pub fn place_of_picture(&self, path: &Path, files: &Files) -> Result<PathBuf> {
        if self.kept(path).is_none() || files.has(path) {
            return Ok(path.into());
        }
        let name = format!("/{}", path.display()).replace('\\', "/");
        let mut tails = name.match_indices('/').map(|(at, _)| self.folder.join(&name[at + 1..]));
        tails.find(|moved| files.has(moved)).ok_or_else(|| {
            Error::request(message!("own-file.missing-picture", file = path))
                .with_hint(message!("own-file.put-back"))
        })
    }
}
