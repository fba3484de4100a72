//! A short cut through the first steps of grading, which is where a search for a level spends most.
//!
//! The ladder takes a last cell, or else a hidden single in a block, whenever there is one. In whatever
//! order those are taken they lead to the same position, so they need no pencil marks and no order.

use super::draft::Draft;
use crate::grade::{Rating, Technique};
use crate::sudoku::{Cell, CellSet, Digit, Shape};

/// The position after those steps.
pub(super) struct HeadStart {
    pub unsolved: CellSet,
    pub hardest: Option<(Rating, Technique)>,
}

/// Only for a draft without cages or marks: a step on those comes between these two on the ladder.
pub(super) fn head_start(draft: &Draft) -> HeadStart {
    let empty = draft.shape.cells() - draft.clues;
    let after_last_cells = without_last_cells(&draft.shape, empty);
    let unsolved = without_singles(draft, after_last_cells);
    let hardest = if unsolved != after_last_cells {
        Some(Technique::HiddenSingle)
    } else if unsolved != empty {
        Some(Technique::LastCell)
    } else {
        None
    };
    HeadStart { unsolved, hardest: hardest.map(|technique| (technique.lowest(), technique)) }
}

fn without_last_cells(shape: &Shape, mut empty: CellSet) -> CellSet {
    loop {
        let before = empty;
        for house in shape.houses() {
            if let Some(cell) = (house.set & empty).only() {
                empty.remove(cell);
            }
        }
        if empty == before {
            return empty;
        }
    }
}

fn without_singles(draft: &Draft, mut empty: CellSet) -> CellSet {
    let shape = &draft.shape;
    let digit_at = |cell: Cell| draft.solution[cell].map_or(0, |digit| digit.index());
    // For each digit, the cells that see it.
    let mut barred = [CellSet::EMPTY; Digit::MOST];
    for cell in (shape.cells() - empty).iter() {
        barred[digit_at(cell)] |= shape.peers(cell);
    }
    loop {
        let before = empty;
        for cell in before.iter() {
            let others = empty.without(cell);
            let other_places = others - barred[digit_at(cell)];
            let is_forced = shape.houses_of(cell).iter().any(|house| {
                let house = &shape.houses()[house];
                !house.set.meets(if house.kind.is_block() { other_places } else { others })
            });
            if is_forced {
                empty = others;
                barred[digit_at(cell)] |= shape.peers(cell);
            }
        }
        if empty == before {
            return empty;
        }
    }
}

/// Whether hidden and naked singles are enough, which makes the draft easy or medium.
pub(super) fn yields_to_singles(draft: &Draft) -> bool {
    let shape = &draft.shape;
    let digit_at = |cell: Cell| draft.solution[cell].map_or(0, |digit| digit.index());
    let mut barred = [CellSet::EMPTY; Digit::MOST];
    let barred = &mut barred[..shape.side()];
    for cell in draft.clues.iter() {
        barred[digit_at(cell)] |= shape.peers(cell);
    }
    let mut empty = shape.cells() - draft.clues;
    loop {
        let before = empty;
        for cell in before.iter() {
            let other_places = empty.without(cell) - barred[digit_at(cell)];
            let is_hidden =
                shape.houses_of(cell).iter().any(|house| !shape.houses()[house].set.meets(other_places));
            if is_hidden || barred.iter().filter(|cells| !cells.contains(cell)).count() == 1 {
                empty.remove(cell);
                barred[digit_at(cell)] |= shape.peers(cell);
            }
        }
        if empty == before {
            return empty.is_empty();
        }
    }
}
