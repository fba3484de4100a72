//! What a puzzle asks besides its clues, as the small plain data that is stored and printed.

use std::sync::LazyLock;

use super::{Cell, CellSet, DigitSet, Kind};

/// Cells with different digits that add up to `sum`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cage {
    pub sum: usize,
    pub cells: CellSet,
}

impl Cage {
    /// Every set of `count` digits from 1 to 9 with this sum.
    pub fn combinations(count: usize, sum: usize) -> &'static [DigitSet] {
        static TABLE: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
            let mut table = vec![vec![Vec::new(); 46]; 10];
            (0..1 << 9).map(DigitSet).for_each(|set| table[set.len()][set.sum()].push(set));
            table
        });
        TABLE.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[], Vec::as_slice)
    }
}

/// A puzzle's kind, with its own regions and cages if the kind has them.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub kind: Kind,
    /// A region number for each cell; empty where the regions are the boxes.
    pub regions: Vec<u8>,
    pub cages: Vec<Cage>,
}

impl Rules {
    /// Boxes and no cages.
    pub fn plain(kind: Kind) -> Self {
        Self { kind, regions: Vec::new(), cages: Vec::new() }
    }

    /// The cells of each box or jigsaw region.
    pub fn region_cells(&self) -> Vec<CellSet> {
        let side = self.kind.side();
        let (height, width) = self.kind.size().box_shape();
        let mut regions = vec![CellSet::EMPTY; side];
        for cell in Cell::all(side) {
            let box_number = cell.row(side) / height * height + cell.column(side) / width;
            regions[self.regions.get(cell.index()).map_or(box_number, |&region| region.into())].insert(cell);
        }
        regions
    }

    /// Why regions or cages that came from a file cannot be used, if they cannot.
    pub fn flaw(&self) -> Option<String> {
        let variant = self.kind.variant();
        let name = variant.name();
        match (variant.has_regions(), self.regions.is_empty(), variant.has_cages(), self.cages.is_empty()) {
            (true, true, ..) => Some(format!("a {name} needs its regions, which only JSON and CSV carry")),
            (.., true, true) => Some(format!("a {name} needs its cages, which only JSON and CSV carry")),
            (false, false, ..) => Some(format!("a {name} sudoku has no regions of its own")),
            (.., false, false) => Some(format!("a {name} sudoku has no cages")),
            _ => self.region_flaw().or_else(|| self.cage_flaw()),
        }
    }

    fn region_flaw(&self) -> Option<String> {
        let side = self.kind.side();
        if self.regions.is_empty() {
            return None;
        }
        if self.regions.len() != side * side || self.regions.iter().any(|&n| usize::from(n) >= side) {
            return Some(format!("regions must be {} numbers from 0 to {}", side * side, side - 1));
        }
        let regions = self.region_cells();
        let bad = regions.iter().position(|cells| cells.len() != side || !cells.is_connected(side))?;
        Some(format!("region {bad} is not one piece of {side} cells"))
    }

    fn cage_flaw(&self) -> Option<String> {
        let side = self.kind.side();
        let mut free = CellSet::all(side);
        for (number, cage) in (1..).zip(&self.cages) {
            let count = cage.cells.len();
            if count == 0 || !cage.cells.is_within(free) || !cage.cells.is_connected(side) {
                return Some(format!(
                    "cage {number} must be one piece, in the grid and clear of other cages"
                ));
            }
            if !Cage::combinations(count, cage.sum).iter().any(|set| set.is_within(DigitSet::all(side))) {
                return Some(format!("in cage {number}, no {count} different digits add up to {}", cage.sum));
            }
            free = free - cage.cells;
        }
        None
    }
}
