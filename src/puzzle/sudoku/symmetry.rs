//! Defines the symmetries that the pattern of clues can have.

use std::sync::OnceLock;

use super::{Cell, CellSet, Topology};
use crate::base::{Argument, Setting};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Symmetry {
    None,
    /// The pattern is the same after a half turn.
    Rotational,
    Quarter,
    /// The pattern is mirrored from left to right.
    Mirror,
    /// The pattern is mirrored across the diagonal from the top left.
    Diagonal,
}

/// The cells that a symmetry maps onto each other: they are clues together or not at all.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Orbit {
    cells: [Cell; 4],
    len: u8,
}

impl Orbit {
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len()]
    }

    pub fn len(self) -> usize {
        self.len.into()
    }

    pub fn set(self) -> CellSet {
        self.cells().iter().copied().collect()
    }

    /// Returns whether `cells` holds this orbit. Only one cell is tested, so `cells` must have the orbit's
    /// symmetry.
    pub fn is_in(self, cells: CellSet) -> bool {
        cells.contains(self.cells[0])
    }
}

/// A board's orbits under one symmetry.
struct Orbits {
    all: Vec<Orbit>,
    /// The number of cells that the symmetry maps onto themselves.
    fixed: usize,
}

impl Symmetry {
    pub const ALL: [Self; 5] = [Self::None, Self::Rotational, Self::Quarter, Self::Mirror, Self::Diagonal];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// Returns the length of an orbit. Only a cell that the symmetry maps onto itself has a shorter one.
    pub fn order(self) -> usize {
        match self {
            Self::None => 1,
            Self::Quarter => 4,
            Self::Rotational | Self::Mirror | Self::Diagonal => 2,
        }
    }

    fn image(self, cell: Cell, side: usize) -> Cell {
        let row = cell.row(side);
        let column = cell.column(side);
        let last = side - 1;
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotational => (last - row, last - column),
            Self::Quarter => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
        };
        Cell::new(row, column, side)
    }

    /// Returns whether the symmetry maps the board's grids onto each other.
    pub fn fits(self, topology: Topology) -> bool {
        !self.orbits(topology).is_empty()
    }

    /// Returns all the orbits of a board. There are none if the board lacks the symmetry.
    pub fn orbits(self, topology: Topology) -> &'static [Orbit] {
        &self.cached_orbits(topology).all
    }

    fn cached_orbits(self, topology: Topology) -> &'static Orbits {
        type ByTopology = [OnceLock<Orbits>; Topology::COUNT];
        static BUILT: [ByTopology; Symmetry::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
        BUILT[self as usize][topology.index()].get_or_init(|| {
            let extent = topology.extent();
            let image = |grid: CellSet| CellSet::from_iter(grid.iter().map(|cell| self.image(cell, extent)));
            let fits = topology.grids().map(image).all(|image| topology.grids().any(|grid| grid == image));
            let cells = if fits { topology.cells() } else { CellSet::EMPTY };
            let all = Vec::from_iter(cells.iter().filter_map(|cell| self.orbit_led_by(cell, extent)));
            Orbits { fixed: all.iter().filter(|orbit| orbit.len() == 1).count(), all }
        })
    }

    /// Returns the cell's orbit, unless an earlier cell is in it.
    fn orbit_led_by(self, first: Cell, side: usize) -> Option<Orbit> {
        let mut orbit = Orbit::default();
        let mut cell = first;
        while orbit.len == 0 || cell != first {
            if cell < first {
                return None;
            }
            orbit.cells[orbit.len()] = cell;
            orbit.len += 1;
            cell = self.image(cell, side);
        }
        Some(orbit)
    }

    /// Returns whether some pattern on the board has this symmetry and exactly this many cells.
    pub fn allows(self, topology: Topology, clues: usize) -> bool {
        let Orbits { all, fixed } = self.cached_orbits(topology);
        let moved = (all.len() - fixed) * self.order();
        let adds_up = |singles: usize| (clues - singles).is_multiple_of(self.order());
        !all.is_empty() && (clues.saturating_sub(moved)..=clues.min(*fixed)).any(adds_up)
    }
}

impl From<Symmetry> for Argument {
    fn from(symmetry: Symmetry) -> Self {
        Self::value(Setting::Symmetry, symmetry.name())
    }
}
