//! A killer's cages.

use super::combinations::MAX_TERMS;
use super::{Cell, CellBits, CellSet, Digit, Grid, Topology};

/// The number of 64-bit words that hold the cells of the largest board with cages, which has 21 rows.
pub(crate) const CAGE_WORDS: usize = 7;

pub(crate) type CageCells = CellBits<CAGE_WORDS>;

/// Cells of a killer whose digits all differ and add up to a stated sum. See
/// [`Puzzle::cages`](crate::Puzzle::cages).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub struct Cage {
    /// [`Self::NO_SUM`] where none is stated.
    pub(crate) sum: usize,
    pub(crate) cells: CellSet,
    /// The board that the cage lies on, if its grids overlap. [`Self::cells`] numbers the cells by it.
    board: Option<Topology>,
}

impl Cage {
    /// The most cells in a cage that has a sum.
    pub(crate) const MAX_CELLS: usize = MAX_TERMS;
    pub(crate) const NO_SUM: usize = 0;

    pub(crate) fn new(sum: usize, cells: CellSet) -> Self {
        Self { sum, cells, board: None }
    }

    /// Returns the cage as part of a puzzle whose grids may overlap.
    pub(crate) fn on(self, topology: Topology) -> Self {
        Self { board: topology.is_overlapping().then_some(topology), ..self }
    }

    /// What the cage's digits add up to; 0 for a cage from a file that states no sum.
    pub fn sum(&self) -> usize {
        self.sum
    }

    pub(crate) fn stated_sum(&self) -> Option<usize> {
        (self.sum != Self::NO_SUM).then_some(self.sum)
    }

    /// Returns whether the grid's digits in the cage add up to its sum.
    pub(crate) fn is_met_by(&self, grid: &Grid) -> bool {
        self.cells.iter().filter_map(|cell| grid[cell]).map(Digit::value).sum::<usize>() == self.sum
    }

    /// The cage's cells in rising order, each as its place in [`Puzzle::givens`](crate::Puzzle::givens). A cell that
    /// several grids share has the first of its places.
    pub fn cells(&self) -> Vec<usize> {
        let number = |cell: Cell| self.board.map_or(Some(cell.index()), |board| board.number_of(cell));
        let mut numbers = Vec::from_iter(self.cells.iter().filter_map(number));
        numbers.sort_unstable();
        numbers
    }

    /// Returns the pairs of cells that touch only at a corner, each with its upper cell first.
    pub(crate) fn corner_joins(&self, side: usize) -> impl Iterator<Item = (Cell, Cell)> {
        let cells = self.cells;
        let pairs = cells.iter().flat_map(move |upper| cells.iter().map(move |lower| (upper, lower)));
        pairs.filter(move |&(upper, lower)| {
            let between =
                [(upper, lower), (lower, upper)].map(|(a, b)| Cell::new(a.row(side), b.column(side), side));
            upper < lower
                && upper.distance(lower, side) == (1, 1)
                && !between.iter().any(|&it| cells.contains(it))
        })
    }

    /// Whether its cells hang together by their edges or their corners.
    pub(crate) fn is_connected(&self, side: usize) -> bool {
        let mut reached = CellSet::from_iter(self.cells.first());
        let touch = |a: Cell, b: Cell| matches!(a.distance(b, side), (0..=1, 0..=1));
        while let Some(next) =
            (self.cells - reached).iter().find(|&cell| reached.iter().any(|it| touch(it, cell)))
        {
            reached.insert(next);
        }
        reached == self.cells
    }
}
