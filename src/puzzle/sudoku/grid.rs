//! Defines a grid: a square of cells, each empty or holding a digit. The gaps between overlapping grids are
//! places that stay empty.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, Topology};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Grid {
    places: Box<[Option<Digit>]>,
    topology: Topology,
}

impl Grid {
    /// Returns an empty square grid.
    pub fn empty(side: usize) -> Self {
        Self::empty_on(Topology::square(side))
    }

    pub fn empty_on(topology: Topology) -> Self {
        Self { places: vec![None; topology.extent().pow(2)].into(), topology }
    }

    /// Builds a grid from all the places of its board, row by row.
    pub fn on(topology: Topology, places: impl IntoIterator<Item = Option<Digit>>) -> Self {
        Self { places: places.into_iter().collect(), topology }
    }

    /// Builds a grid from its cells in text order. Returns `None` if two grids disagree about a cell that they
    /// share. It is enough for one of them to fill it.
    pub fn from_listed(topology: Topology, listed: impl IntoIterator<Item = Option<Digit>>) -> Option<Self> {
        let mut grid = Self::empty_on(topology);
        for (cell, digit) in topology.listed().zip(listed) {
            if digit.is_some()
                && std::mem::replace(&mut grid[cell], digit).is_some_and(|it| Some(it) != digit)
            {
                return None;
            }
        }
        Some(grid)
    }

    /// Returns the number of rows of the board, which is more than its digits if grids overlap.
    pub fn extent(&self) -> usize {
        self.topology.extent()
    }

    pub fn topology(&self) -> Topology {
        self.topology
    }

    pub fn cells(&self) -> &[Option<Digit>] {
        &self.places
    }

    /// Returns the filled cells with their digits, in order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        self.places.iter().enumerate().filter_map(|(index, digit)| Some((Cell::at(index), (*digit)?)))
    }

    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    pub fn clue_count(&self) -> usize {
        self.places.iter().flatten().count()
    }

    pub fn is_full(&self) -> bool {
        self.clue_count() == self.topology().cell_count()
    }

    /// Returns a copy with all other cells emptied.
    pub fn keeping(&self, cells: CellSet) -> Self {
        let mut kept = Self { places: vec![None; self.places.len()].into(), ..*self };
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
        if self.topology.is_overlapping() {
            text.extend(self.topology.listed().map(|cell| symbol(&self[cell])));
        } else {
            text.extend(self.places.iter().map(symbol));
        }
    }

    #[cfg(test)]
    pub fn from_line(line: &str) -> Self {
        line.chars().map(Digit::from_symbol).collect()
    }
}

/// Builds a square grid, row by row.
impl FromIterator<Option<Digit>> for Grid {
    fn from_iter<I: IntoIterator<Item = Option<Digit>>>(cells: I) -> Self {
        let places: Box<[_]> = cells.into_iter().collect();
        Self { topology: Topology::square(places.len().isqrt()), places }
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.places[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.places[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}
