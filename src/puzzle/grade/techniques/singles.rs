//! Finds singles: a digit with one place in a house (hidden), or a cell with one candidate (naked).

use crate::puzzle::grade::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::{Candidate, HouseKind, bits};

/// The rating of a hidden single in a line, which is harder to see than one in a block.
pub(super) const IN_A_LINE: Rating = Technique::HiddenSingle.highest();

pub(super) fn last_cell(board: &Candidates) -> Option<Step> {
    let houses = board.shape.houses();
    let id = board.first_nearly_full()?;
    let cell = houses[id].cells[bits(board.empty_places(id)).next()?];
    let digit = board.candidates(cell).only()?;
    Some(Step::single(Technique::LastCell, Candidate { cell, digit }).in_house(id))
}

/// Returns the single that a person sees first. The grader takes the boxes in order, but a person begins with
/// the fullest.
pub(in crate::puzzle::grade) fn easiest_single(board: &Candidates) -> Option<Step> {
    let in_the_fullest_block = || {
        let blocks = board.shape.houses().iter().enumerate().filter(|(_, house)| house.kind.is_block());
        let singles = blocks.filter_map(|(id, house)| Some((id, house, board.lone_digits(id).first()?)));
        let (id, house, digit) = singles.min_by_key(|&(id, ..)| board.empty_places(id).count_ones())?;
        let cell = house.cells_at(board.places(id, digit)).only()?;
        Some(Step::single(Technique::HiddenSingle, Candidate { cell, digit }).in_house(id))
    };
    last_cell(board).or_else(in_the_fullest_block).or_else(|| hidden_in_line(board)).or_else(|| naked(board))
}

pub(super) fn hidden_in_block(board: &Candidates) -> Option<Step> {
    hidden(board, HouseKind::is_block)
}

pub(super) fn hidden_in_line(board: &Candidates) -> Option<Step> {
    hidden(board, HouseKind::is_line).map(|step| Step { rating: IN_A_LINE, ..step })
}

fn hidden(board: &Candidates, is_searched: impl Fn(HouseKind) -> bool) -> Option<Step> {
    let houses = board.shape.houses().iter().enumerate();
    let (id, house, digit) = houses
        .filter(|(id, house)| is_searched(house.kind) && board.empty_places(*id) != 0)
        .find_map(|(id, house)| Some((id, house, board.lone_digits(id).first()?)))?;
    let cell = house.cells[bits(board.places(id, digit)).next()?];
    Some(Step::single(Technique::HiddenSingle, Candidate { cell, digit }).in_house(id))
}

pub(super) fn naked(board: &Candidates) -> Option<Step> {
    board.empty().iter().find_map(|cell| {
        let digit = board.candidates(cell).only()?;
        Some(Step::single(Technique::NakedSingle, Candidate { cell, digit }))
    })
}
