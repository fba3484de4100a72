//! The stored positions. `tests/remake.rs` writes their file, which the `solve` command can read too.

use serde::Deserialize;

use super::subject::Subject;
use crate::formats::{self, Unsolved};
use crate::grade::{Rating, Technique};
use crate::input::Input;
use crate::sudoku::{Puzzle, Variants};

pub(super) const POSITIONS: &str = include_str!("positions.jsonl");
/// Grids of this side are so few that a book of them has most solutions.
const SMALLEST_SIDE: usize = 4;

/// What a line says besides its grid.
#[derive(Deserialize)]
struct Label<'a> {
    teaches: &'a str,
    tenths: u8,
}

/// A partly solved puzzle, and the rating of the step to show in it.
pub(super) struct Position {
    pub grid: Unsolved,
    pub technique: Technique,
    pub rating: Rating,
}

impl Position {
    /// Those that teach the subject, with the ones on its own kind of grid first.
    pub fn all_for(subject: Subject) -> Vec<Self> {
        let read = |line: &str| {
            let label = serde_json::from_str::<Label>(line).ok().filter(|it| it.teaches == subject.name())?;
            let collection = formats::read(&Input::text(line), Variants::CLASSIC, &()).ok()?;
            let grid = collection.found.into_iter().next()?.grid.ok()?;
            Some(Self { grid, technique: subject.technique, rating: Rating(label.tenths) })
        };
        let mut positions = Vec::from_iter(POSITIONS.lines().filter_map(read));
        positions.sort_by_key(|position| position.grid.rules.kind != subject.kind);
        positions
    }

    /// Whether its digits are part of the puzzle's answer.
    pub fn gives_away(&self, puzzle: &Puzzle) -> bool {
        let shown = &self.grid.givens;
        shown.side() == puzzle.solution.side()
            && shown.digits().all(|(cell, digit)| puzzle.solution[cell] == Some(digit))
            && (shown.side() > SMALLEST_SIDE || puzzle.givens.filled().is_within(shown.filled()))
    }
}
