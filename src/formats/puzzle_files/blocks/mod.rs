//! Finds grids that have a table's cell for each of their cells.
//!
//! A grid is a square that shows all of its digits, or all but one. An empty edge leaves a choice of squares, which
//! is narrowed to those that no other cell touches, then to those without a clash, and then to the fullest.

mod leftovers;
mod sheet;
mod squares;

pub(super) use squares::find;
