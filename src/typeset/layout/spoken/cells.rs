//! Names cells in full, since a screen reader makes little of "r2c5".

use crate::puzzle::sudoku::Cell;
use crate::typeset::lang::Lang;

/// Names the cells of a board with `extent` rows. Rows and columns count from 1 across the whole board.
#[derive(Clone, Copy)]
pub(super) struct CellNames<'a> {
    pub lang: &'a Lang,
    pub extent: usize,
}

impl CellNames<'_> {
    pub fn row(self, cell: Cell) -> usize {
        cell.row(self.extent) + 1
    }

    pub fn column(self, cell: Cell) -> usize {
        cell.column(self.extent) + 1
    }

    pub fn one(self, cell: Cell) -> String {
        self.lang.say("spoken.cell", &[("row", &self.row(cell)), ("column", &self.column(cell))])
    }

    /// Names the cells in their order, as in "row 1, columns 2 and 3; row 2, column 3".
    pub fn all(self, cells: impl IntoIterator<Item = Cell>) -> String {
        let in_a_row = |cells: &[Cell]| match *cells {
            [only] => self.one(only),
            _ => {
                let columns = self.lang.all_of(cells.iter().map(|&cell| self.column(cell)));
                self.lang.say("spoken.cells", &[("row", &self.row(cells[0])), ("columns", &columns)])
            }
        };
        let cells = Vec::from_iter(cells);
        Vec::from_iter(cells.chunk_by(|&a, &b| self.row(a) == self.row(b)).map(in_a_row)).join("; ")
    }

    /// Names a whole row or column by the side that it is read from, and any other line by its cells.
    pub fn line(self, cells: &[Cell]) -> String {
        let whole = match *cells {
            [first, .., last] if cells.len() == self.extent => Some((first, last)),
            _ => None,
        };
        let (key, number) = match whole {
            Some((first, last)) if self.row(first) == self.row(last) => {
                (if first < last { "spoken.from-left" } else { "spoken.from-right" }, self.row(first))
            }
            Some((first, last)) if self.column(first) == self.column(last) => {
                (if first < last { "spoken.from-top" } else { "spoken.from-bottom" }, self.column(first))
            }
            _ => return self.all(cells.iter().copied()),
        };
        self.lang.say(key, &[("n", &number)])
    }
}
