//! Chooses between the fast solver for classic 9x9 grids and the general one.

use super::classic::{self, Vectors};

use super::{Removals, Solutions, general};
use crate::puzzle::sudoku::{Grid, Shape};

/// Which solver answers for classic 9x9 grids. Other shapes always take the general one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Backend {
    Bitboards(Vectors),
    #[cfg(test)]
    General,
}

impl Backend {
    pub fn fastest() -> Self {
        Self::Bitboards(classic::chosen_vectors())
    }

    /// Returns every back end that this processor can run.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        Vectors::available().map(Self::Bitboards).chain([Self::General]).collect()
    }

    /// Returns the vector instructions to use for work that only the bitboard solver does.
    pub fn vectors(self) -> Vectors {
        self.bitboards().unwrap_or_else(classic::chosen_vectors)
    }

    fn bitboards(self) -> Option<Vectors> {
        match self {
            Self::Bitboards(vectors) => Some(vectors),
            #[cfg(test)]
            Self::General => None,
        }
    }

    /// Solves each grid under its shape. Classic 9x9 grids share vector lanes, so many at once are faster.
    pub fn solve_all(self, puzzles: &[(&Shape, &Grid)]) -> Vec<Solutions> {
        let Some(vectors) = self.bitboards() else {
            return puzzles.iter().map(|(shape, grid)| general::solve(shape, grid)).collect();
        };
        let classic: Vec<&Grid> =
            puzzles.iter().filter(|(shape, _)| shape.is_classic_nine()).map(|&(_, grid)| grid).collect();
        let mut answers = classic::solve_all(vectors, &classic).into_iter();
        let answer = |&(shape, grid): &(&Shape, &Grid)| {
            if shape.is_classic_nine() {
                answers.next().unwrap_or(Solutions::Undecided)
            } else {
                general::solve(shape, grid)
            }
        };
        puzzles.iter().map(answer).collect()
    }

    /// Tests each clue that these puzzles try removing, until none has a clue left to try.
    pub fn test_clues<R: Removals>(self, batch: &mut [R]) {
        match self.bitboards() {
            Some(vectors) if batch.iter().all(|removals| removals.shape().is_classic_nine()) => {
                classic::test_clues(vectors, batch);
            }
            _ => {
                for removals in batch {
                    general::test_clues(removals);
                }
            }
        }
    }
}
