//! What a record keeps of the files that a book's own pages came from.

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
    /// Markdown, whole.
    Text(String),
    /// Of a picture, which is too large to keep.
    Fingerprint(String),
}

impl Kept {
    pub fn fingerprint_of(bytes: &[u8]) -> Self {
        Self::Fingerprint(format!("{:016x}", digest(bytes.iter().copied())))
    }
}
