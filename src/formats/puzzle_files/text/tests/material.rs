//! The puzzles and notes that random files are made of.

use std::sync::LazyLock;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::puzzle::sudoku::{Cell, Topology};
use crate::testing::puzzles;

/// The number for a place between overlapping grids.
pub const GAP: usize = 26;

/// Givens and solution, with 0 for a blank.
pub type Known = [Vec<usize>; 2];

pub static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let numbers = |text: String| text.chars().map(|cell| ".123456789ABCDEFG".find(cell).unwrap()).collect();
    // Sparse puzzles have empty rows and columns, which is where readers go wrong.
    let kinds = [
        "count=40",
        "count=40 clues=minimal",
        "count=8 clues=60",
        "count=12 size=4",
        "count=12 size=4 clues=minimal",
    ];
    let more = [
        "count=12 size=6 clues=minimal",
        "count=8 size=8 clues=minimal",
        "count=6 size=10",
        "count=3 size=10 clues=minimal",
        "count=4 size=12",
        "count=3 size=15",
        "count=6 size=16",
    ];
    let all = kinds.into_iter().chain(more).flat_map(puzzles);
    let squares = all.map(|puzzle| [numbers(puzzle.givens()), numbers(puzzle.solution())]);
    squares
        .chain(Topology::boards().flat_map(|board| [28, 40].map(|percent| known_on(board, percent))))
        .collect()
});

/// Gives so many cells in a hundred of a regular pattern. The pattern is a solution on every board, so no clash
/// helps to tell the boards apart.
fn known_on(board: Topology, percent: u32) -> Known {
    let extent = board.extent();
    let digit = |cell: Cell| (3 * cell.row(extent) + cell.row(extent) / 3 + cell.column(extent)) * 4 % 9 + 1;
    let place = |cell| if board.cells().contains(cell) { digit(cell) } else { GAP };
    let solution = Vec::from_iter(Cell::all(extent).map(place));
    let mut random = StdRng::seed_from_u64(percent.into());
    let given = |&number: &usize| if number == GAP || random.random_ratio(percent, 100) { number } else { 0 };
    [solution.iter().map(given).collect(), solution]
}

/// Returns the overlapping grids that the numbers lie on, if they are no square grid.
pub fn board_of(numbers: &[usize]) -> Option<Topology> {
    Topology::boards().find(|board| {
        let fits = |cell: Cell| {
            if board.cells().contains(cell) {
                numbers[cell.index()] <= 9
            } else {
                numbers[cell.index()] == GAP
            }
        };
        numbers.len() == board.extent().pow(2) && Cell::all(board.extent()).all(fits)
    })
}

#[rustfmt::skip]
pub const NOTES: [&str; 44] = [
    "Sudoku", "Puzzle 12", "Puzzle #3", "No. 7", "12", "3.", "2026", "Week 14, 2026", "Grid 01", "Easy (30 clues)",
    "2026-03-15", "15/03/2026", "15.3.2026", "Saved 2026-03-15 18:22:41", "2024-01-12 10:30", "18:22", "Rätsel 4 — schwer",
    "Seed 1234567890", "ISBN 978-3-16-148410-0", "© 2026 A. Name, all rights reserved.", "Rating: 7.1/1.2/1.2", "- 4 -",
    "=========", "---------", "****************", "_________", "* * *", "# a comment", "// another, with 123", "% TeX's",
    "Level 1024", "Name: ................ Date: ....", "Chapter 1 ..................... 12", "BIG BOOK OF 100 CHALLENGE",
    "第一問", "Solved in 4:05 by Ann", "see https://example.org/sudoku", "md5 9e107d9d372bb6826bd81d3542a419d6", "A", "Vol. 2, p. 134",
    "id 123e4567-e89b-12d3-a456-426614174000", "Version 1.2.3", "9x9", "Monday,,,,,,,,",
];
pub const LABELS: [&str; 12] = [
    "1. ",
    "17) ",
    "#2 ",
    "Puzzle #2: ",
    "Sudoku 5: ",
    "12,",
    "4\t",
    "0a1b2c3d4e5f ",
    "Monday;",
    "- ",
    "[3] ",
    "grid = \"",
];
pub const REMARKS: [&str; 10] = [
    "  (checked)",
    " # hard",
    " // 3 left",
    "  <- here",
    " - check this",
    "\tEasy",
    "  2.6 medium",
    " ; note",
    " % ok",
    " ✓",
];
