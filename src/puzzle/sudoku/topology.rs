//! Says where the cells lie: in one square grid, or in several that overlap.

use std::sync::OnceLock;

use super::{Cell, CellSet, Digit, Size, Variant};

/// The row and the column of a grid's top left cell.
pub(crate) type Corner = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Topology {
    side: u8,
    extent: u8,
    /// The variant that lists the grids' corners, if there are several grids.
    board: Option<Variant>,
}

impl Topology {
    pub const NINE: Self = Self::square(9);
    /// The number of different values of [`Self::index`].
    pub(super) const COUNT: usize = Digit::MAX_COUNT + 1 + Variant::KNOWN.len();

    pub const fn square(side: usize) -> Self {
        Self { side: side as u8, extent: side as u8, board: None }
    }

    /// Returns the variant's overlapping 9x9 grids, if it has any.
    pub fn of_board(variant: Variant) -> Option<Self> {
        let last = variant.corners().iter().map(|&(top, left)| top.max(left)).max()?;
        Some(Self { extent: (last + Size::NINE.side()) as u8, board: Some(variant), ..Self::NINE })
    }

    /// Returns every board of overlapping grids.
    pub fn boards() -> impl Iterator<Item = Self> + Clone {
        Variant::KNOWN.iter().copied().filter_map(Self::of_board)
    }

    /// Returns the variant that names this board, or `None` for a single grid.
    pub fn board(self) -> Option<Variant> {
        self.board
    }

    pub fn is_overlapping(self) -> bool {
        self.board.is_some()
    }

    /// Returns a number that no other topology has, for tables of what is built only once.
    pub(super) fn index(self) -> usize {
        self.board.map_or(self.side(), |variant| Digit::MAX_COUNT + 1 + variant as usize)
    }

    /// Returns the side of each grid, which is the number of digits.
    pub fn side(self) -> usize {
        self.side.into()
    }

    /// Returns the number of rows of the whole board, which is also its number of columns.
    pub fn extent(self) -> usize {
        self.extent.into()
    }

    /// Returns the grids' corners in reading order, which is the order in which text lists the grids.
    pub fn corners(self) -> &'static [Corner] {
        self.board.map_or(&[(0, 0)], Variant::corners)
    }

    /// Returns the cells of the grid at this corner, row by row.
    pub fn grid_at(self, (top, left): Corner) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side * side).map(move |nth| Cell::new(top + nth / side, left + nth % side, self.extent()))
    }

    /// Returns the cells of each grid.
    pub fn grids(self) -> impl Iterator<Item = CellSet> + Clone {
        self.corners().iter().map(move |&corner| self.grid_at(corner).collect())
    }

    /// Returns the cells in text order. That is grid by grid, so a shared cell comes once for each of its grids.
    pub fn listed(self) -> impl Iterator<Item = Cell> {
        self.corners().iter().flat_map(move |&corner| self.grid_at(corner))
    }

    pub fn listed_count(self) -> usize {
        self.corners().len() * self.side().pow(2)
    }

    /// Returns the cell's first place in text order, or `None` if it lies in a gap.
    pub fn number_of(self, cell: Cell) -> Option<usize> {
        self.listed().position(|listed| listed == cell)
    }

    /// Returns the cell at this place in text order, if there are so many.
    pub fn cell_numbered(self, number: usize) -> Option<Cell> {
        let per_grid = self.side().pow(2);
        self.grid_at(*self.corners().get(number / per_grid)?).nth(number % per_grid)
    }

    /// Returns the cells that take a digit.
    pub fn cells(self) -> CellSet {
        static BUILT: [OnceLock<CellSet>; Topology::COUNT] = [const { OnceLock::new() }; _];
        match self.board {
            Some(_) => *BUILT[self.index()].get_or_init(|| self.listed().collect()),
            None => CellSet::all(self.side()),
        }
    }

    pub fn cell_count(self) -> usize {
        if self.is_overlapping() { self.cells().len() } else { self.side().pow(2) }
    }

    /// Returns the cells that belong to more than one grid.
    pub fn shared_cells(self) -> CellSet {
        let add = |(once, twice): (CellSet, CellSet), grid| (once | grid, twice | (once & grid));
        self.grids().fold((CellSet::EMPTY, CellSet::EMPTY), add).1
    }

    /// Returns whether two grids share more than one box. The board's outline then does not show where each lies.
    pub fn has_wide_overlaps(self) -> bool {
        let (side, corners) = (self.side(), self.corners());
        let overlap = |a: &Corner, b: &Corner| {
            side.saturating_sub(a.0.abs_diff(b.0)) * side.saturating_sub(a.1.abs_diff(b.1))
        };
        corners.iter().any(|a| corners.iter().any(|b| a != b && overlap(a, b) > side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::sudoku::{Kind, Shape};

    #[test]
    fn every_board_has_its_corners_in_reading_order_and_at_boxes() {
        for board in Topology::boards() {
            let corners = board.corners();
            assert!(corners.is_sorted() && corners[0].0 == 0, "{board:?}");
            assert!(corners.iter().all(|(top, left)| top % 3 == 0 && left % 3 == 0), "{board:?}");
            assert!(board.extent().pow(2) <= 64 * crate::puzzle::sudoku::CAGE_WORDS, "{board:?}");
        }
    }

    #[test]
    fn a_line_that_two_grids_share_is_one_house() {
        let counts = [
            ("samurai", 369, 131),
            ("twodoku", 153, 53),
            ("gattai-3", 180, 74),
            ("butterfly", 144, 64),
            ("flower", 189, 87),
            ("sohei", 288, 104),
            ("windmill", 333, 127),
        ];
        for (name, cells, houses) in counts {
            let variants = crate::puzzle::sudoku::Variants::parse(name).unwrap();
            let kind = Kind::new(Size::NINE, variants).unwrap();
            let shape = Shape::plain(kind);
            assert_eq!((kind.cell_count(), shape.houses().len()), (cells, houses), "{name}");
            for (grid, lines) in kind.topology().grids().zip(shape.lines()) {
                assert_eq!(lines.map(|lines| shape.cells_of(lines.collect())), [grid; 2], "{name}");
            }
        }
    }
}
