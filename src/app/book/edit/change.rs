//! Defines the edits that a record takes.

use std::path::PathBuf;

use crate::formats::input::Input;

/// One change to a book.
///
/// Puzzles go by the numbers that they are printed with before any of the edits, so a list of corrections can be
/// taken straight from a proof.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Edit {
    /// Puts another puzzle in this one's place, with the same clues and level, and about as hard as its neighbours.
    Replace(usize),
    /// Puts a puzzle of the next lower level in this one's place.
    Easier(usize),
    /// Puts a puzzle of the next higher level in this one's place.
    Harder(usize),
    /// Lets two puzzles change places.
    Swap(usize, usize),
    /// Moves a puzzle, so that those in between close up.
    Move {
        /// The puzzle's number.
        from: usize,
        /// The number of the place that it goes to.
        to: usize,
    },
    /// Takes a puzzle out.
    Remove(usize),
    /// Adds the user's own puzzles.
    Insert {
        /// The number that the first of them takes. One more than the last number adds them at the end.
        at: usize,
        /// The puzzles, in any format that `from` reads.
        puzzles: Input,
    },
    /// Puts the user's own puzzle in the place of another.
    Paste {
        /// The number of the puzzle that goes.
        number: usize,
        /// One puzzle, in any format that `from` reads.
        puzzle: Input,
    },
    /// Sets a key. A page takes the place of one with the same file name, and is otherwise added.
    Set {
        /// The key, or a section's number and the key, as in `2.title`.
        key: String,
        /// The value, as a flag would give it.
        value: String,
    },
    /// Removes a key.
    Unset {
        /// The key, or a section's number and the key, as in `2.title`.
        key: String,
        /// For a key with several files, such as `front`, the one to remove.
        value: Option<String>,
    },
}

impl Edit {
    /// Says in a few words what the edit has done.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Replace(number) | Self::Paste { number, .. } => format!("replaced {number}"),
            Self::Easier(number) => format!("made {number} easier"),
            Self::Harder(number) => format!("made {number} harder"),
            Self::Swap(one, other) => format!("swapped {one} and {other}"),
            Self::Move { from, to } => format!("moved {from} to {to}"),
            Self::Remove(number) => format!("removed {number}"),
            Self::Insert { at, .. } => format!("inserted at {at}"),
            Self::Set { key, .. } => format!("set {key}"),
            Self::Unset { key, .. } => format!("unset {key}"),
        }
    }

    /// Returns the file that the edit's puzzles came from.
    pub(crate) fn input_file(&self) -> Option<PathBuf> {
        match self {
            Self::Insert { puzzles: input, .. } | Self::Paste { puzzle: input, .. } => input.path.clone(),
            _ => None,
        }
    }

    pub(crate) fn is_for_keys(&self) -> bool {
        matches!(self, Self::Set { .. } | Self::Unset { .. })
    }
}
