//! Puzzles for a first try, which the last cell of a house solves alone.

use super::recipe::Recipe;
use crate::grade::Technique;
use crate::sudoku::{DigitSet, Grid};

/// Whoever needs such a puzzle should not have to think of a digit that is nowhere to be seen.
pub(super) fn lacks_a_digit(recipe: &Recipe, givens: impl FnOnce() -> Grid) -> bool {
    recipe.target.technique == Some(Technique::LastCell)
        && givens().digits().map(|(_, digit)| digit).collect::<DigitSet>().len() < recipe.kind.side()
}
