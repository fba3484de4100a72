//! Reads the lessons' stored positions from `positions.jsonl`, which `tests/remake.rs` writes.
//!
//! Each line is also a puzzle that the `solve` command can read.

use serde::Deserialize;

use super::subject::Subject;
use crate::puzzle::grade::{Rating, Technique};
use crate::puzzle::sudoku::{Cage, Cell, Digit, Grid, Kind, Mark, MarkKind, Puzzle, Rules, Size, Variants};

pub(super) const POSITIONS: &str = include_str!("positions.jsonl");
/// Grids of this side have so few solutions that a book of them holds most of those.
const MIN_SIDE: usize = 4;

/// A partly solved puzzle, and the rating of the step to show in it.
pub(super) struct Position {
    pub rules: Rules,
    pub givens: Grid,
    pub technique: Technique,
    pub rating: Rating,
}

/// One line of the file. Cells are numbered from 0, row by row.
#[derive(Deserialize)]
struct StoredPosition<'a> {
    /// The name of the lesson's subject.
    teaches: &'a str,
    /// The step's rating, in tenths.
    tenths: u8,
    variant: &'a str,
    /// A digit from 1 to 9 for each cell, or a dot for an empty one.
    puzzle: &'a str,
    #[serde(default)]
    regions: Vec<u8>,
    #[serde(default)]
    cages: Vec<StoredCage>,
    #[serde(default, borrow)]
    marks: Vec<StoredMark<'a>>,
}

#[derive(Deserialize)]
struct StoredCage {
    sum: usize,
    cells: Vec<usize>,
}

#[derive(Deserialize)]
struct StoredMark<'a> {
    kind: &'a str,
    cells: Vec<usize>,
    #[serde(alias = "count")]
    sum: Option<usize>,
    #[serde(default)]
    digits: Vec<usize>,
}

impl Position {
    /// Returns the positions that teach the subject, with those on its own kind of grid first.
    pub fn all_for(subject: Subject) -> Vec<Self> {
        // The file is built in, so a test reports a line that cannot be read.
        let lines = POSITIONS.lines().filter_map(|line| serde_json::from_str::<StoredPosition>(line).ok());
        let mut positions: Vec<Self> = lines
            .filter(|stored| stored.teaches == subject.name())
            .filter_map(|stored| stored.into_position(subject.technique))
            .collect();
        positions.sort_by_key(|position| position.rules.kind != subject.kind);
        positions
    }

    /// Returns whether the position's digits are part of the puzzle's answer. In the smallest grid, where that
    /// is common, it counts only if the position also has all of the puzzle's givens.
    pub fn gives_away(&self, puzzle: &Puzzle) -> bool {
        let shown = &self.givens;
        shown.topology() == puzzle.solution.topology()
            && shown.digits().all(|(cell, digit)| puzzle.solution[cell] == Some(digit))
            && (shown.extent() > MIN_SIDE || puzzle.givens.filled().is_within(shown.filled()))
    }
}

impl StoredPosition<'_> {
    fn into_position(self, technique: Technique) -> Option<Position> {
        let digit = |symbol: char| Some(Digit::at(symbol.to_digit(10)?.checked_sub(1)? as usize));
        let variants = Variants::parse(self.variant).ok()?;
        let size = if variants.board().is_some() { Size::NINE } else { Size::with_cells(self.puzzle.len())? };
        let kind = Kind::new(size, variants).ok()?;
        let givens = Grid::from_listed(kind.topology(), self.puzzle.chars().map(digit))?;
        let cage = |StoredCage { sum, cells }| Cage::new(sum, cells.into_iter().map(Cell::at).collect());
        let mark = |StoredMark { kind, cells, sum, digits }| {
            let digits = digits.into_iter().map(|value| Digit::at(value - 1)).collect();
            Some(Mark {
                number: sum,
                digits,
                ..Mark::new(MarkKind::named(kind)?, cells.into_iter().map(Cell::at))
            })
        };
        let rules = Rules {
            kind,
            regions: self.regions,
            cages: self.cages.into_iter().map(cage).collect(),
            marks: self.marks.into_iter().map(mark).collect::<Option<_>>()?,
        };
        Some(Position { rules, givens, technique, rating: Rating(self.tenths) })
    }
}
