//! Lists the sizes that a grid can have.

use std::fmt;

use crate::base::Argument;

/// The number of cells along a grid's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Size(u8);

impl Size {
    pub const NINE: Self = Self(9);
    pub const ALL: [Self; 11] = [
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
        Self(10),
        Self(12),
        Self(15),
        Self(16),
        Self(25),
    ];

    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cells() == cells)
    }

    pub fn side(self) -> usize {
        self.0.into()
    }

    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// Returns a box's height and width. Five and seven are prime, so their "boxes" are rows, and only jigsaws
    /// have those sizes.
    pub fn box_shape(self) -> (usize, usize) {
        let side = self.side();
        let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
        (height, side / height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}
