//! Defines what a record holds besides its puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::formats::input::KeptFile;

/// A record's settings, with the keys and values that a template would have.
pub(crate) type Written = BTreeMap<String, serde_json::Value>;

#[derive(Debug)]
pub(crate) struct Record {
    pub settings: Written,
    /// Each section's settings, and its number of puzzles.
    pub sections: Vec<(Written, usize)>,
    pub files: Vec<KeptFile>,
    /// There is a note for each puzzle.
    pub notes: Vec<Note>,
}

/// What a record says of a puzzle besides its grids.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Note {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
}
