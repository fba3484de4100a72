//! Defines the forms that a rule can take, and what a rule is told about its mark.

use crate::puzzle::sudoku::{Cell, CellSet, DigitSet, bits};

/// The most cells that a rule binds at once. A longer mark is split.
pub(crate) const MAX_CELLS: usize = 9;

#[derive(Clone, Copy)]
pub(crate) enum Rule {
    /// The mark only makes its cells peers.
    None,
    /// Each cell holds one of these digits.
    EachCell(DigitSet),
    /// The values of each cell and the next must pass this test, and differ.
    Steps(fn(usize, usize) -> bool),
    Whole(WholeRule),
}

/// A rule that binds all of a mark's cells at once.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WholeRule {
    /// Narrows the candidates, and returns some digits that must be among them. It returns `None` if the cells
    /// cannot be filled.
    pub narrow: fn(&mut [DigitSet], &Terms) -> Option<DigitSet>,
    /// The work of narrowing one cell, where a dot's is 20.
    pub cost: usize,
    /// For a rule on a whole row or column, the digits that a person overlooks at first glance, by the cell's
    /// place in the line and the side.
    pub overlooked: Option<fn(usize, usize) -> DigitSet>,
    /// For a line, says whether a solution's digits make one.
    pub fit: fn(&Trail) -> Fit,
}

impl WholeRule {
    pub(super) const fn new(narrow: fn(&mut [DigitSet], &Terms) -> Option<DigitSet>) -> Self {
        Self { narrow, cost: 50, overlooked: None, fit: |_| Fit::Never }
    }
}

/// What a rule needs to know about one mark, besides its candidates.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Terms {
    side: u8,
    number: u8,
    /// For each cell, a bit for each of the eight before it that it sees. The lowest bit is the nearest cell.
    seen: [u8; MAX_CELLS],
}

impl Terms {
    /// `peers` holds the peers of each cell of the board.
    pub fn new(cells: &[Cell], peers: &[CellSet], side: usize, number: usize) -> Self {
        let mut seen = [0; MAX_CELLS];
        for (at, cell) in cells.iter().enumerate() {
            for (back, &earlier) in cells[..at].iter().rev().take(8).enumerate() {
                seen[at] |= u8::from(peers[cell.index()].contains(earlier)) << back;
            }
        }
        // No cells reach a number as high as the limit, so a higher one is as impossible as that.
        Self { side: side as u8, number: number.try_into().unwrap_or(u8::MAX), seen }
    }

    pub(super) fn side(&self) -> usize {
        self.side.into()
    }

    pub fn number(&self) -> usize {
        self.number.into()
    }

    /// Returns the places of the earlier cells that the cell at this place sees.
    pub(super) fn seen_from(&self, at: usize) -> impl Iterator<Item = usize> {
        bits(self.seen[at]).map(move |back| at - 1 - back)
    }
}

/// The start of a line that is being drawn over a solution.
pub(crate) struct Trail<'a> {
    pub digits: &'a [usize],
    /// The most cells that the line may come to have.
    pub max_length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    /// No line starts like this.
    Never,
    NotYet,
    Whole,
}

impl Fit {
    pub fn of(may_grow: bool, is_whole: bool) -> Self {
        match (may_grow, is_whole) {
            (false, _) => Self::Never,
            (true, false) => Self::NotYet,
            (true, true) => Self::Whole,
        }
    }
}
