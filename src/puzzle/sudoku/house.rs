//! Defines houses, and sets of them.

use std::ops::{BitAnd, BitOrAssign, BitXor};

use super::{Cell, CellSet, bits};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Box,
    Region,
    Row,
    Column,
    Diagonal,
    /// A windoku's window, or an extra region.
    Window,
    /// Shaded cells that lie apart, as an asterisk's do.
    Scattered,
    /// The cells with the same place in their boxes.
    SamePlace,
}

impl HouseKind {
    /// Returns whether the house is a compact area, which is easier to scan than a line.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Box | Self::Region | Self::Window)
    }

    pub fn is_line(self) -> bool {
        !self.is_block()
    }

    /// Returns whether a variant adds this kind of house to the rows, columns and boxes.
    pub fn is_extra(self) -> bool {
        matches!(self, Self::Diagonal | Self::Window | Self::Scattered | Self::SamePlace)
    }

    /// Returns whether the house is shown by shading its cells.
    pub fn is_shaded(self) -> bool {
        self.is_extra() && self != Self::SamePlace
    }
}

/// A house's index among its shape's houses.
pub(crate) type HouseId = usize;

/// A set of positions within one house, with a bit for each.
pub(crate) type Positions = u32;

/// A set of houses, a bit for each. Five grids with diagonals have up to 141.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct HouseSet([u64; 3]);

impl HouseSet {
    pub const MAX_COUNT: usize = 192;
    pub const EMPTY: Self = Self([0; 3]);

    pub fn of(house: HouseId) -> Self {
        let mut set = Self::EMPTY;
        set.0[house / 64] = 1 << (house % 64);
        set
    }

    pub fn contains(self, house: HouseId) -> bool {
        self.0[house / 64] >> (house % 64) & 1 != 0
    }

    pub fn set(&mut self, house: HouseId, is_in: bool) {
        self.remove(house);
        self.0[house / 64] |= u64::from(is_in) << (house % 64);
    }

    pub fn remove(&mut self, house: HouseId) {
        self.0[house / 64] &= !(1 << (house % 64));
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// Returns the first 64 houses, which is all of them up to 16x16.
    pub fn low_bits(self) -> u64 {
        self.0[0]
    }

    pub fn first(&self) -> Option<HouseId> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = HouseId> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&house| self.remove(house)))
    }
}

impl BitAnd for HouseSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitXor for HouseSet {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl BitOrAssign for HouseSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}

impl FromIterator<HouseId> for HouseSet {
    fn from_iter<I: IntoIterator<Item = HouseId>>(houses: I) -> Self {
        let mut set = Self::EMPTY;
        for house in houses {
            set.0[house / 64] |= 1 << (house % 64);
        }
        set
    }
}

/// A set of cells that holds every digit once.
#[derive(Debug)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// A row's or column's index on the board. For any other house, its index among the houses of its kind.
    pub number: usize,
    pub cells: Vec<Cell>,
    pub set: CellSet,
}

impl House {
    pub fn cells_at(&self, positions: Positions) -> CellSet {
        bits(positions).map(|position| self.cells[position]).collect()
    }

    pub fn positions_of(&self, cells: CellSet) -> Positions {
        (0..).zip(&self.cells).fold(0, |mask, (at, &cell)| mask | Positions::from(cells.contains(cell)) << at)
    }
}

/// A cell's position in one of its houses.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct HousePosition {
    pub house: u8,
    pub position: u8,
}

/// An overlap of two or more cells between a house and `other`, with their positions in each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Crossing {
    pub other: HouseId,
    pub here: Positions,
    pub there: Positions,
}
