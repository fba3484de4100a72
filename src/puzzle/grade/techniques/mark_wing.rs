//! Finds wings made of marks. A candidate is false if, through the marks on its cell, it would leave another
//! cell without a digit or a digit without a place in some house.
//!
//! It looks two moves ahead, as an XY-wing does: along the marks of one cell, and from there to the peers.

use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet};

/// For each digit, the empty cells that may take it, as bits. They fit, since only grids up to 9x9 have
/// marks.
#[derive(Clone, Copy)]
struct Places([u128; 9]);

impl Places {
    fn options(&self, board: &Candidates, cell: Cell) -> DigitSet {
        let has = |digit: &Digit| self.0[digit.index()] >> cell.index() & 1 != 0;
        board.grid()[cell].map_or_else(|| board.candidates(cell).iter().filter(has).collect(), DigitSet::of)
    }

    fn narrow(&mut self, board: &Candidates, cell: Cell, to: DigitSet) {
        for digit in (board.candidates(cell) - to).iter() {
            self.0[digit.index()] &= !(1 << cell.index());
        }
        if let Some(digit) = to.only() {
            self.0[digit.index()] &= !board.shape.all_peers()[cell.index()].low_bits();
        }
    }
}

pub(super) fn find(board: &Candidates) -> Option<Step> {
    let mut places = Places([0; _]);
    for digit in board.shape.digits().iter() {
        places.0[digit.index()] = board.holding(digit).low_bits();
    }
    // A person tries the cells with the fewest candidates first.
    let mut cells = Vec::from_iter(board.empty().iter());
    cells.sort_by_key(|&cell| board.candidates(cell).len());
    cells.into_iter().find_map(|cell| {
        let own = Vec::from_iter(board.shape.constraints().iter().filter(|constraint| constraint.has(cell)));
        own.first()?;
        board.candidates(cell).iter().find_map(|digit| refute(board, places, &own, Candidate { cell, digit }))
    })
}

/// Assumes a candidate, and returns the step that eliminates it if that leads to a contradiction. The step's
/// `chain` has the digits that the marks force. Its `ends` has the cell left without a digit, or its `cover`
/// the house left without a place.
fn refute(board: &Candidates, mut places: Places, own: &[&Constraint], supposed: Candidate) -> Option<Step> {
    places.narrow(board, supposed.cell, DigitSet::of(supposed.digit));
    let start = places;
    let mut step = Step::on_digit(Technique::MarkWing, supposed.digit, CellSet::of(supposed.cell));
    for constraint in own {
        // A mark that cannot be filled at all is a matter for simpler steps.
        let left = constraint.narrowed(|cell| start.options(board, cell))?;
        for (&cell, left) in constraint.cells().iter().zip(left) {
            if left != start.options(board, cell) {
                places.narrow(board, cell, left);
                step.cells.insert(cell);
                step.chain.extend(left.only().map(|digit| Candidate { cell, digit }));
            }
        }
    }
    let fillable = places.0.iter().fold(0, |cells, own| cells | own);
    if board.empty().low_bits() & !fillable != 0 {
        step.ends = board.empty().iter().filter(|cell| fillable >> cell.index() & 1 == 0).take(1).collect();
    } else {
        let (house, digit) = board.shape.houses().iter().enumerate().find_map(|(id, house)| {
            let is_shut_out = |&digit: &Digit| {
                places.0[digit.index()] & house.set.low_bits() == 0 && board.places(id, digit) != 0
            };
            Some((id, board.shape.digits().iter().find(is_shut_out)?))
        })?;
        step.cover = [house].into_iter().collect();
        step.digits = DigitSet::of(digit);
    }
    step.with_eliminations(&board.wanted, vec![supposed])
}
