//! Defines the sets of turns and reflections under which a crafted layout stays the same.

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::request::variants::has_chosen_marks;
use crate::puzzle::sudoku::{Cell, CellSet, Rules, Symmetry, Topology};

/// One of the eight ways to turn or reflect a square. Its bits say whether to transpose (4), and then whether to
/// reverse the rows (2) and the columns (1).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Turn(u8);

impl Turn {
    pub fn random(rng: &mut SeededRng) -> Self {
        Self(rng.below(8) as u8)
    }

    /// Turns a step of so many rows down and columns to the right.
    pub fn of_step(self, (down, right): (isize, isize)) -> (isize, isize) {
        let (down, right) = if self.0 & 4 == 0 { (down, right) } else { (right, down) };
        (if self.0 & 2 == 0 { down } else { -down }, if self.0 & 1 == 0 { right } else { -right })
    }

    pub fn of_cell(self, cell: Cell, extent: usize) -> Cell {
        let last = extent as isize - 1;
        // Doubled coordinates put the board's centre at zero, whether its extent is odd or even.
        let doubled = |line: usize| 2 * line as isize - last;
        let (row, column) = self.of_step((doubled(cell.row(extent)), doubled(cell.column(extent))));
        Cell::new((row + last) as usize / 2, (column + last) as usize / 2, extent)
    }

    pub fn of_cells(self, cells: CellSet, extent: usize) -> CellSet {
        cells.iter().map(|cell| self.of_cell(cell, extent)).collect()
    }
}

/// A symmetry group, with a bit for each of its turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Group(u8);

impl Group {
    pub const NONE: Self = Self(0b0000_0001);
    pub const HALF_TURN: Self = Self(0b0000_1001);
    pub const QUARTER_TURN: Self = Self(0b0110_1001);
    pub const MIRROR: Self = Self(0b0000_0011);
    pub const DIAGONAL: Self = Self(0b0001_0001);
    pub const RISING_DIAGONAL: Self = Self(0b1000_0001);
    pub const BOTH_MIRRORS: Self = Self(0b0000_1111);
    pub const BOTH_DIAGONALS: Self = Self(0b1001_1001);
    pub const FULL: Self = Self(0b1111_1111);

    pub fn of(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => Self::NONE,
            Symmetry::Rotational => Self::HALF_TURN,
            Symmetry::Quarter => Self::QUARTER_TURN,
            Symmetry::Mirror => Self::MIRROR,
            Symmetry::Diagonal => Self::DIAGONAL,
        }
    }

    pub fn turns(self) -> impl Iterator<Item = Turn> + Clone {
        (0..8).filter(move |turn| self.0 >> turn & 1 != 0).map(Turn)
    }

    pub fn order(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns a turn, other than the identity, that leaves the cell where it is.
    pub fn turn_that_keeps(self, cell: Cell, extent: usize) -> Option<Turn> {
        self.turns().skip(1).find(|turn| turn.of_cell(cell, extent) == cell)
    }

    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Returns whether each turn maps the board's grids onto each other.
    pub fn fits(self, topology: Topology) -> bool {
        !topology.is_overlapping() || self.keeps(&Vec::from_iter(topology.grids()), topology.extent())
    }

    /// Returns the sets of cells that the group maps onto each other.
    pub fn orbits(self, topology: Topology) -> Vec<CellSet> {
        let orbit = |cell| CellSet::from_iter(self.turns().map(|turn| turn.of_cell(cell, topology.extent())));
        let led = topology.cells().iter().map(|cell| (cell, orbit(cell)));
        led.filter(|(cell, orbit)| orbit.first() == Some(*cell)).map(|(_, orbit)| orbit).collect()
    }

    /// Returns whether each turn maps these pieces onto each other.
    pub fn keeps(self, pieces: &[CellSet], extent: usize) -> bool {
        self.turns().all(|turn| pieces.iter().all(|&piece| pieces.contains(&turn.of_cells(piece, extent))))
    }
}

/// Returns the pieces of a puzzle's layout, as the eye sees them: its regions, its cages and its chosen marks.
/// Which end of a line has the bulb, and which colour a dot has, are no part of that.
pub(crate) fn layers_of(rules: &Rules) -> Vec<Vec<CellSet>> {
    let regions = if rules.regions.is_empty() { Vec::new() } else { rules.region_cells() };
    let mut layers = vec![regions, rules.cages.iter().map(|cage| cage.cells).collect()];
    for variant in rules.kind.variant().iter().filter(|&variant| has_chosen_marks(variant)) {
        let marks = rules.marks.iter().filter(|mark| variant.marks().contains(&mark.kind));
        layers.push(marks.map(|mark| mark.set()).collect());
    }
    layers.retain(|layer| !layer.is_empty());
    layers
}
