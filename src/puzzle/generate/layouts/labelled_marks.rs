//! Chooses places for the marks that carry a number or digits: those at a corner, and clues outside the grid.
//!
//! Such a mark fits any solution, which only decides its label.

use super::group::Group;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Digit, Label, Mark, MarkForm, MarkKind, Outlook, Reach, Size};

/// A diagonal of fewer cells says no more than a given or a small cage.
const MIN_DIAGONAL: usize = 3;

/// Lists the places at which the generator may put a mark of this kind.
pub(crate) fn places(kind: MarkKind, size: Size) -> Vec<Vec<Cell>> {
    let mut places = kind.form().places(size);
    match kind.form() {
        MarkForm::Outside(Reach::Diagonal) => {
            places.retain(|cells| cells.len() >= MIN_DIAGONAL.min(size.side() / 2))
        }
        // Such clues stand only at the left and above.
        MarkForm::Outside(Reach::EitherEnd) => places.retain(|cells| cells[0] < cells[1]),
        _ => {}
    }
    places
}

/// Returns a mark that is yet to be [labelled](Mark::labelled). If it lists digits, it has a random number of them.
fn blank(kind: MarkKind, cells: &[Cell], rng: &mut SeededRng) -> Mark {
    let mut mark = Mark::new(kind, cells.iter().copied());
    if let Label::Digits(usual) = kind.descriptor().label {
        mark.digits = vec![Digit::at(0); rng.pick(usual).unwrap_or(1).min(cells.len())];
    }
    mark
}

/// Returns whether two marks of one kind would crowd or repeat each other.
fn clash(first: &Mark, second: &Mark, side: usize) -> bool {
    let shared = || (first.set() & second.set()).len();
    match first.kind.form() {
        MarkForm::Outside(reach) => {
            Outlook::of(&first.cells, side).place == Outlook::of(&second.cells, side).place
                || reach == Reach::Diagonal && shared() > 1
        }
        _ => shared() > 1,
    }
}

/// The places for one kind of mark on one size of grid.
pub(crate) struct Places {
    pub kind: MarkKind,
    side: usize,
    all: Vec<Vec<Cell>>,
}

impl Places {
    pub fn new(kind: MarkKind, size: Size) -> Self {
        Self { kind, side: size.side(), all: places(kind, size) }
    }

    /// Returns a blank mark at one of the `useful` cells, with its images under the group. They leave room for
    /// the `others`.
    pub fn orbit<'a>(
        &self,
        group: Group,
        useful: CellSet,
        others: impl Iterator<Item = &'a Mark> + Clone,
        rng: &mut SeededRng,
    ) -> Option<Vec<Mark>> {
        const TRIES: usize = 12;
        let others = others.filter(|other| other.kind == self.kind);
        (0..TRIES).find_map(|_| {
            let cells = &self.all[rng.below(self.all.len())];
            cells.iter().find(|&&cell| useful.contains(cell))?;
            let first = blank(self.kind, cells, rng);
            let mut orbit: Vec<Mark> = Vec::new();
            for turn in group.turns() {
                let mut image = first.clone();
                image.cells.iter_mut().for_each(|cell| *cell = turn.of_cell(*cell, self.side));
                if self.kind.form() == MarkForm::Corner {
                    image.cells.sort();
                }
                let is_diagonal = self.kind.form() == MarkForm::Outside(Reach::Diagonal);
                if orbit.iter().any(|known| *known == image || is_diagonal && known.set() == image.set()) {
                    continue;
                }
                let clashes = |other: &Mark| clash(other, &image, self.side);
                // Oblong boxes do not have every symmetry of the square.
                if !self.all.contains(&image.cells)
                    || orbit.iter().any(clashes)
                    || others.clone().any(clashes)
                {
                    return None;
                }
                orbit.push(image);
            }
            Some(orbit)
        })
    }
}
