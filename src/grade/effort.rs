//! Effort: a prediction of solving time.

use super::{Marks, Rating, Step};
use crate::sudoku::CellSet;

#[derive(Default)]
pub(super) struct Flow {
    pub v: Vec<(usize, usize, usize, u8)>,
}

impl Flow {
    pub fn observe(&mut self, marks: &Marks, step: &Step) {
        let (mut open, mut boxes) = (marks.cells_with(1), CellSet::EMPTY);
        let mut hidden = CellSet::EMPTY;
        for (id, house) in marks.shape.houses().iter().enumerate() {
            for digit in marks.lone_digits(id).iter() {
                let c = house.cells_at(marks.places(id, digit));
                open |= c; hidden |= c;
                if house.kind.is_block() { boxes |= c; }
            }
        }
        self.v.push((open.len(), boxes.len(), marks.empty().len(), step.rating.0));
    }

    pub fn effort(&self, _rating: Option<Rating>, _empty: usize) -> u32 {
        if std::env::var("FLOW").is_ok() { println!("{:?}", self.v); }
        0
    }
}
