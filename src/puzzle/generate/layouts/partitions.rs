//! Cuts an empty grid into symmetric cages or jigsaw regions.
//!
//! A *piece* is a cage or a region, as a bit for each cell. It grows cell by cell, and its images under the
//! symmetry grow with it. A piece that meets one of its images merges with it, and is then symmetric by itself.

use super::group::Group;
use super::regions::is_irregular;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet};

/// The tries at a whole partition, and at each of its pieces.
const TRIES: usize = 60;
const TRIES_PER_PIECE: usize = 10;
/// A piece takes a cell with this weight, by the number of its sides that the piece or a wall already closes.
const WEIGHT_BY_CLOSED_SIDES: [usize; 5] = [0, 2, 6, 20, 200];

/// The sizes of a killer's cages.
#[derive(Clone, Copy)]
pub(crate) struct CageSizes {
    /// The sizes to pick from at random.
    pub choices: &'static [usize],
    /// The least mean size, in tenths of a cell.
    pub min_mean: usize,
    pub max_single_cells: usize,
}

pub(crate) struct Cutter {
    side: usize,
    /// For each turn of the group but the identity, the image of each cell.
    images: Vec<Vec<u8>>,
    all: u128,
    first_column: u128,
}

fn cells(piece: u128) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(piece), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn size(piece: u128) -> usize {
    piece.count_ones() as usize
}

impl Cutter {
    /// `side` may be 11 at most.
    pub fn new(group: Group, side: usize) -> Self {
        let turns = group.turns().skip(1);
        let images =
            turns.map(|turn| Cell::all(side).map(|it| turn.of_cell(it, side).index() as u8).collect());
        let first_column = (0..side).fold(0, |column, row| column | 1 << (row * side));
        Self { side, images: images.collect(), all: CellSet::all(side).low_bits(), first_column }
    }

    /// Returns cages in reading order, or `None` if the tries run out.
    pub fn cages(&self, sizes: CageSizes, rng: &mut SeededRng) -> Option<Vec<CellSet>> {
        let is_wanted = |cages: &Vec<u128>| {
            cages.iter().filter(|&&cage| size(cage) == 1).count() <= sizes.max_single_cells
                && 10 * size(self.all) >= sizes.min_mean * cages.len()
        };
        let cage = |start, free: u128, tries: usize, rng: &mut SeededRng| {
            // A cage across an axis or the centre can have only some sizes, so later tries allow more cells.
            let wanted = (rng.pick(sizes.choices)? + tries / 3).min(self.side);
            let cage = self.grow(start, free, wanted, rng);
            let rest = free & !self.with_images(cage);
            let leaves_no_single = size(cage) > 1 && rest & !self.beside(rest) == 0;
            (leaves_no_single || sizes.max_single_cells > 0 && tries > 0).then_some(cage)
        };
        let cages = (0..TRIES).find_map(|_| self.cut(&cage, rng).filter(is_wanted))?;
        Some(cages.into_iter().map(CellSet::from_low_bits).collect())
    }

    /// Returns compact regions of which none is a rectangle, or `None` if the tries run out.
    pub fn regions(&self, rng: &mut SeededRng) -> Option<Vec<CellSet>> {
        let region = |start, free: u128, _, rng: &mut SeededRng| {
            let region = self.grow(start, free, self.side, rng);
            let is_good = size(region) == self.side
                && is_irregular(CellSet::from_low_bits(region), self.side)
                && self.divides_into_regions(free & !self.with_images(region));
            is_good.then_some(region)
        };
        // On a 9x9 this allows a mean perimeter of 17.3, where published jigsaws have 16.7.
        let is_compact = |regions: &Vec<u128>| {
            let perimeters: usize = regions.iter().map(|&region| self.perimeter(region)).sum();
            3 * perimeters <= self.side * (4 * self.side + 16)
        };
        let regions = (0..TRIES).find_map(|_| self.cut(&region, rng).filter(is_compact))?;
        Some(regions.into_iter().map(CellSet::from_low_bits).collect())
    }

    /// Covers the grid with the pieces that `piece_at` makes from a start, the free cells and the number of
    /// failed tries.
    fn cut(
        &self,
        piece_at: &dyn Fn(usize, u128, usize, &mut SeededRng) -> Option<u128>,
        rng: &mut SeededRng,
    ) -> Option<Vec<u128>> {
        let mut pieces = Vec::new();
        let mut free = self.all;
        while free != 0 {
            // The centre leaves the fewest choices, so it comes first. After it, the tightest corner does.
            let start = match free == self.all {
                true => self.side / 2 * (self.side + 1),
                false => cells(free).min_by_key(|&cell| size(self.beside(1 << cell) & free))?,
            };
            let piece = (0..TRIES_PER_PIECE).find_map(|tries| piece_at(start, free, tries, rng))?;
            pieces.extend(self.images(piece).chain([piece]));
            free &= !self.with_images(piece);
        }
        pieces.sort_by_key(|piece| piece.trailing_zeros());
        pieces.dedup();
        Some(pieces)
    }

    /// Returns a piece of `wanted` cells, or of fewer if it is hemmed in.
    fn grow(&self, start: usize, mut free: u128, wanted: usize, rng: &mut SeededRng) -> u128 {
        let mut piece = 1 << start;
        while size(piece) < wanted {
            let weight =
                |cell: usize| WEIGHT_BY_CLOSED_SIDES[4 - size(self.beside(1 << cell) & free & !piece)];
            let options =
                Vec::from_iter(cells(self.beside(piece) & free & !piece).map(|it| (it, weight(it))));
            let Some(next) = rng.pick_weighted(&options) else { break };
            match self.merged(piece | 1 << next) {
                grown if size(grown) <= wanted && grown & !free == 0 => piece = grown,
                _ => free &= !(1 << next),
            }
        }
        piece
    }

    fn images(&self, piece: u128) -> impl Iterator<Item = u128> {
        self.images.iter().map(move |image| cells(piece).fold(0, |turned, cell| turned | 1 << image[cell]))
    }

    fn with_images(&self, piece: u128) -> u128 {
        self.images(piece).fold(piece, |all, image| all | image)
    }

    /// Merges the piece with the images that overlap it.
    fn merged(&self, piece: u128) -> u128 {
        let grown = self.images(piece).filter(|image| image & piece != 0).fold(piece, |all, it| all | it);
        if grown == piece { piece } else { self.merged(grown) }
    }

    /// Returns the cells that share an edge with one of the piece's, which may be its own.
    fn beside(&self, piece: u128) -> u128 {
        let across = (piece << 1 & !self.first_column) | (piece & !self.first_column) >> 1;
        (across | piece << self.side | piece >> self.side) & self.all
    }

    fn perimeter(&self, piece: u128) -> usize {
        cells(piece).map(|cell| 4 - size(self.beside(1 << cell) & piece)).sum()
    }

    /// Returns whether each connected area of the free cells has room for a whole number of regions.
    fn divides_into_regions(&self, mut free: u128) -> bool {
        while free != 0 {
            let mut area = 1 << free.trailing_zeros();
            while self.beside(area) & free & !area != 0 {
                area |= self.beside(area) & free;
            }
            if !size(area).is_multiple_of(self.side) {
                return false;
            }
            free &= !area;
        }
        true
    }
}
