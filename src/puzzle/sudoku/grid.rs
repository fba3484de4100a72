//! Defines a grid: a square of cells, each empty or holding a digit. A samurai's gaps are cells that stay
//! empty.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, Topology};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid(Box<[Option<Digit>]>);

impl Grid {
    pub fn empty(side: usize) -> Self {
        Self(vec![None; side * side].into())
    }

    /// Builds a grid from its cells in text order: row by row, and for a samurai grid by grid. Returns `None`
    /// if a samurai's grids disagree about a cell that they share. It is enough for one of them to fill it.
    pub fn from_listed(listed: Vec<Option<Digit>>) -> Option<Self> {
        if listed.len() != Topology::Samurai.listed_count() {
            return Some(Self(listed.into()));
        }
        let mut grid = Self::empty(Topology::Samurai.extent());
        for (cell, digit) in Topology::Samurai.listed().zip(listed) {
            if digit.is_some()
                && std::mem::replace(&mut grid[cell], digit).is_some_and(|it| Some(it) != digit)
            {
                return None;
            }
        }
        Some(grid)
    }

    /// Returns the number of rows of the board, which for a samurai is more than its digits.
    pub fn extent(&self) -> usize {
        self.0.len().isqrt()
    }

    pub fn topology(&self) -> Topology {
        Topology::with_extent(self.extent())
    }

    pub fn cells(&self) -> &[Option<Digit>] {
        &self.0
    }

    /// Returns the filled cells with their digits, in order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        self.0.iter().enumerate().filter_map(|(index, digit)| Some((Cell::at(index), (*digit)?)))
    }

    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub fn clue_count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn is_full(&self) -> bool {
        self.clue_count() == self.topology().cell_count()
    }

    /// Returns a copy with all other cells emptied.
    pub fn keeping(&self, cells: CellSet) -> Self {
        let mut kept = Self(vec![None; self.0.len()].into());
        for cell in cells.iter() {
            kept[cell] = self[cell];
        }
        kept
    }

    /// Appends the cells in text order, with `.` for an empty one.
    pub fn write_line(&self, text: &mut Vec<u8>) {
        let symbol = |digit: &Option<Digit>| match digit.map_or(0, Digit::value) as u8 {
            // The symbol is computed, not looked up, so that the compiler can vectorise the loop.
            0 => b'.',
            figure @ 1..=9 => b'0' + figure,
            letter => (b'A' - 10).wrapping_add(letter),
        };
        if self.0.len() == Topology::Samurai.extent().pow(2) {
            text.extend(Topology::Samurai.listed().map(|cell| symbol(&self[cell])));
        } else {
            text.extend(self.0.iter().map(symbol));
        }
    }

    #[cfg(test)]
    pub fn from_line(line: &str) -> Self {
        Self::from_listed(line.chars().map(Digit::from_symbol).collect()).unwrap()
    }
}

impl FromIterator<Option<Digit>> for Grid {
    fn from_iter<I: IntoIterator<Item = Option<Digit>>>(cells: I) -> Self {
        Self(cells.into_iter().collect())
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}
