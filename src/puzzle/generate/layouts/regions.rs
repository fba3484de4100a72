//! Makes jigsaw regions: starts from the boxes, and swaps cells across borders until no region is a rectangle.

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Grid, Kind, Rules};

const TRIES_PER_CELL: usize = 40;

/// Returns rules with random regions, or `None` if the swaps happened to leave a rectangle. If a `solution` is
/// given, which must be valid under boxes, it stays valid under the regions.
pub(crate) fn jigsaw(kind: Kind, solution: Option<&Grid>, rng: &mut SeededRng) -> Option<Rules> {
    let cells = kind.cell_count();
    let mut map = RegionMap::of_boxes(kind);
    let mut trades = 0;
    for _ in 0..TRIES_PER_CELL * cells {
        if trades >= cells && map.regions.iter().all(|&region| is_irregular(region, map.side)) {
            return Some(Rules { regions: map.owners, ..Rules::plain(kind) });
        }
        if map.try_trade(solution, rng) {
            trades += 1;
        }
    }
    None
}

struct RegionMap {
    side: usize,
    regions: Vec<CellSet>,
    /// For each cell, its region.
    owners: Vec<u8>,
    /// A buffer for the cells to pick from, which is reused to save allocations.
    options: Vec<Cell>,
}

impl RegionMap {
    fn of_boxes(kind: Kind) -> Self {
        let regions = Rules::plain(kind).region_cells();
        let mut owners = vec![0; kind.cell_count()];
        for (number, region) in (0..).zip(&regions) {
            for cell in region.iter() {
                owners[cell.index()] = number;
            }
        }
        Self { side: kind.side(), regions, owners, options: Vec::new() }
    }

    /// Gives a random cell to a region beside it for one in return, if both regions stay in one piece.
    fn try_trade(&mut self, solution: Option<&Grid>, rng: &mut SeededRng) -> bool {
        let Self { side, ref mut regions, ref mut owners, ref mut options } = *self;
        let given = Cell::at(rng.below(owners.len()));
        let giver = usize::from(owners[given.index()]);
        options.clear();
        options.extend(given.neighbours(side).filter(|&next| !regions[giver].contains(next)));
        let Some(across) = rng.pick(options) else { return false };
        let taker = usize::from(owners[across.index()]);

        let kept = regions[giver].without(given);
        options.clear();
        options.extend(
            regions[taker].iter().filter(|cell| cell.neighbours(side).any(|next| kept.contains(next))),
        );
        if let Some(solution) = solution {
            options.retain(|&cell| solution[cell] == solution[given]);
        }
        let Some(returned) = rng.pick(options) else { return false };

        let givers_cells = kept | CellSet::of(returned);
        let takers_cells = regions[taker].without(returned) | CellSet::of(given);
        if !givers_cells.is_connected(side) || !takers_cells.is_connected(side) {
            return false;
        }
        regions[giver] = givers_cells;
        regions[taker] = takers_cells;
        owners.swap(given.index(), returned.index());
        true
    }
}

/// Returns whether the region is neither a rectangle nor a straight line.
pub(super) fn is_irregular(region: CellSet, side: usize) -> bool {
    let mut rows = 0u16;
    let mut columns = 0u16;
    for cell in region.iter() {
        rows |= 1 << cell.row(side);
        columns |= 1 << cell.column(side);
    }
    (rows.count_ones() * columns.count_ones()) as usize > region.len()
}
