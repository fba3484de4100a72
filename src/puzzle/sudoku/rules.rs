//! Defines a puzzle's rules: all that it shows besides its clues, as the plain data that is stored and printed.

use super::{Cage, Cell, CellSet, Kind, Mark};

/// A puzzle's kind, with its own regions, cages and marks if the kind has them.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Rules {
    pub kind: Kind,
    /// A region number for each cell. It is empty if the regions are the boxes.
    pub regions: Vec<u8>,
    pub cages: Vec<Cage>,
    pub marks: Vec<Mark>,
}

impl Rules {
    /// Returns rules with boxes, and with no cages or marks.
    pub fn plain(kind: Kind) -> Self {
        Self { kind, regions: Vec::new(), cages: Vec::new(), marks: Vec::new() }
    }

    /// Returns the cells of each jigsaw region, or of each box in reading order. A shared box comes once.
    pub fn region_cells(&self) -> Vec<CellSet> {
        let side = self.kind.side();
        if !self.regions.is_empty() {
            let mut regions = vec![CellSet::EMPTY; side];
            for (cell, &region) in Cell::all(side).zip(&self.regions) {
                regions[usize::from(region)].insert(cell);
            }
            return regions;
        }
        let extent = self.kind.extent();
        let (height, width) = self.kind.size().box_shape();
        let across = extent / width;
        let mut boxes = vec![CellSet::EMPTY; extent / height * across];
        for cell in self.kind.topology().cells().iter() {
            boxes[cell.row(extent) / height * across + cell.column(extent) / width].insert(cell);
        }
        boxes.retain(|cells| !cells.is_empty());
        boxes
    }

    /// Returns the number of each cell's box or jigsaw region, in text order.
    pub fn region_numbers(&self) -> impl Iterator<Item = usize> {
        let regions = self.region_cells();
        let listed = self.kind.topology().listed();
        listed.filter_map(move |cell| regions.iter().position(|region| region.contains(cell)))
    }
}
