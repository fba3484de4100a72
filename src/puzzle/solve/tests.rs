use proptest::prelude::*;

use super::*;
use crate::puzzle::sudoku::{Cell, Digit, Grid, Kind, Shape, Size, Variant};
use crate::testing::{naive_solutions, puzzles, seeded};

fn shape(side: usize) -> Shape {
    Shape::plain(Kind::new(Size::new(side).unwrap(), Variant::Classic).unwrap())
}

fn on_every_backend(shape: &Shape, grid: &Grid) -> Solutions {
    let answers: Vec<Solutions> =
        Backend::all().iter().map(|backend| backend.solve_all(&[(shape, grid)]).remove(0)).collect();
    assert!(answers.iter().all(|answer| *answer == answers[0]), "{grid}: {answers:?}");
    answers[0].clone()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_the_naive_solver_on_spoiled_puzzles(
        kind in prop::sample::select(vec!["size=4", "size=6", "size=9", "clues=minimal", "size=16", "variant=diagonal", "variant=windoku", "variant=jigsaw size=7", "variant=killer size=6"]),
        seed in 0..1000u32,
        edits in prop::collection::vec((any::<usize>(), prop::option::of(any::<usize>())), 0..4),
    ) {
        let puzzle = puzzles(&format!("{kind} seed={seed} threads=1")).remove(0);
        let mut grid = puzzle.givens.clone();
        let side = puzzle.size();
        for (cell, digit) in edits {
            grid[Cell::at(cell % (side * side))] = digit.map(|digit| Digit::at(digit % side));
        }
        let expected = match &naive_solutions(&puzzle.rules, &grid)[..] {
            [] => Solutions::None,
            [only] => Solutions::One(Grid::from_line(only)),
            _ => Solutions::Many,
        };
        prop_assert_eq!(on_every_backend(&puzzle.shape(), &grid), expected);
    }

    #[test]
    fn sparse_grids_are_decided(side in prop::sample::select(vec![9usize, 16]), clues in prop::collection::vec((any::<usize>(), any::<usize>()), 0..30)) {
        let shape = shape(side);
        let mut grid = Grid::empty(side);
        for (cell, digit) in clues.into_iter().map(|(cell, digit)| (Cell::at(cell % (side * side)), Digit::at(digit % side))) {
            if shape.peers(cell).iter().all(|peer| grid[peer] != Some(digit)) {
                grid[cell] = Some(digit);
            }
        }
        prop_assert_ne!(on_every_backend(&shape, &grid), Solutions::Undecided);
    }
}

#[test]
fn the_tests_cover_every_set_of_instructions_that_the_processor_has() {
    let sets = [
        ("general", true),
        ("portable", true),
        #[cfg(target_arch = "x86_64")]
        ("avx2", is_x86_feature_detected!("avx2")),
        #[cfg(target_arch = "x86_64")]
        ("avx512", is_x86_feature_detected!("avx512f")),
    ];
    let name_of = |backend| match backend {
        Backend::Bitboards(vectors) => vectors.name(),
        Backend::General => "general",
    };
    let covered: Vec<&str> = Backend::all().into_iter().map(name_of).collect();
    for (name, is_present) in sets {
        assert_eq!(covered.contains(&name), is_present, "{name}");
    }
}

#[test]
fn empty_grids_have_many_solutions() {
    for side in [4, 6, 8, 9, 12, 16] {
        assert_eq!(on_every_backend(&shape(side), &Grid::empty(side)), Solutions::Many);
    }
}

#[test]
fn a_contradiction_in_the_last_corner_is_found() {
    // In the last box, the digits 1, 2 and 3 have only two cells between them.
    for (side, rows, columns) in [(9, vec![6, 7], vec![6]), (16, vec![12, 13, 14], vec![12, 13])] {
        let shape = shape(side);
        let mut grid = Grid::empty(side);
        for digit in 0..3 {
            for (nth, &row) in rows.iter().enumerate() {
                grid[Cell::new(row, nth * side.isqrt() + digit, side)] = Some(Digit::at(digit));
            }
            for (nth, &column) in columns.iter().enumerate() {
                grid[Cell::new(nth * side.isqrt() + digit, column, side)] = Some(Digit::at(digit));
            }
        }
        assert_eq!(shape.clash(&grid), None);
        assert_eq!(on_every_backend(&shape, &grid), Solutions::None);
    }
}

#[test]
fn more_puzzles_than_lanes_keep_their_order() {
    let puzzles = puzzles("count=70 clues=minimal");
    let shape = shape(9);
    let grids: Vec<_> = puzzles.iter().map(|puzzle| (&shape, &puzzle.givens)).collect();
    let expected: Vec<_> = puzzles.iter().map(|puzzle| Solutions::One(puzzle.solution.clone())).collect();
    for backend in Backend::all() {
        assert_eq!(backend.solve_all(&grids), expected);
    }
}
