//! What a record keeps of the files that a book's own pages came from.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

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

/// FNV-1a, which is the same on every platform and in every Rust release.
pub(crate) fn digest(bytes: impl IntoIterator<Item = u8>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    bytes.into_iter().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
