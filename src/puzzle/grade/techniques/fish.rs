//! Finds X-wings, swordfish and jellyfish: in some rows a digit is confined to as many columns, or the
//! reverse.

use std::ops::Range;

use super::choices::find_locked_set;
use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Digit, DigitSet, HouseId, bits};

pub(super) fn find(board: &Candidates, technique: Technique, count: usize) -> Option<Step> {
    board.shape.lines().find_map(|[rows, columns]| {
        find_in_lines(board, technique, count, rows.clone(), columns.clone())
            .or_else(|| find_in_lines(board, technique, count, columns, rows))
    })
}

/// Finds a digit that, in `count` of the `lines`, is confined to as many of the lines `across` them.
fn find_in_lines(
    board: &Candidates,
    technique: Technique,
    count: usize,
    lines: Range<HouseId>,
    across: Range<HouseId>,
) -> Option<Step> {
    let shape = board.shape;
    shape.digits().iter().find_map(|digit| {
        let mut places = [0; Digit::MAX_COUNT];
        for (slot, line) in places.iter_mut().zip(lines.clone()) {
            *slot = board.places(line, digit);
        }
        find_locked_set(&places[..lines.len()], count, |chosen, positions| {
            let houses = bits(chosen).map(|nth| lines.start + nth).collect();
            let cover = bits(positions).map(|nth| across.start + nth).collect();
            let pattern = Step::on_digit(technique, digit, shape.cells_of(houses) & board.holding(digit));
            let ruled_out = board.marked(shape.cells_of(cover) - shape.cells_of(houses), DigitSet::of(digit));
            Step { houses, cover, ..pattern }.with_eliminations(&board.wanted, ruled_out)
        })
    })
}
