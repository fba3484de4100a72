//! Cuts an empty grid into symmetric cages or jigsaw regions.
//!
//! A *piece* is a cage or a region. It grows cell by cell, and its images under the
//! symmetry grow with it. A piece that meets one of its images merges with it, and is then symmetric by itself.

use super::group::Group;
use super::regions::is_irregular;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{CAGE_WORDS, Cell, CellBits, CellSet, NARROW, Topology};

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

/// Returns cages in reading order, or `None` if the tries run out.
pub(crate) fn cut_cages(
    group: Group,
    board: Topology,
    sizes: CageSizes,
    rng: &mut SeededRng,
) -> Option<Vec<CellSet>> {
    if board.extent().pow(2) <= 64 * NARROW {
        Cutter::<NARROW>::new(group, board).cages(sizes, rng)
    } else {
        Cutter::<CAGE_WORDS>::new(group, board).cages(sizes, rng)
    }
}

/// Returns compact regions of which none is a rectangle, or `None` if the tries run out. The grid's side may be 11
/// at most.
pub(crate) fn cut_regions(group: Group, grid: Topology, rng: &mut SeededRng) -> Option<Vec<CellSet>> {
    Cutter::<NARROW>::new(group, grid).regions(rng)
}

/// Cuts a board whose cells fit in `W` words.
struct Cutter<const W: usize> {
    side: usize,
    extent: usize,
    /// For each turn of the group but the identity, the image of each cell.
    images: Vec<Vec<Cell>>,
    all: CellBits<W>,
    first_column: CellBits<W>,
}

impl<const W: usize> Cutter<W> {
    fn new(group: Group, board: Topology) -> Self {
        let extent = board.extent();
        let images =
            group.turns().skip(1).map(|turn| Cell::all(extent).map(|it| turn.of_cell(it, extent)).collect());
        let first_column = (0..extent).map(|row| Cell::new(row, 0, extent)).collect();
        Self {
            side: board.side(),
            extent,
            images: images.collect(),
            all: board.cells().resized(),
            first_column,
        }
    }

    fn cages(&self, sizes: CageSizes, rng: &mut SeededRng) -> Option<Vec<CellSet>> {
        let is_wanted = |cages: &Vec<CellBits<W>>| {
            cages.iter().filter(|cage| cage.len() == 1).count() <= sizes.max_single_cells
                && 10 * self.all.len() >= sizes.min_mean * cages.len()
        };
        let cage = |start, free: CellBits<W>, tries: usize, rng: &mut SeededRng| {
            // A cage across an axis or the centre can have only some sizes, so later tries allow more cells.
            let wanted = (rng.pick(sizes.choices)? + tries / 3).min(self.side);
            let cage = self.grow(start, free, wanted, rng);
            let rest = free - self.with_images(cage);
            let leaves_no_single = cage.len() > 1 && rest.is_within(self.beside(rest));
            (leaves_no_single || sizes.max_single_cells > 0 && tries > 0).then_some(cage)
        };
        let cages = (0..TRIES).find_map(|_| self.cut(&cage, rng).filter(is_wanted))?;
        Some(cages.iter().map(CellBits::resized).collect())
    }

    fn regions(&self, rng: &mut SeededRng) -> Option<Vec<CellSet>> {
        let region = |start, free: CellBits<W>, _, rng: &mut SeededRng| {
            let region = self.grow(start, free, self.side, rng);
            let is_good = region.len() == self.side
                && is_irregular(region.resized(), self.side)
                && self.divides_into_regions(free - self.with_images(region));
            is_good.then_some(region)
        };
        // On a 9x9 this allows a mean perimeter of 17.3, where published jigsaws have 16.7.
        let is_compact = |regions: &Vec<CellBits<W>>| {
            let perimeters: usize = regions.iter().map(|&region| self.perimeter(region)).sum();
            3 * perimeters <= self.side * (4 * self.side + 16)
        };
        let regions = (0..TRIES).find_map(|_| self.cut(&region, rng).filter(is_compact))?;
        Some(regions.iter().map(CellBits::resized).collect())
    }

    /// Covers the board with the pieces that `piece_at` makes from a start, the free cells and the number of
    /// failed tries.
    fn cut(
        &self,
        piece_at: &impl Fn(Cell, CellBits<W>, usize, &mut SeededRng) -> Option<CellBits<W>>,
        rng: &mut SeededRng,
    ) -> Option<Vec<CellBits<W>>> {
        let centre = Cell::new(self.extent / 2, self.extent / 2, self.extent);
        let mut pieces = Vec::new();
        let mut free = self.all;
        while !free.is_empty() {
            // The centre leaves the fewest choices, so it comes first. After it, the tightest corner does.
            let start = match free.contains(centre) {
                true => centre,
                false => free.iter().min_by_key(|&cell| self.neighbours_among(cell, free))?,
            };
            let piece = (0..TRIES_PER_PIECE).find_map(|tries| piece_at(start, free, tries, rng))?;
            pieces.extend(self.images(piece).chain([piece]));
            free = free - self.with_images(piece);
        }
        pieces.sort_by_key(CellBits::first);
        pieces.dedup();
        Some(pieces)
    }

    /// Returns a piece of `wanted` cells, or of fewer if it is hemmed in.
    fn grow(&self, start: Cell, mut free: CellBits<W>, wanted: usize, rng: &mut SeededRng) -> CellBits<W> {
        let mut piece = CellBits::of(start);
        while piece.len() < wanted {
            let open = free - piece;
            let weight = |cell| WEIGHT_BY_CLOSED_SIDES[4 - self.neighbours_among(cell, open)];
            let options = Vec::from_iter((self.beside(piece) & open).iter().map(|it| (it, weight(it))));
            let Some(next) = rng.pick_weighted(&options) else { break };
            match self.merged(piece | CellBits::of(next)) {
                grown if grown.len() <= wanted && grown.is_within(free) => piece = grown,
                _ => free.remove(next),
            }
        }
        piece
    }

    fn images(&self, piece: CellBits<W>) -> impl Iterator<Item = CellBits<W>> {
        self.images.iter().map(move |image| piece.iter().map(|cell| image[cell.index()]).collect())
    }

    fn with_images(&self, piece: CellBits<W>) -> CellBits<W> {
        self.images(piece).fold(piece, |all, image| all | image)
    }

    /// Merges the piece with the images that overlap it.
    fn merged(&self, piece: CellBits<W>) -> CellBits<W> {
        let grown =
            self.images(piece).filter(|image| image.intersects(piece)).fold(piece, |all, it| all | it);
        if grown == piece { piece } else { self.merged(grown) }
    }

    /// Returns the cells that share an edge with one of the piece's, which may be its own.
    fn beside(&self, piece: CellBits<W>) -> CellBits<W> {
        let across = ((piece << 1) - self.first_column) | (piece - self.first_column) >> 1;
        (across | piece << self.extent | piece >> self.extent) & self.all
    }

    fn neighbours_among(&self, cell: Cell, cells: CellBits<W>) -> usize {
        (self.beside(CellBits::of(cell)) & cells).len()
    }

    fn perimeter(&self, piece: CellBits<W>) -> usize {
        piece.iter().map(|cell| 4 - self.neighbours_among(cell, piece)).sum()
    }

    /// Returns whether each connected area of the free cells has room for a whole number of regions.
    fn divides_into_regions(&self, mut free: CellBits<W>) -> bool {
        while let Some(first) = free.first() {
            let mut area = CellBits::of(first);
            while !(self.beside(area) & free).is_within(area) {
                area |= self.beside(area) & free;
            }
            if !area.len().is_multiple_of(self.side) {
                return false;
            }
            free = free - area;
        }
        true
    }
}
