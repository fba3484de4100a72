//! The answer to "how many solutions?".

use crate::sudoku::Grid;

/// How many solutions a grid has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Grid),
    Many,
    /// The search reached its limit on guesses.
    Undecided,
}
