//! Defines the marks that are drawn on a grid besides its regions and cages: dots, signs, lines, and clues at
//! its edge.

use super::mark_kind::{Label, MarkKind};
use super::{Cell, CellSet, Digit, Grid};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub kind: MarkKind,
    pub cells: Vec<Cell>,
    /// The sum or the count that is written at it.
    pub number: Option<usize>,
    /// The digits that are written at it, in rising order.
    pub digits: Vec<Digit>,
}

impl Mark {
    /// Creates a mark with nothing written at it.
    pub fn new(kind: MarkKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), number: None, digits: Vec::new() }
    }

    pub fn set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Returns the cells that have a ring.
    pub fn rings(&self) -> CellSet {
        let at = |&place: &isize| self.cells[place.rem_euclid(self.cells.len() as isize) as usize];
        self.kind.descriptor().rings.iter().map(at).collect()
    }

    /// Returns the mark with the label that this solution gives it.
    pub fn labelled(mut self, solution: &Grid) -> Self {
        let digits = self.cells.iter().filter_map(|&cell| solution[cell]);
        match self.kind.descriptor().label {
            Label::None => {}
            Label::Sum(read) => self.number = Some(read(&Vec::from_iter(digits.map(Digit::value)))),
        }
        self
    }
}
