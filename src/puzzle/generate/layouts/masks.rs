//! Chooses the cells that hold clues, so that they form bars, blocks or diagonals with open space between.

use super::group::Group;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{CellSet, Digit, Shape};

const TRIES_AT_THE_COUNT: usize = 12;
const MOVES_PER_ORBIT: usize = 10;
/// The first moves may add this much disorder, and the last ones none.
const FIRST_SLACK: usize = 8;
/// Fewer different windows than this count as no better, since the fewest are those of a chessboard.
const FEW_WINDOWS: usize = 24;

// These add up to a mask's disorder, beside one for each different window of three cells by three.
const STRAY_CLUE: usize = 3;
const END_OF_A_STROKE: usize = 1;
const UNEVEN_HOUSE: usize = 2;
const EMPTY_LINE: usize = 2;
/// Two empty lines through the same boxes could be swapped, so no digits would do.
const SWAPPABLE_LINES: usize = 60;
const NEARLY_FULL_HOUSE: usize = 6;
const CLUE_IN_A_SHARED_BOX: usize = 1;

/// What a mask's clues are to form.
#[derive(Clone, Copy)]
pub(crate) enum Stroke {
    /// Bars may bend, and close into rings.
    Bars,
    Diagonals,
    Blocks,
    /// Bars and diagonals may meet.
    Any,
}

impl Stroke {
    pub fn random(rng: &mut SeededRng) -> Self {
        use Stroke::*;
        rng.pick_weighted(&[(Bars, 6), (Diagonals, 2), (Blocks, 1), (Any, 1)]).unwrap_or(Any)
    }
}

/// Makes and judges the masks of one design. A *mask* is a set of cells for clues.
pub(crate) struct Masker {
    shape: Shape,
    stroke: Stroke,
    orbits: Vec<CellSet>,
    /// The cells that several grids share.
    shared: CellSet,
}

impl Masker {
    pub fn new(shape: &Shape, group: Group, stroke: Stroke) -> Self {
        let topology = shape.rules().kind.topology();
        Self { shape: shape.clone(), stroke, orbits: group.orbits(topology), shared: topology.shared_cells() }
    }

    /// Returns `count` random cells that have the symmetry and avoid the `barred` ones, if it finds any.
    pub fn scattered(&self, count: usize, barred: CellSet, rng: &mut SeededRng) -> Option<CellSet> {
        let mut order = Vec::from_iter(self.orbits.iter().filter(|orbit| !orbit.intersects(barred)));
        (0..TRIES_AT_THE_COUNT).find_map(|_| {
            rng.shuffle(&mut order);
            let mut mask = CellSet::EMPTY;
            let mut missing = count;
            // Only a cell that is its own orbit can make an odd count, so one goes first.
            let lone = order.iter().find(|orbit| orbit.len() == 1).filter(|_| count % 2 == 1);
            for &&orbit in lone.into_iter().chain(&order) {
                if orbit.len() <= missing && !orbit.intersects(mask) {
                    mask |= orbit;
                    missing -= orbit.len();
                }
            }
            (missing == 0).then_some(mask)
        })
    }

    /// Moves a random orbit of the mask to one of the same length that has a cell among the `wanted` and none
    /// among the `barred`.
    pub fn moved(
        &self,
        mask: CellSet,
        wanted: CellSet,
        barred: CellSet,
        rng: &mut SeededRng,
    ) -> Option<CellSet> {
        let cell = mask.iter().nth(rng.below(mask.len()))?;
        let from = *self.orbits.iter().find(|orbit| orbit.contains(cell))?;
        let taken = mask | barred;
        let tries = (0..self.orbits.len()).map(|_| self.orbits[rng.below(self.orbits.len())]);
        let mut fitting = tries.filter(|to| to.intersects(wanted) && !to.intersects(taken));
        Some((mask - from) | fitting.find(|to| to.len() == from.len())?)
    }

    /// Adds an orbit of up to `room` cells that has one among the `wanted` and none among the `barred`.
    pub fn grown(
        &self,
        mask: CellSet,
        wanted: CellSet,
        barred: CellSet,
        room: usize,
        rng: &mut SeededRng,
    ) -> Option<CellSet> {
        let fits = |it: &CellSet| it.len() <= room && it.intersects(wanted) && !it.intersects(mask | barred);
        Some(mask | rng.pick(&Vec::from_iter(self.orbits.iter().copied().filter(fits)))?)
    }

    /// Returns the mask after moves that lower its disorder and avoid the `barred` cells, and the number of moves tried.
    pub fn tidied(&self, mut mask: CellSet, barred: CellSet, rng: &mut SeededRng) -> (CellSet, usize) {
        let moves = MOVES_PER_ORBIT * self.orbits.len();
        let mut disorder = self.disorder(mask);
        for left in (0..moves).rev() {
            let Some(moved) = self.moved(mask, self.shape.cells(), barred, rng) else { continue };
            let changed = self.disorder(moved);
            if changed <= disorder + rng.below(1 + FIRST_SLACK * left / moves) {
                (mask, disorder) = (moved, changed);
            }
        }
        (mask, moves)
    }

    /// Returns a number that is lower the more designed the mask looks, and the more evenly it is spread.
    pub fn disorder(&self, mask: CellSet) -> usize {
        let extent = self.shape.extent();
        // An empty row lies above the first and below the last.
        let mut rows = [0u32; Digit::MAX_COUNT + 2];
        for cell in mask.iter() {
            rows[cell.row(extent) + 1] |= 1 << cell.column(extent);
        }
        let rows = &rows[..extent + 2];
        different_windows(&rows[1..=extent]).max(FEW_WINDOWS)
            + self.raggedness(rows)
            + self.unevenness(mask)
            + CLUE_IN_A_SHARED_BOX * (mask & self.shared).len()
    }

    /// Returns a penalty for the clues that are not part of a stroke or that blur one, and for short strokes.
    fn raggedness(&self, rows: &[u32]) -> usize {
        let sides = |row: u32| row << 1 | row >> 1;
        let in_row = |rows: &[u32]| {
            let [above, row, below] = [rows[0], rows[1], rows[2]];
            let by_an_edge = sides(row) | above | below;
            let by_a_corner = sides(above | below);
            let pairs = row & row >> 1 & (above & above >> 1 | below & below >> 1);
            let in_a_block = pairs | pairs << 1;
            let in_a_fork = (row << 1 & row >> 1 & (above | below)) | (above & below & sides(row));
            let corners = [above << 1, above >> 1, below << 1, below >> 1];
            let in_a_lattice = corners[0] & corners[1] & (corners[2] | corners[3])
                | corners[2] & corners[3] & (corners[0] | corners[1]);
            let stray = match self.stroke {
                Stroke::Bars => !by_an_edge | in_a_block | in_a_fork,
                Stroke::Diagonals => by_an_edge | !by_a_corner | in_a_lattice,
                Stroke::Blocks => !in_a_block,
                Stroke::Any => !(by_an_edge | by_a_corner) | in_a_block | in_a_fork | in_a_lattice,
            };
            let is_end = match self.stroke {
                Stroke::Bars => (row << 1) ^ (row >> 1) ^ above ^ below,
                Stroke::Diagonals => corners.iter().fold(0, |odd, corner| odd ^ corner),
                Stroke::Blocks | Stroke::Any => 0,
            };
            STRAY_CLUE * (row & stray).count_ones() as usize
                + END_OF_A_STROKE * (row & is_end).count_ones() as usize
        };
        rows.windows(3).map(in_row).sum()
    }

    /// Returns a penalty for houses with far more or fewer clues than their share, which digits seldom make up for.
    fn unevenness(&self, mask: CellSet) -> usize {
        let side = self.shape.side();
        let share = (mask.len() * side + self.shape.rules().kind.cell_count() / 2)
            / self.shape.rules().kind.cell_count();
        let mut penalty = 0;
        let mut empty_lines: Vec<usize> = Vec::new();
        for (id, house) in self.shape.houses().iter().enumerate() {
            let count = house.cells.iter().filter(|&&cell| mask.contains(cell)).count();
            penalty += UNEVEN_HOUSE * count.abs_diff(share).saturating_sub(side / 4).pow(2);
            penalty += if count + 1 >= side { NEARLY_FULL_HOUSE } else { 0 };
            if count == 0 && !house.kind.is_block() {
                let first_block =
                    |line: usize| self.shape.houses_of(self.shape.houses()[line].cells[0]).first();
                let is_twin = |&other: &usize| {
                    self.shape.houses()[other].kind == house.kind && first_block(other) == first_block(id)
                };
                penalty += if empty_lines.iter().any(is_twin) { SWAPPABLE_LINES } else { EMPTY_LINE };
                empty_lines.push(id);
            }
        }
        penalty
    }
}

/// Counts the different patterns among the mask's windows of three cells by three.
fn different_windows(rows: &[u32]) -> usize {
    let mut seen = [0u64; 8];
    for three in rows.windows(3) {
        for left in 0..rows.len() - 2 {
            let [top, middle, bottom] = [0, 1, 2].map(|row| three[row] >> left & 7);
            seen[top as usize] |= 1 << (middle << 3 | bottom);
        }
    }
    seen.iter().map(|windows| windows.count_ones() as usize).sum()
}
