//! Finds pointing steps that use a variant's rules: a candidate is false if each of a digit's places in a
//! house rules it out.

use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, HouseId};

/// A person does not follow more places than this at once.
const MAX_PLACES: u32 = 3;

/// Returns each digit that has few places in a house, with that house and those places.
fn confined<'a>(board: &'a Candidates) -> impl Iterator<Item = (HouseId, Digit, CellSet)> + 'a {
    board.shape.houses().iter().enumerate().flat_map(move |(id, house)| {
        let has_few = move |&digit: &Digit| (2..=MAX_PLACES).contains(&board.places(id, digit).count_ones());
        board
            .shape
            .digits()
            .iter()
            .filter(has_few)
            .map(move |digit| (id, digit, house.cells_at(board.places(id, digit))))
    })
}

/// Finds an elimination that needs at least one chess move. Plain pointing and claiming are found earlier.
pub(super) fn by_chess_moves(board: &Candidates) -> Option<Step> {
    let moves = || board.shape.rules().kind.variant().iter().flat_map(|variant| variant.moves());
    let side = board.shape.extent();
    let is_a_move = |a: Cell, b: Cell| moves().any(|&step| a.min(b).shifted(step, side) == Some(a.max(b)));
    moves().next()?;
    confined(board).find_map(|(house, digit, places)| {
        let mut ruled_out = board.ruled_out_by(digit, places);
        ruled_out.retain(|candidate| places.iter().any(|place| is_a_move(place, candidate.cell)));
        Step::on_digit(Technique::ChessPointing, digit, places)
            .in_house(house)
            .with_eliminations(&board.wanted, ruled_out)
    })
}

/// Finds an elimination by the rules between two cells. For example, if neighbours may not be consecutive, a
/// 5 that must be in one of two neighbours keeps 4 and 6 out of both.
pub(super) fn by_neighbours(board: &Candidates) -> Option<Step> {
    let mut constraints_at: Vec<Vec<&Constraint>> = vec![Vec::new(); board.grid().cells().len()];
    for constraint in board.shape.constraints() {
        for cell in constraint.cells().iter().filter(|&&cell| board.empty().contains(cell)) {
            constraints_at[cell.index()].push(constraint);
        }
    }
    confined(board).find_map(|(house, digit, places)| {
        let partners = |cell: Cell| {
            constraints_at[cell.index()].iter().flat_map(move |it| it.partners(Candidate { cell, digit }))
        };
        // This gives the digits that `cell` may hold if the digit is in `place`.
        let left_by = |place: Cell, cell: Cell| {
            let own = if place == cell { DigitSet::of(digit) } else { board.candidates(cell) };
            let unseen = if board.shape.peers(place).contains(cell) { own.without(digit) } else { own };
            partners(place)
                .filter(|&(other, _)| other == cell)
                .fold(unseen, |left, (_, digits)| left & digits)
        };
        let mut ruled_out = Vec::new();
        let reached: CellSet = places.iter().flat_map(partners).map(|(cell, _)| cell).collect();
        for cell in (reached & board.empty()).iter() {
            let lost = places.iter().fold(board.candidates(cell), |lost, place| lost - left_by(place, cell));
            ruled_out.extend(lost.iter().map(|digit| Candidate { cell, digit }));
        }
        Step::on_digit(Technique::NeighbourPointing, digit, places)
            .in_house(house)
            .with_eliminations(&board.wanted, ruled_out)
    })
}
