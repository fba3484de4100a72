//! The vocabulary.
//!
//! A *cell* holds a *digit*. A *house* is a set of cells that holds every digit once: a row, a column,
//! a box or jigsaw region, a diagonal or a window. A *cage* is a set of cells with different digits and
//! a stated sum. Two cells are *peers*, and *see* each other, when they share a house or a cage.
//! A *candidate* is a digit that a cell may still take. The printed digits are *clues*, or *givens*.

mod cell;
mod digit;
mod grid;
mod kind;
mod puzzle;
mod rules;
mod shape;
mod symmetry;

pub(crate) use cell::{Candidate, Cell, CellSet};
pub(crate) use digit::{Digit, DigitSet};
pub(crate) use grid::Grid;
pub(crate) use kind::{Kind, Size, Variant};
pub use puzzle::Puzzle;
pub(crate) use rules::{Cage, Rules};
pub(crate) use shape::{House, HouseId, HouseKind, HouseSet, Shape};
pub(crate) use symmetry::{Orbit, Symmetry};

/// The positions of a word's set bits, lowest first.
pub(crate) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            lowest
        })
    })
}
