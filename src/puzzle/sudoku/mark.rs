//! Defines the marks that are drawn on a grid besides its regions and cages: dots, signs, lines, and clues at
//! its edge.

use super::mark_kind::{Label, MarkKind};
use super::{Cell, CellSet, Digit, Grid};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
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

    /// Returns the cell of an arrow's ring that its shaft leaves, which in a wide ring is the nearer one.
    pub fn shaft_start(&self, side: usize) -> Cell {
        let (ring, shaft) = self.cells.split_at(self.kind.descriptor().rings.len());
        let distance = |cell: &Cell| cell.distance(shaft[0], side);
        ring.iter().copied().min_by_key(|cell| distance(cell).0 + distance(cell).1).unwrap_or(ring[0])
    }

    /// Returns the cells of this solution that the mark's label speaks of.
    pub fn counted(&self, solution: &Grid) -> CellSet {
        let values = Vec::from_iter(self.cells.iter().filter_map(|&cell| solution[cell]).map(Digit::value));
        let is_counted = |at: usize| match self.kind.descriptor().label {
            Label::None => false,
            Label::Sum(counted) | Label::Count(counted) => counted(&values) >> at & 1 != 0,
            Label::Digits(_) => self.digits.iter().any(|digit| digit.value() == values[at]),
        };
        (0..values.len()).filter(|&at| is_counted(at)).map(|at| self.cells[at]).collect()
    }

    /// Returns the mark with the label that this solution gives it. If it lists digits, it keeps their number.
    pub fn labelled(mut self, solution: &Grid) -> Self {
        match self.kind.descriptor().label {
            Label::None => {}
            Label::Sum(_) => {
                self.number =
                    Some(self.counted(solution).iter().filter_map(|it| solution[it]).map(Digit::value).sum())
            }
            Label::Count(_) => self.number = Some(self.counted(solution).len()),
            Label::Digits(_) => {
                // The order favours no place and no digit, and stays the same while other cells change.
                let mut held = Vec::from_iter(self.cells.iter().filter_map(|&it| Some((it, solution[it]?))));
                held.sort_by_key(|(cell, digit)| (3 * cell.index() + 5 * digit.value()) % 11);
                self.digits = held.into_iter().map(|(_, digit)| digit).take(self.digits.len()).collect();
                self.digits.sort();
            }
        }
        self
    }
}
