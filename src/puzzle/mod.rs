//! Everything about sudoku itself: the vocabulary, the solver, the grader and the generator.

pub(crate) mod generate;
pub(crate) mod grade;
mod scale;
pub(crate) mod solve;
pub(crate) mod sudoku;
