//! From a grid's givens to a puzzle with its rules.

use super::Unsolved;
use super::symbols::Reading;
use crate::sudoku::{Cage, Digit, Grid, Kind, Mark, Rules, Size, Topology, Variant, Variants};

/// 81 digits and dots, and nothing else: the quick way to read nearly all input.
pub(super) fn plain_nine(text: &str) -> Option<Grid> {
    if text.len() != Size::NINE.cells() {
        return None;
    }
    // No early exit, so that the compiler can check many bytes at once.
    let mut is_plain = true;
    let mut has_dots = false;
    let mut has_zeros = false;
    for byte in text.bytes() {
        is_plain &= byte.is_ascii_digit() | (byte == b'.');
        has_dots |= byte == b'.';
        has_zeros |= byte == b'0';
    }
    // With both, 0 may be a digit.
    let digit = |byte: u8| (byte > b'0').then(|| Digit::at(usize::from(byte - b'1')));
    (is_plain && !(has_dots && has_zeros)).then(|| text.bytes().map(digit).collect())
}

/// A grid with its rules, if they hold together.
pub(super) fn unsolved(
    givens: Grid,
    variant: Variants,
    regions: Vec<u8>,
    cages: Vec<Cage>,
    marks: Vec<Mark>,
) -> Reading<Unsolved> {
    let is_samurai = givens.topology() == Topology::Samurai;
    if variant.has(Variant::Samurai) && !is_samurai {
        return Err(format!(
            "a samurai has {} symbols, for its five grids",
            Topology::Samurai.listed_count()
        ));
    }
    let variant = if is_samurai { variant.with(Variant::Samurai) } else { variant };
    let size = if is_samurai {
        Size::NINE
    } else {
        Size::with_cells(givens.cells().len()).ok_or("the grid is not square")?
    };
    let kind = Kind::new(size, variant).map_err(|error| error.reason().to_string())?;
    let rules = Rules { kind, regions, cages, marks };
    match rules.flaw() {
        Some(flaw) => Err(flaw),
        None => Ok(Unsolved { rules, givens }),
    }
}

/// For a format that carries no regions, cages or marks.
pub(super) fn without_marks(givens: Grid, variant: Variants) -> Reading<Unsolved> {
    unsolved(givens, variant, Vec::new(), Vec::new(), Vec::new())
}
