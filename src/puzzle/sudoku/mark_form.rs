//! Defines the ways in which a mark's cells can be arranged, and lists the places for marks of a fixed shape.

use super::{Cell, Size};

/// A number of rows down and of columns to the right.
pub(crate) type Offset = (isize, isize);

const STRAIGHT_STEPS: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTED_STEPS: [Offset; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkForm {
    /// Two neighbours, with the mark on their edge.
    Edge,
    /// Any cells, each marked by itself.
    Cells,
    /// Each cell touches the one before, at an edge or a corner.
    Line,
    /// The four cells round a crossing of the grid's lines, in reading order.
    Corner,
    /// The cells run inwards from a clue that stands outside the grid, on any side.
    Outside(Reach),
}

/// The cells that an outside clue speaks of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// A whole row or column, which gives the same clue from both ends.
    EitherEnd,
    /// A whole row or column, as it is seen from the clue.
    WholeLine,
    /// The cells of a row or column that lie in the nearest box.
    NearestBox,
    Diagonal,
}

impl MarkForm {
    pub fn is_outside(self) -> bool {
        matches!(self, Self::Outside(_))
    }

    /// Lists the cells of every possible mark at a corner or outside the grid. Other forms have none listed.
    pub fn places(self, size: Size) -> Vec<Vec<Cell>> {
        let side = size.side();
        let square =
            |cell: Cell| [(0, 0), (0, 1), (1, 0), (1, 1)].iter().map(|&it| cell.shifted(it, side)).collect();
        match self {
            Self::Edge | Self::Cells | Self::Line => Vec::new(),
            Self::Corner => Cell::all(side).filter_map(square).collect(),
            Self::Outside(reach) => {
                let steps = if reach == Reach::Diagonal { SLANTED_STEPS } else { STRAIGHT_STEPS };
                let firsts = |(down, right): Offset| {
                    Cell::all(side).filter(move |cell| cell.shifted((-down, -right), side).is_none())
                };
                let from = |step| firsts(step).map(move |first| reach.cells_from(first, step, size));
                steps.into_iter().flat_map(from).collect()
            }
        }
    }
}

impl Reach {
    /// Returns the cells of a clue that looks into the grid at `first`, in the direction of `step`.
    pub fn cells_from(self, first: Cell, step: Offset, size: Size) -> Vec<Cell> {
        let (box_height, box_width) = size.box_shape();
        let length = match self {
            Self::NearestBox if step.0 == 0 => box_width,
            Self::NearestBox => box_height,
            _ => size.side(),
        };
        std::iter::successors(Some(first), |cell| cell.shifted(step, size.side())).take(length).collect()
    }
}

/// Where an outside clue stands, and which way it looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outlook {
    /// The row and the column, of which at least one is -1 or the grid's side.
    pub place: Offset,
    pub step: Offset,
}

impl Outlook {
    /// Returns the outlook of a clue with these cells, which must be among its form's places.
    pub fn of(cells: &[Cell], side: usize) -> Self {
        let place_of = |cell: Cell| (cell.row(side) as isize, cell.column(side) as isize);
        let (row, column) = place_of(cells[0]);
        let step = match cells.get(1).copied().map(place_of) {
            Some((next_row, next_column)) => (next_row - row, next_column - column),
            // A diagonal of one cell cuts across a corner of the grid.
            None if row == column => (1, -1),
            None => (1, 1),
        };
        Self { place: (row - step.0, column - step.1), step }
    }
}
