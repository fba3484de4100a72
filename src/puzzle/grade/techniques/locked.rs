//! Finds locked candidates: all of a digit's places in one house lie in another house too. From a box into a
//! line this is called pointing, and from a line into a box, claiming.

use crate::puzzle::grade::failed_searches::LocalSearch;
use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Candidate, CellSet, Digit, HouseId, HouseKind, HouseSet};

/// A digit that is confined, in `house`, to `cells`. Those lie in `cover` too, so the digit cannot be in
/// `ruled_out`.
struct Lock {
    house: HouseId,
    cover: HouseId,
    digit: Digit,
    cells: CellSet,
    ruled_out: CellSet,
}

impl Lock {
    fn step(&self, technique: Technique) -> Step {
        let pattern = Step::on_digit(technique, self.digit, self.cells).in_house(self.house);
        Step { cover: HouseSet::of(self.cover), ..pattern }
    }

    fn eliminating(&self, board: &Candidates, technique: Technique) -> Option<Step> {
        self.step(technique).with_eliminations(
            &board.wanted,
            self.ruled_out.iter().map(|cell| Candidate { cell, digit: self.digit }).collect(),
        )
    }

    /// Returns the hidden single that the lock leaves in another house of the same kind that crosses the
    /// cover.
    fn placing(&self, board: &Candidates, technique: Technique) -> Option<Step> {
        let houses = board.shape.houses();
        board.shape.crossings(self.cover).iter().find_map(|crossing| {
            let other = &houses[crossing.other];
            if crossing.other == self.house || other.kind != houses[self.house].kind {
                return None;
            }
            let places = other.set & board.holding(self.digit);
            let cell = (places - self.ruled_out).only()?;
            if !places.intersects(self.ruled_out) {
                return None;
            }
            let placement = Some(Candidate { cell, digit: self.digit });
            Some(Step { placement_house: Some(crossing.other), placement, ..self.step(technique) })
        })
    }
}

fn find(
    board: &Candidates,
    starts_in: impl Fn(HouseKind) -> bool,
    use_lock: impl Fn(&Lock) -> Option<Step>,
) -> Option<Step> {
    let houses = board.shape.houses();
    for (id, house) in houses.iter().enumerate().filter(|(_, house)| starts_in(house.kind)) {
        if board.empty_places(id) == 0 || board.failed_searches(id).has(LocalSearch::Locks) {
            continue;
        }
        let mut has_lock = false;
        for crossing in board.shape.crossings(id) {
            for digit in board.locked_digits(id, crossing).iter() {
                has_lock = true;
                let lock = Lock {
                    house: id,
                    cover: crossing.other,
                    digit,
                    cells: house.cells_at(board.places(id, digit)),
                    ruled_out: houses[crossing.other]
                        .cells_at(board.places(crossing.other, digit) & !crossing.there),
                };
                if let Some(step) = use_lock(&lock) {
                    return Some(step);
                }
            }
        }
        if !has_lock {
            board.failed_searches(id).note(LocalSearch::Locks);
        }
    }
    None
}

pub(super) fn direct_pointing(board: &Candidates) -> Option<Step> {
    find(board, HouseKind::is_block, |lock| lock.placing(board, Technique::DirectPointing))
}

pub(super) fn direct_claiming(board: &Candidates) -> Option<Step> {
    find(board, HouseKind::is_line, |lock| lock.placing(board, Technique::DirectClaiming))
}

pub(super) fn pointing(board: &Candidates) -> Option<Step> {
    find(board, HouseKind::is_block, |lock| lock.eliminating(board, Technique::Pointing))
}

pub(super) fn claiming(board: &Candidates) -> Option<Step> {
    find(board, HouseKind::is_line, |lock| lock.eliminating(board, Technique::Claiming))
}
