//! Finds singles: a digit with one place in a house (hidden), or a cell with one candidate (naked).

use crate::grade::{Marks, Rating, Step, Technique};
use crate::sudoku::{Candidate, HouseKind, bits};

/// A hidden single is harder to see in a line than in a block.
pub(super) const IN_A_LINE: Rating = Technique::HiddenSingle.highest();

pub(super) fn last_cell(marks: &Marks) -> Option<Step> {
    let houses = marks.shape.houses();
    let id = marks.first_nearly_full()?;
    let cell = houses[id].cells[bits(marks.empty_places(id)).next()?];
    let digit = marks.candidates(cell).only()?;
    Some(Step::single(Technique::LastCell, Candidate { cell, digit }).in_house(id))
}

/// Returns the single that a person sees first. The grader takes the boxes in order, but a person begins with
/// the fullest.
pub(in crate::grade) fn plainest_single(marks: &Marks) -> Option<Step> {
    let in_the_fullest_block = || {
        let blocks = marks.shape.houses().iter().enumerate().filter(|(_, house)| house.kind.is_block());
        let singles = blocks.filter_map(|(id, house)| Some((id, house, marks.lone_digits(id).first()?)));
        let (id, house, digit) = singles.min_by_key(|&(id, ..)| marks.empty_places(id).count_ones())?;
        let cell = house.cells_at(marks.places(id, digit)).only()?;
        Some(Step::single(Technique::HiddenSingle, Candidate { cell, digit }).in_house(id))
    };
    last_cell(marks).or_else(in_the_fullest_block).or_else(|| hidden_in_line(marks)).or_else(|| naked(marks))
}

pub(super) fn hidden_in_block(marks: &Marks) -> Option<Step> {
    hidden(marks, HouseKind::is_block)
}

pub(super) fn hidden_in_line(marks: &Marks) -> Option<Step> {
    hidden(marks, HouseKind::is_line).map(|step| Step { rating: IN_A_LINE, ..step })
}

fn hidden(marks: &Marks, is_searched: impl Fn(HouseKind) -> bool) -> Option<Step> {
    let houses = marks.shape.houses().iter().enumerate();
    let (id, house, digit) = houses
        .filter(|(id, house)| is_searched(house.kind) && marks.empty_places(*id) != 0)
        .find_map(|(id, house)| Some((id, house, marks.lone_digits(id).first()?)))?;
    let cell = house.cells[bits(marks.places(id, digit)).next()?];
    Some(Step::single(Technique::HiddenSingle, Candidate { cell, digit }).in_house(id))
}

pub(super) fn naked(marks: &Marks) -> Option<Step> {
    marks.empty().iter().find_map(|cell| {
        let digit = marks.candidates(cell).only()?;
        Some(Step::single(Technique::NakedSingle, Candidate { cell, digit }))
    })
}
