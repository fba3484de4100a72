//! Defines what a record holds besides its puzzles.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::formats::input::KeptFile;

/// A record's settings, with the keys and values that a template would have.
pub(crate) type Written = BTreeMap<String, serde_json::Value>;

#[derive(Debug)]
pub(crate) struct Record {
    /// Whether it is of version 1 or 2, which have no history and name their files by full paths.
    pub is_old: bool,
    pub settings: Written,
    pub history: History,
    pub files: Vec<KeptFile>,
    /// Each section, with its number of puzzles.
    pub sections: Vec<(SectionFields, usize)>,
    /// There is a note for each puzzle.
    pub notes: Vec<Note>,
    pub earlier: Vec<EarlierPuzzle>,
}

/// What a record says of how its book was made.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct History {
    /// The seed that the puzzles were drawn with, which stays if the setting is edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    #[serde(skip_serializing_if = "is_false")]
    pub has_cover: bool,
    /// Whether the record goes with a template that was made from it, section for section.
    #[serde(skip_serializing_if = "is_false")]
    pub is_opened: bool,
    /// The user's template, if it names this record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub template: Option<PathBuf>,
    /// The files that the book wrote under names that no flag gave, and which it may therefore write again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outputs: Vec<KeptFile>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SectionFields {
    pub settings: Written,
    /// A hash of the settings that chose the puzzles, which shows whether they have been edited since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keys: Option<String>,
    /// A hash of the requests of all the section's slots, as they were before any edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
}

/// What a record says of a puzzle's place in the book.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Note {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether this is the first puzzle of a person who has the same name as the one before.
    #[serde(skip_serializing_if = "is_false")]
    pub namesake: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// A hash of the request that the puzzle stands for, or `placed` if the user has put it here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    /// Whether the puzzle is the user's own, and was not generated for this book.
    #[serde(skip_serializing_if = "is_false")]
    pub own: bool,
}

/// A puzzle of an earlier volume. It stays JSON until new puzzles are needed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct EarlierPuzzle(pub(super) Box<RawValue>);

impl EarlierPuzzle {
    pub fn json(&self) -> &str {
        self.0.get()
    }
}

fn is_false(value: &bool) -> bool {
    !value
}
