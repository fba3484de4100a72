//! Finds the bivalue universal grave (BUG). Apart from some extra candidates, every cell has two candidates
//! and every digit has two places in each house. Without the extras such a grid has no unique solution, so
//! one of them is true.

use super::choices::{ChoiceSize, candidates_by_position, find_choice};
use crate::puzzle::grade::{Candidates, Rating, Step, Technique, UniquenessType};
use crate::puzzle::sudoku::{Candidate, CellSet, DigitSet, HouseId};

const WITH_SEVERAL_EXITS: Rating = Rating(57);
/// The rating when the exits form a naked pair with another cell. Each further cell of the set adds a tenth.
const WITH_A_SUBSET: Rating = Rating(58);
const MAX_SUBSET_SIZE: usize = 5;

pub(super) fn find(board: &Candidates) -> Option<Step> {
    let exits = board.empty() - board.cells_with(2);
    let extras = extras(board, exits)?;
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let pattern = Step { ends: exits, chain: extras.clone(), ..Step::new(Technique::Bug, digits, exits) };
    let with = |deadly, rating| Step { deadly: Some(deadly), rating, ..pattern.clone() };
    if let [only] = extras[..] {
        return Some(Step { placement: Some(only), ..pattern });
    } else if let Some(cell) = exits.only() {
        return with(UniquenessType::OneCell, pattern.rating)
            .with_eliminations(&board.wanted, board.marked(exits, board.candidates(cell) - digits));
    }
    let seen_by_all = digits.only().map(|digit| board.ruled_out_by(digit, exits)).unwrap_or_default();
    let houses = board.shape.houses_holding(exits);
    let locked = || {
        let common =
            exits.iter().fold(board.shape.digits() - digits, |common, cell| common & board.candidates(cell));
        let locked = common.only().filter(|_| exits.len() == 2)?;
        let is_extra = |candidate: &Candidate| extras.contains(candidate);
        let mut eliminations = board.marked(exits, board.shape.digits().without(locked));
        eliminations.retain(|candidate| !is_extra(candidate));
        let is_locked = |&house: &HouseId| board.shape.houses()[house].set & board.holding(locked) == exits;
        with(UniquenessType::LockedDigit, WITH_SEVERAL_EXITS)
            .in_house(houses.iter().find(is_locked)?)
            .with_eliminations(&board.wanted, eliminations)
    };
    let subset = |size: usize| {
        let step = with(UniquenessType::Subset, WITH_A_SUBSET.plus_tenths(size as u8 - 2));
        houses.iter().find_map(|house| {
            step.clone()
                .in_house(house)
                .with_eliminations(&board.wanted, struck_by_subset(board, house, &step, size)?)
        })
    };
    with(UniquenessType::OneDigit, WITH_SEVERAL_EXITS)
        .with_eliminations(&board.wanted, seen_by_all)
        .or_else(locked)
        .or_else(|| (2..=MAX_SUBSET_SIZE).filter(|_| digits.has_several()).find_map(subset))
}

/// Returns the candidates without which the grid would be a grave, if there are any such.
fn extras(board: &Candidates, exits: CellSet) -> Option<Vec<Candidate>> {
    let shape = board.shape;
    let is_extra = |&Candidate { cell, digit }: &Candidate| {
        shape.houses_of(cell).iter().all(|house| board.places(house, digit).count_ones() > 2)
    };
    let mut extras = Vec::new();
    for cell in exits.iter() {
        let before = extras.len();
        extras.extend(board.candidates(cell).iter().map(|digit| Candidate { cell, digit }).filter(is_extra));
        if board.candidates(cell).len() != extras.len() - before + 2 {
            return None;
        }
    }
    let is_grave = shape.digits().iter().all(|digit| {
        let spared: CellSet =
            extras.iter().filter(|extra| extra.digit == digit).map(|extra| extra.cell).collect();
        shape
            .houses()
            .iter()
            .all(|house| matches!(((house.set & board.holding(digit)) - spared).len(), 0 | 2))
    });
    Some(extras).filter(|extras| is_grave && !extras.is_empty())
}

/// Returns what a naked set that includes the exits eliminates. One exit takes an extra digit, so together
/// they act as one cell of the set.
fn struck_by_subset(board: &Candidates, id: HouseId, grave: &Step, size: usize) -> Option<Vec<Candidate>> {
    let house = &board.shape.houses()[id];
    let candidates = candidates_by_position(board, id).map(|digits| digits | grave.digits.0);
    let exits = house.positions_of(grave.ends);
    let others = ChoiceSize { sets: size - 1, max_bits: size };
    find_choice(&candidates, board.empty_places(id) & !exits, others, &mut |positions, digits| {
        let eliminations = board.marked(house.set - house.cells_at(positions | exits), DigitSet(digits));
        Some(eliminations).filter(|eliminations| !eliminations.is_empty())
    })
}
