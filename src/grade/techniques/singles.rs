//! A digit with one place, or a cell with one digit.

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
