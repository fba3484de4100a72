//! Damaged puzzles that are known by their name alone, since the file keeps its other puzzles under it.

use std::collections::BTreeMap;

use crate::base::quoted;
use crate::formats::symbols::Symbol;

/// A file with more names than this has one for each puzzle, which says nothing of the others.
const MOST_NAMES: usize = 4096;
/// Three quarters of the smallest grid.
const FEWEST_CELLS: usize = 12;

#[derive(Default)]
struct Uses {
    has_puzzle: bool,
    /// The places of the objects in which it holds something like cells, and no puzzle.
    unread: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Names(BTreeMap<String, Uses>);

impl Names {
    pub fn note_puzzle(&mut self, name: &str) {
        if let Some(uses) = self.uses_of(name) {
            uses.has_puzzle = true;
        }
    }

    /// For a text that was passed over, in the object at `at`.
    pub fn note_text(&mut self, name: &str, text: &str, at: usize) {
        let cells = text.chars().filter(|&mark| Symbol::of_char(mark).is_some()).count();
        let is_like_cells = cells >= FEWEST_CELLS && cells + 1 >= text.chars().count();
        if is_like_cells && let Some(uses) = self.uses_of(name) {
            uses.unread.push(at);
        }
    }

    fn uses_of(&mut self, name: &str) -> Option<&mut Uses> {
        if !self.0.contains_key(name) && self.0.len() < MOST_NAMES {
            self.0.insert(name.into(), Uses::default());
        }
        self.0.get_mut(name)
    }

    /// Each with its place.
    pub fn faults(&self) -> impl Iterator<Item = (usize, String)> {
        self.0.iter().filter(|(_, uses)| uses.has_puzzle).flat_map(|(name, uses)| {
            let fault = format!("{} holds puzzles elsewhere, but here its cells make none", quoted(name));
            uses.unread.iter().map(move |&at| (at, fault.clone()))
        })
    }
}
