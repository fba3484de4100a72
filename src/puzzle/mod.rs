//! Everything about sudoku itself: the vocabulary, the solver, the grader and the generator.

pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod solve;
pub(crate) mod sudoku;
