//! Defines the forms that a rule can take, and what a rule is told about its mark.

use std::ops::Range;

use crate::puzzle::sudoku::{Cell, CellSet, Digit, DigitSet, bits};

/// The most cells that a rule binds at once. A longer mark is split.
pub(crate) const MAX_CELLS: usize = 20;
/// The most digits that a mark may list.
pub(super) const MAX_LISTED: usize = 4;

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
    /// Divides a mark's cells into the parts that `narrow` applies to, if that is not the whole mark.
    pub split: Option<Split>,
    /// For a line, says whether a solution's digits make one.
    pub fit: fn(&Trail) -> Fit,
}

type Split = fn(&[Cell], &Surroundings) -> Vec<Vec<Cell>>;

impl WholeRule {
    pub(super) const fn new(narrow: fn(&mut [DigitSet], &Terms) -> Option<DigitSet>) -> Self {
        Self { narrow, cost: 50, overlooked: None, split: None, fit: |_| Fit::Never }
    }
}

/// The grid that a mark lies on.
pub(crate) struct Surroundings<'a> {
    pub side: usize,
    /// The peers of each cell.
    pub peers: &'a [CellSet],
    /// Returns the number of a cell's box or region.
    pub block_of: &'a dyn Fn(Cell) -> u8,
}

/// What a rule needs to know about one mark, besides its candidates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Terms {
    side: u8,
    number: u8,
    digits: [Digit; MAX_LISTED],
    digit_count: u8,
    /// For each cell, a bit for each of the eight before it that it sees. The lowest bit is the nearest cell.
    seen: [u8; MAX_CELLS],
    /// A bit for each cell that lies in another box or region than the one before.
    after_a_wall: u32,
}

impl Terms {
    /// `number` and `digits` are what is written at the mark.
    pub fn new(cells: &[Cell], number: usize, digits: &[Digit], surroundings: &Surroundings) -> Self {
        let Surroundings { side, peers, block_of } = *surroundings;
        let mut terms = Self {
            side: side as u8,
            // No cells reach a number as high as the limit, so a higher one is as impossible as that.
            number: number.try_into().unwrap_or(u8::MAX),
            digits: [Digit::at(0); MAX_LISTED],
            digit_count: digits.len() as u8,
            seen: [0; MAX_CELLS],
            after_a_wall: 0,
        };
        terms.digits[..digits.len()].copy_from_slice(digits);
        for (at, &cell) in cells.iter().enumerate().skip(1) {
            for (back, &earlier) in cells[..at].iter().rev().take(8).enumerate() {
                terms.seen[at] |= u8::from(peers[cell.index()].contains(earlier)) << back;
            }
            terms.after_a_wall |= u32::from(block_of(cell) != block_of(cells[at - 1])) << at;
        }
        terms
    }

    pub(super) fn side(&self) -> usize {
        self.side.into()
    }

    pub fn number(&self) -> usize {
        self.number.into()
    }

    pub fn digits(&self) -> &[Digit] {
        &self.digits[..self.digit_count.into()]
    }

    /// Returns the places of the earlier cells that the cell at this place sees.
    pub(super) fn seen_from(&self, at: usize) -> impl Iterator<Item = usize> {
        bits(self.seen[at]).map(move |back| at - 1 - back)
    }

    pub(super) fn are_peers(&self, first: usize, second: usize) -> bool {
        u32::from(self.seen[first.max(second)]) << 1 >> first.abs_diff(second) & 1 != 0
    }

    /// Divides these places into runs whose cells all see each other.
    pub(super) fn runs_of_peers(&self, places: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
        runs(places, |start, at| self.seen[at].trailing_ones() as usize >= at - start)
    }

    /// Divides so many cells into the pieces that the walls cut them into.
    pub(super) fn pieces(&self, count: usize) -> impl Iterator<Item = Range<usize>> + Clone {
        runs(0..count, |_, at| self.after_a_wall >> at & 1 == 0)
    }
}

/// Divides places into runs. `joins` says whether a place joins the run that has the given start.
fn runs(
    mut places: Range<usize>,
    joins: impl Fn(usize, usize) -> bool + Clone,
) -> impl Iterator<Item = Range<usize>> + Clone {
    std::iter::from_fn(move || {
        let start = places.next()?;
        places.start = places.clone().find(|&at| !joins(start, at)).unwrap_or(places.end);
        Some(start..places.start)
    })
}

/// The start of a line that is being drawn over a solution.
pub(crate) struct Trail<'a> {
    pub digits: &'a [usize],
    /// The box or region of each cell.
    pub blocks: &'a [u8],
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
