//! Defines what a record stores about the user's Markdown files and pictures, so that it can rebuild the book.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::digest;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptFile {
    pub name: PathBuf,
    #[serde(flatten)]
    pub contents: Kept,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kept {
    /// The whole text of a Markdown file.
    Text(String),
    /// A hash of a picture, since the picture itself is too large to store.
    Fingerprint(String),
}

impl Kept {
    pub fn fingerprint_of(bytes: &[u8]) -> Self {
        Self::Fingerprint(format!("{:016x}", digest(bytes.iter().copied())))
    }
}
