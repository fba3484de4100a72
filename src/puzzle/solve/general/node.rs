//! Holds the candidates of every cell at one node of the search.

use crate::puzzle::sudoku::{Candidate, Cell, CellSet, DigitSet, Grid, HouseSet, Shape};

#[derive(Clone)]
pub(crate) struct SearchNode {
    pub(super) candidates: Box<[DigitSet]>,
    /// The cells whose digit has not yet been eliminated from their peers.
    pub(super) open: CellSet,
    /// The open cells with at most one candidate.
    pub(super) ready: CellSet,
    /// The houses that changed since they were last searched for hidden singles.
    pub(super) stale: HouseSet,
    /// Cells that changed since the sums and constraints were last applied. Beyond 128 cells, several share a
    /// bit, so a sum may be applied when it need not be.
    pub(super) changed: u128,
}

impl SearchNode {
    /// Returns the root of a search that has the grid's digits in `clues`. They must not clash.
    pub fn from_clues(shape: &Shape, grid: &Grid, clues: CellSet) -> Self {
        let mut taken = [DigitSet::EMPTY; HouseSet::MAX_COUNT];
        for cell in clues.iter() {
            let digit = grid[cell].map_or(DigitSet::EMPTY, DigitSet::of);
            for at in shape.house_positions(cell) {
                taken[usize::from(at.house)] |= digit;
            }
        }
        let mut node = Self::from_candidates(shape, |cell| match grid[cell] {
            Some(digit) if clues.contains(cell) => DigitSet::of(digit),
            _ => shape
                .house_positions(cell)
                .iter()
                .fold(shape.digits(), |free, at| free - taken[usize::from(at.house)]),
        });
        // If there are rules beyond houses, the clues stay open, since they may have further peers.
        if shape.has_only_houses() {
            node.open = node.open - clues;
            node.ready = node.ready - clues;
        }
        node
    }

    pub fn from_candidates(shape: &Shape, candidates_of: impl Fn(Cell) -> DigitSet) -> Self {
        let mut node = Self {
            candidates: vec![DigitSet::EMPTY; shape.extent().pow(2)].into(),
            open: shape.cells(),
            ready: CellSet::EMPTY,
            stale: (0..shape.houses().len()).collect(),
            changed: u128::MAX,
        };
        for cell in shape.cells().iter() {
            node.candidates[cell.index()] = candidates_of(cell);
            node.ready.insert_if(cell, !node.of(cell).has_several());
        }
        node
    }

    pub fn without(mut self, shape: &Shape, candidate: Candidate) -> Self {
        self.narrow(shape, candidate.cell, self.of(candidate.cell).without(candidate.digit));
        self
    }

    pub(super) fn of(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    #[inline]
    pub(super) fn narrow(&mut self, shape: &Shape, cell: Cell, to: DigitSet) {
        self.candidates[cell.index()] = to;
        self.stale |= shape.houses_of(cell);
        self.changed |= 1u128.wrapping_shl(cell.index() as u32);
        self.ready.insert_if(cell, !to.has_several());
    }

    pub(super) fn grid(&self, shape: &Shape) -> Grid {
        Grid::on(shape.topology(), self.candidates.iter().map(|digits| digits.first()))
    }
}
