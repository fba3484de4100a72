//! Builds a board's houses and peers. This is the part of a shape that puzzles of one kind can share.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::house::{Crossing, HousePosition};
use super::topology::Corner;
use super::{
    Cell, CellSet, ExtraHouses, House, HouseId, HouseKind, HouseSet, Kind, MarkKind, Rules, Variant,
};

#[derive(Debug)]
pub(super) struct Geometry {
    pub cells: CellSet,
    pub houses: Vec<House>,
    /// Each grid's first row and first column, which its other rows and columns follow.
    pub first_lines: Vec<[HouseId; 2]>,
    pub crossings: Vec<Vec<Crossing>>,
    /// This field and the following ones have an entry for each cell.
    pub house_positions: Vec<Vec<HousePosition>>,
    pub house_sets: Vec<HouseSet>,
    pub peers: Vec<CellSet>,
}

impl Geometry {
    pub fn of(rules: &Rules) -> Arc<Self> {
        thread_local! {
            static SHARED: RefCell<HashMap<Kind, Arc<Geometry>>> = RefCell::default();
        }
        let build = || Arc::new(Self::new(rules));
        if !rules.regions.is_empty() || rules.kind.has(Variant::ExtraRegions) {
            return build();
        }
        // Cages and marks change nothing here.
        let key = rules.kind.variant().iter().filter(|it| it.is_arithmetic()).fold(rules.kind, Kind::without);
        SHARED.with_borrow_mut(|shared| shared.entry(key).or_insert_with(build).clone())
    }

    pub fn block_of(&self, cell: Cell) -> u8 {
        self.house_positions[cell.index()][0].house
    }

    fn new(rules: &Rules) -> Self {
        let houses = build_houses(rules);
        let extent = rules.kind.extent();
        let mut house_positions = vec![Vec::new(); extent * extent];
        let mut house_sets = vec![HouseSet::EMPTY; extent * extent];
        let mut peers = vec![CellSet::EMPTY; extent * extent];
        for (id, house) in houses.iter().enumerate() {
            for (position, &cell) in house.cells.iter().enumerate() {
                house_positions[cell.index()]
                    .push(HousePosition { house: id as u8, position: position as u8 });
                house_sets[cell.index()] |= HouseSet::of(id);
                peers[cell.index()] |= house.set;
                peers[cell.index()].remove(cell);
            }
        }
        for &step in rules.kind.variant().iter().flat_map(Variant::moves) {
            for (from, to) in Cell::all(extent).filter_map(|from| Some((from, from.shifted(step, extent)?))) {
                peers[from.index()].insert(to);
                peers[to.index()].insert(from);
            }
        }
        Self {
            cells: rules.kind.topology().cells(),
            first_lines: rules.kind.topology().grids().map(|grid| first_lines(grid, &houses)).collect(),
            crossings: (0..houses.len()).map(|id| crossings_of(id, &houses, &house_positions)).collect(),
            houses,
            house_positions,
            house_sets,
            peers,
        }
    }
}

fn first_lines(grid: CellSet, houses: &[House]) -> [HouseId; 2] {
    [HouseKind::Row, HouseKind::Column].map(|kind| {
        let first = houses.iter().position(|house| house.kind == kind && house.set.is_within(grid));
        first.expect("every grid has rows and columns")
    })
}

/// Returns the lines that the grid at `corner` adds to the houses. A corner is given as the grid's first line, and
/// the place where each line starts. Grids whose lines start at one place may share some. The first of them then
/// adds the lines of all, so that a shared line is one house, and each grid's lines still follow each other.
fn lines_added_by(
    corner: Corner,
    corners: impl Iterator<Item = Corner> + Clone,
    side: usize,
) -> Range<usize> {
    let (first, start) = corner;
    let firsts = corners.filter(move |other| other.1 == start).map(|other| other.0);
    if firsts.clone().any(|other| other < first && first < other + side) {
        return 0..0;
    }
    first..firsts.fold(first + side, |end, other| if other < end { end.max(other + side) } else { end })
}

fn crossings_of(id: HouseId, houses: &[House], house_positions: &[Vec<HousePosition>]) -> Vec<Crossing> {
    let mut crossings: Vec<_> =
        (0..houses.len()).map(|other| Crossing { other, here: 0, there: 0 }).collect();
    for (position, cell) in houses[id].cells.iter().enumerate() {
        for at in &house_positions[cell.index()] {
            let crossing = &mut crossings[usize::from(at.house)];
            crossing.here |= 1 << position;
            crossing.there |= 1 << at.position;
        }
    }
    crossings.retain(|crossing| crossing.other != id && crossing.here.count_ones() > 1);
    crossings
}

/// Returns the boxes or regions, then each grid's rows and columns, and then any extra houses.
fn build_houses(rules: &Rules) -> Vec<House> {
    let kind = rules.kind;
    let side = kind.side();
    let mut houses = Vec::new();
    let mut add =
        |kind, number, set: CellSet| houses.push(House { kind, number, cells: set.iter().collect(), set });
    // This builds a house's cells from the row and column of each of its positions.
    let cells = |place: &dyn Fn(usize) -> (usize, usize)| -> CellSet {
        (0..side).map(place).map(|(row, column)| Cell::new(row, column, kind.extent())).collect()
    };
    for (number, set) in rules.region_cells().into_iter().enumerate() {
        add(if rules.regions.is_empty() { HouseKind::Box } else { HouseKind::Region }, number, set);
    }
    let grids = kind.topology().corners().iter().copied();
    for (top, left) in grids.clone() {
        for row in lines_added_by((top, left), grids.clone(), side) {
            add(HouseKind::Row, row, cells(&|i| (row, left + i)));
        }
        for column in lines_added_by((left, top), grids.clone().map(|(top, left)| (left, top)), side) {
            add(HouseKind::Column, column, cells(&|i| (top + i, column)));
        }
    }
    for &(top, left) in kind.topology().corners() {
        for variant in kind.variant().iter() {
            let ExtraHouses::Diagonals(numbers) = variant.descriptor().houses else { continue };
            for &number in numbers {
                let column = |row| if number == 0 { row } else { side - 1 - row };
                add(HouseKind::Diagonal, number, cells(&|i| (top + i, left + column(i))));
            }
        }
    }
    if kind.variant().iter().any(|variant| variant.descriptor().houses == ExtraHouses::SamePlaceInBoxes) {
        let boxes =
            Vec::from_iter(rules.region_cells().into_iter().map(|cells| Vec::from_iter(cells.iter())));
        for place in 0..side {
            add(HouseKind::SamePlace, place, boxes.iter().map(|cells| cells[place]).collect());
        }
    }
    let areas = kind.variant().iter().flat_map(Variant::areas);
    let areas = areas.map(|area| area.iter().copied().map(Cell::at).collect::<CellSet>());
    let (windows, scattered): (Vec<_>, Vec<_>) = areas.partition(|cells| cells.is_connected(side));
    for (number, set) in scattered.into_iter().enumerate() {
        add(HouseKind::Scattered, number, set);
    }
    let extra =
        rules.marks.iter().filter(|mark| mark.kind == MarkKind::ExtraRegion && mark.cells.len() == side);
    for (number, set) in windows.into_iter().chain(extra.map(|mark| mark.set())).enumerate() {
        add(HouseKind::Window, number, set);
    }
    debug_assert!(houses.len() <= HouseSet::MAX_COUNT, "a {kind} has too many houses for a HouseSet");
    houses
}
