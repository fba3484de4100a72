//! Chooses the cells that hold clues, so that they form bars, blocks or diagonals with open space between.

use super::group::Group;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellBits, CellSet, NARROW, Shape, WIDE};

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
    /// The length of each orbit, and each cell's index among the orbits.
    lengths: Vec<usize>,
    orbit_of: Vec<usize>,
    /// The cells that have a neighbour on their left, and those with one on their right.
    inner_sides: [CellSet; 2],
    /// The cells that several grids share.
    shared: CellSet,
}

impl Masker {
    pub fn new(shape: &Shape, group: Group, stroke: Stroke) -> Self {
        let topology = shape.rules().kind.topology();
        let (orbits, extent) = (group.orbits(topology), shape.extent());
        let mut orbit_of = vec![0; extent * extent];
        for (index, orbit) in orbits.iter().enumerate() {
            orbit.iter().for_each(|cell| orbit_of[cell.index()] = index);
        }
        let outside =
            |column| CellSet::all(extent) - (0..extent).map(|row| Cell::new(row, column, extent)).collect();
        Self {
            shape: shape.clone(),
            stroke,
            lengths: orbits.iter().map(CellSet::len).collect(),
            orbits,
            orbit_of,
            inner_sides: [0, extent - 1].map(outside),
            shared: if topology.is_overlapping() { topology.shared_cells() } else { CellSet::EMPTY },
        }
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
        match self.shape.is_narrow() {
            true => self
                .moved_with::<NARROW>(mask.resized(), wanted.resized(), barred.resized(), rng)
                .map(|it| it.resized()),
            false => self.moved_with(mask, wanted, barred, rng),
        }
    }

    /// In this file, `W` is the number of 64-bit words in a set of cells.
    #[inline]
    fn moved_with<const W: usize>(
        &self,
        mask: CellBits<W>,
        wanted: CellBits<W>,
        barred: CellBits<W>,
        rng: &mut SeededRng,
    ) -> Option<CellBits<W>> {
        let from = self.orbit_of[rng.cell(mask)?.index()];
        let taken = mask | barred;
        (0..self.orbits.len()).find_map(|_| {
            let index = rng.below(self.orbits.len());
            let to = self.orbits[index].resized();
            let fits =
                (self.lengths[index] == self.lengths[from]) & to.intersects(wanted) & !to.intersects(taken);
            fits.then(|| (mask - self.orbits[from].resized()) | to)
        })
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
    pub fn tidied(&self, mask: CellSet, barred: CellSet, rng: &mut SeededRng) -> (CellSet, usize) {
        let moves = MOVES_PER_ORBIT * self.orbits.len();
        let tidied = match self.shape.is_narrow() {
            true => self.tidied_with::<NARROW>(mask.resized(), barred.resized(), moves, rng).resized(),
            false => self.tidied_with(mask, barred, moves, rng),
        };
        (tidied, moves)
    }

    fn tidied_with<const W: usize>(
        &self,
        mut mask: CellBits<W>,
        barred: CellBits<W>,
        moves: usize,
        rng: &mut SeededRng,
    ) -> CellBits<W> {
        let mut disorder = self.disorder_within(mask, usize::MAX);
        let anywhere = self.shape.cells().resized();
        for left in (0..moves).rev() {
            let Some(moved) = self.moved_with(mask, anywhere, barred, rng) else { continue };
            let limit = disorder + rng.below(1 + FIRST_SLACK * left / moves);
            let changed = self.disorder_within(moved, limit);
            if changed <= limit {
                (mask, disorder) = (moved, changed);
            }
        }
        mask
    }

    /// Returns a number that is lower the more designed the mask looks, and the more evenly it is spread.
    pub fn disorder(&self, mask: CellSet) -> usize {
        match self.shape.is_narrow() {
            true => self.disorder_within::<NARROW>(mask.resized(), usize::MAX),
            false => self.disorder_within::<WIDE>(mask, usize::MAX),
        }
    }

    /// Like [`Self::disorder`], but stops counting once the number is above `limit`.
    fn disorder_within<const W: usize>(&self, mask: CellBits<W>, limit: usize) -> usize {
        let shared = CLUE_IN_A_SHARED_BOX * (mask & self.shared.resized()).len();
        let mut disorder = FEW_WINDOWS + self.raggedness(mask) + shared;
        if disorder <= limit {
            disorder += different_windows(mask, self.shape.extent()).saturating_sub(FEW_WINDOWS);
        }
        if disorder <= limit {
            disorder += self.unevenness(mask);
        }
        disorder
    }

    /// Returns a penalty for the clues that are not part of a stroke or that blur one, and for short strokes.
    fn raggedness<const W: usize>(&self, mask: CellBits<W>) -> usize {
        let extent = self.shape.extent();
        // Each of these sets has the cells whose neighbour on that side is a clue.
        let left_of = |cells: CellBits<W>| cells << 1 & self.inner_sides[0].resized();
        let right_of = |cells: CellBits<W>| cells >> 1 & self.inner_sides[1].resized();
        let (above, below, left, right) = (mask << extent, mask >> extent, left_of(mask), right_of(mask));
        let corners = [left_of(above), right_of(above), left_of(below), right_of(below)];
        let by_an_edge = left | right | above | below;
        let by_a_corner = corners[0] | corners[1] | corners[2] | corners[3];
        let in_a_block = left & (above & corners[0] | below & corners[2])
            | right & (above & corners[1] | below & corners[3]);
        let in_a_fork = left & right & (above | below) | above & below & (left | right);
        let in_a_lattice = corners[0] & corners[1] & (corners[2] | corners[3])
            | corners[2] & corners[3] & (corners[0] | corners[1]);
        let (in_a_stroke, ends) = match self.stroke {
            Stroke::Bars => (by_an_edge - in_a_block - in_a_fork, left ^ right ^ above ^ below),
            Stroke::Diagonals => {
                (by_a_corner - by_an_edge - in_a_lattice, corners[0] ^ corners[1] ^ corners[2] ^ corners[3])
            }
            Stroke::Blocks => (in_a_block, CellBits::EMPTY),
            Stroke::Any => {
                ((by_an_edge | by_a_corner) - in_a_block - in_a_fork - in_a_lattice, CellBits::EMPTY)
            }
        };
        STRAY_CLUE * (mask - in_a_stroke).len() + END_OF_A_STROKE * (mask & ends).len()
    }

    /// Returns a penalty for houses with far more or fewer clues than their share, which digits seldom make up for.
    fn unevenness<const W: usize>(&self, mask: CellBits<W>) -> usize {
        let side = self.shape.side();
        let share = (mask.len() * side + self.shape.rules().kind.cell_count() / 2)
            / self.shape.rules().kind.cell_count();
        let mut penalty = 0;
        let mut empty_lines: Vec<usize> = Vec::new();
        for (id, house) in self.shape.houses().iter().enumerate() {
            let count = (mask & house.set.resized()).len();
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
fn different_windows<const W: usize>(mut mask: CellBits<W>, extent: usize) -> usize {
    let mut next_row = || {
        let row = mask.first_word();
        mask = mask >> extent;
        row
    };
    let mut is_seen = [false; 1 << 9];
    let mut count = 0;
    let mut rows = [0, next_row(), next_row()];
    for _ in 2..extent {
        rows = [rows[1], rows[2], next_row()];
        for left in 0..extent - 2 {
            let window = rows.iter().fold(0, |window, row| window << 3 | (row >> left) as usize & 7);
            count += usize::from(!std::mem::replace(&mut is_seen[window], true));
        }
    }
    count
}
