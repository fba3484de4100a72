//! Parses a value that names either something built in or the user's own file.

use std::path::PathBuf;

use super::values;
use crate::base::{Result, message};

/// The prefixes of the encodings that can end a locale, as in `pt_BR.UTF-8`. Such an ending is not an extension.
const ENCODINGS: [&str; 2] = ["utf", "iso"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum NameOrFile<T> {
    BuiltIn(T),
    File(PathBuf),
}

impl<T: Copy> NameOrFile<T> {
    pub(super) fn parse(text: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<Self> {
        if is_file_name(text) {
            return Ok(Self::File(text.into()));
        }
        let named = values::one_of(text, choices, name).map(Self::BuiltIn);
        named.map_err(|error| error.with_detail(message!("value.own-file")))
    }
}

/// Returns whether a value is a file's name. Only the text decides, so that a template means the same in every
/// folder.
pub(super) fn is_file_name(text: &str) -> bool {
    let is_encoding = |ending: &str| ENCODINGS.iter().any(|start| ending.to_lowercase().starts_with(start));
    text.contains(['/', '\\']) || text.rsplit_once('.').is_some_and(|(_, ending)| !is_encoding(ending))
}
