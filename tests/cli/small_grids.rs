//! Grids with few solutions, and puzzles for a first try.

use std::collections::HashSet;

use crate::Desk;

/// Each puzzle with its solution.
fn generated(flags: &str) -> Vec<(String, String)> {
    let text = Desk::new().ok(&format!("generate --seed 1 --solutions --format line {flags}")).out;
    let pair = |line: &str| (line[..line.len() / 2].into(), line[line.len() / 2 + 1..].into());
    text.lines().map(pair).collect()
}

#[test]
fn no_solution_comes_again_while_unused_ones_remain() {
    for (flags, all) in [("--size 4", 288), ("--size 4 --variant diagonal", 48)] {
        let puzzles = generated(&format!("{flags} --count {}", all + 30));
        let solutions: HashSet<_> = puzzles[..all].iter().map(|(_, solution)| solution).collect();
        assert_eq!(solutions.len(), all, "{flags}");
        assert_eq!(HashSet::<_>::from_iter(&puzzles).len(), all + 30, "{flags}");
    }
}

#[test]
fn nor_in_a_book_that_climbs() {
    let desk = Desk::new();
    desk.ok("make --size 4 --count 112 --clues 10..5 --seed 1 -o book.pdf");
    let pdf = desk.pdf("book.pdf");
    assert_eq!(HashSet::<_>::from_iter(pdf.grids()[1].iter().map(|(_, grid)| &grid.cells)).len(), 112);
}

#[test]
fn a_puzzle_of_last_cells_shows_every_digit() {
    for (puzzle, _) in generated("--size 4 --clues 8 --technique last-cell --count 100") {
        assert!("1234".chars().all(|digit| puzzle.contains(digit)), "{puzzle}");
    }
}
