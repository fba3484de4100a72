//! An object that is a puzzle of f-puzzles, whose keys have meanings of their own.

use serde_json::Value;

use super::conditions::is_beyond_classic;
use super::node::{Field, Node};
use super::roles::Role;
use crate::formats::symbols::Reading;
use crate::formats::{Unsolved, fpuzzles};
use crate::sudoku::Digit;

/// `None` for any other object.
pub(super) fn puzzle_of(node: &Node, fields: &[Field]) -> Option<Reading<Unsolved>> {
    let grid = fields.iter().find(|(key, _)| key == "grid")?.1.opened();
    let rows = grid.items().filter(|rows| rows.len() <= Digit::MOST)?;
    rows.first()?.opened().items()?.first()?.opened().fields()?;
    let json = node.to_json();
    fpuzzles::is_a_puzzle(&json).then(|| fpuzzles::read(&json, is_harmless))
}

/// Whoever keeps such puzzles may add a date or a level.
fn is_harmless(key: &str, value: &Value) -> bool {
    match Role::of(key) {
        Role::Metadata | Role::Solution | Role::Progress | Role::Play => true,
        Role::Category => value.as_str().is_some_and(|name| !is_beyond_classic(name)),
        Role::Variant => value == "classic",
        Role::Unknown => value.is_string() || value.is_number(),
        _ => false,
    }
}
