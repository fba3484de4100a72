//! A puzzle that is known to have exactly one solution.

use super::{Cell, Digit, Grid, Kind, Rules, Shape};

/// A puzzle with exactly one solution.
///
/// Grids are given as text: the cells row by row, `1`-`9` then `A`-`G`, and `.` for an empty cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
}

impl Puzzle {
    /// The grid as it is printed.
    pub fn givens(&self) -> String {
        self.givens.to_string()
    }

    /// The full grid.
    pub fn solution(&self) -> String {
        self.solution.to_string()
    }

    /// How many digits are printed.
    pub fn clues(&self) -> usize {
        self.givens.clue_count()
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.kind().side()
    }

    /// `classic`, `diagonal`, `windoku`, `jigsaw` or `killer`.
    pub fn variant(&self) -> &str {
        self.kind().variant().name()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.rules.kind
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::new(self.rules.clone())
    }

    /// For each digit, its column in the solution's emptiest row. Lettering the digits in this order
    /// makes that row spell a word, and gives away the least.
    pub(crate) fn spelling(&self) -> [usize; 16] {
        let side = self.size();
        let cells_of = |row| (0..side).map(move |column| Cell::new(row, column, side));
        let clues_in = |&row: &usize| cells_of(row).filter_map(|cell| self.givens[cell]).count();
        let row = (0..side).min_by_key(clues_in).unwrap_or(0);
        let mut columns = [0; 16];
        for (column, digit) in cells_of(row).filter_map(|cell| self.solution[cell]).enumerate() {
            columns[digit.index()] = column;
        }
        columns
    }

    /// The givens as a reader sees them once they are lettered by [`Self::spelling`].
    pub(crate) fn spelled_givens(&self) -> Grid {
        let columns = self.spelling();
        self.givens.cells().iter().map(|cell| cell.map(|digit| Digit::at(columns[digit.index()]))).collect()
    }
}
