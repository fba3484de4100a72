//! Finds grids that have a table's cell for each of their cells.
//!
//! A grid is a square that shows all of its digits, or all but one. An empty edge, or a grid that touches it, leaves
//! a choice of squares. Those that clash are ruled out, and if more than one is left, the grid is refused.

mod leftovers;
mod sheet;
mod squares;

pub(super) use squares::find;
