//! The yardstick: the `sudoku` crate, through its public functions. Times are seconds a puzzle.

use std::fmt::Write;
use std::hint::black_box;

use rand::seq::SliceRandom;
use sudoku::{Sudoku, Symmetry};

use crate::timing::seconds_of;

pub fn minimal() -> f64 {
    const COUNT: usize = 5_000;
    seconds_of(|| (0..COUNT).for_each(|_| _ = black_box(Sudoku::generate_with_symmetry(Symmetry::None))))
        / COUNT as f64
}

/// The crate has no exact counts: clues are removed with its uniqueness test, starting over on failure.
pub fn exactly(clues: usize, count: usize) -> f64 {
    let mut dice = rand::thread_rng();
    let mut attempt = || {
        let (mut cells, mut left) = (Sudoku::generate_solved().to_bytes(), 81);
        let mut order: Vec<usize> = (0..81).collect();
        order.shuffle(&mut dice);
        order.into_iter().any(|cell| {
            let digit = std::mem::take(&mut cells[cell]);
            match Sudoku::from_bytes(cells).is_ok_and(Sudoku::is_uniquely_solvable) {
                true => left -= 1,
                false => cells[cell] = digit,
            }
            left == clues
        })
    };
    seconds_of(|| (0..count).for_each(|_| while !attempt() {})) / count as f64
}

pub fn solve(text: &str) {
    let mut output = String::new();
    for line in text.lines() {
        let solution = Sudoku::from_str_line(line)
            .ok()
            .and_then(Sudoku::solution)
            .expect("each puzzle has one solution");
        writeln!(output, "{}", solution.to_str_line()).expect("a string takes any text");
    }
    black_box(output);
}
