//! Defines what a record stores about the user's files, so that it can rebuild the book.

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
    /// The whole text of a page, a theme, a language file or a pattern.
    Text(String),
    /// A hash of a picture, a font or a PDF, which is too large to store.
    Fingerprint(String),
}

impl Kept {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn fingerprint_of(bytes: &[u8]) -> Self {
        Self::Fingerprint(format!("{:016x}", digest(bytes.iter().copied())))
    }
}
