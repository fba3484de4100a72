//! Finds subsets, which are as many cells as digits in one house. In a naked subset the cells can take no
//! other digits, and in a hidden one the digits can go in no other cells.

use super::choices::{candidates_by_position, find_locked_set};
use crate::puzzle::grade::failed_searches::LocalSearch;
use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Candidate, DigitSet, House, HouseId};

fn in_houses(
    board: &Candidates,
    search: LocalSearch,
    min_empty: usize,
    find: impl Fn(HouseId, &House) -> Option<Step>,
) -> Option<Step> {
    board.shape.houses().iter().enumerate().find_map(|(id, house)| {
        board.search_once(board.failed_searches(id), search, || {
            if (board.empty_places(id).count_ones() as usize) < min_empty { None } else { find(id, house) }
        })
    })
}

// Houses with too few empty cells are skipped, since their other cells form a smaller subset with the same
// effect.
pub(super) fn naked(board: &Candidates, technique: Technique, count: usize) -> Option<Step> {
    in_houses(board, LocalSearch::NakedSet(count), 2 * count, |id, house| {
        find_locked_set(
            &candidates_by_position(board, id)[..house.cells.len()],
            count,
            |positions, digits| {
                let cells = house.cells_at(positions);
                let digits = DigitSet(digits);
                Step::new(technique, digits, cells)
                    .in_house(id)
                    .with_eliminations(&board.wanted, board.marked(house.set - cells, digits))
            },
        )
    })
}

pub(super) fn hidden(board: &Candidates, technique: Technique, count: usize) -> Option<Step> {
    in_houses(board, LocalSearch::HiddenSet(count), 2 * count + 1, |id, house| {
        find_locked_set(board.all_places(id), count, |digits, positions| {
            let cells = house.cells_at(positions);
            let digits = DigitSet(digits);
            let others = board.marked(cells, board.shape.digits() - digits);
            Step::new(technique, digits, cells).in_house(id).with_eliminations(&board.wanted, others)
        })
    })
}

/// Finds a hidden subset that leaves another digit one place in the same house.
pub(super) fn direct_hidden(board: &Candidates, technique: Technique, count: usize) -> Option<Step> {
    in_houses(board, LocalSearch::DirectHiddenSet(count), count + 1, |id, house| {
        find_locked_set(board.all_places(id), count, |digits, positions| {
            let placed = (board.shape.digits() - DigitSet(digits)).iter().find_map(|digit| {
                let cell = house.cells_at(board.places(id, digit) & !positions).only()?;
                Some(Candidate { cell, digit })
            })?;
            let pattern = Step::new(technique, DigitSet(digits), house.cells_at(positions)).in_house(id);
            Some(Step { placement_house: Some(id), placement: Some(placed), ..pattern })
        })
    })
}
