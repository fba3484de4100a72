//! A killer's cages.

use std::sync::LazyLock;

use super::{Cell, CellSet, DigitSet};

/// Cells of a killer whose digits all differ and add up to a stated sum. See
/// [`Puzzle::cages`](crate::Puzzle::cages).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cage {
    /// [`Self::NO_SUM`] where none is stated.
    pub(crate) sum: usize,
    pub(crate) cells: CellSet,
}

impl Cage {
    /// No variant has cages in a grid with more digits.
    pub(crate) const MOST_CELLS: usize = 9;
    pub(crate) const NO_SUM: usize = 0;
    const HIGHEST_SUM: usize = Self::MOST_CELLS * (Self::MOST_CELLS + 1) / 2;

    /// What the cage's digits add up to; 0 for a cage from a file that states no sum.
    pub fn sum(&self) -> usize {
        self.sum
    }

    pub(crate) fn stated_sum(&self) -> Option<usize> {
        (self.sum != Self::NO_SUM).then_some(self.sum)
    }

    /// The cage's cells in rising order, counted row by row from 0.
    pub fn cells(&self) -> Vec<usize> {
        self.cells.iter().map(Cell::index).collect()
    }

    /// Every set of `count` digits from 1 to 9 with this sum.
    pub(crate) fn combinations(count: usize, sum: usize) -> &'static [DigitSet] {
        static TABLE: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
            let mut table = vec![vec![Vec::new(); Cage::HIGHEST_SUM + 1]; Cage::MOST_CELLS + 1];
            for set in (0..1 << Cage::MOST_CELLS).map(DigitSet) {
                table[set.len()][set.sum()].push(set);
            }
            table
        });
        if count > Self::MOST_CELLS || sum > Self::HIGHEST_SUM {
            return &[];
        }
        &TABLE[count][sum]
    }
}
