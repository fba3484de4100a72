//! Finds wings, which are a few cells of which at least one must hold a certain digit.

use super::choices::{ChoiceSize, candidates_by_position, find_choice};
use crate::puzzle::grade::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::{Cell, CellSet, Digit, DigitSet, bits};

pub(super) fn xy(board: &Candidates) -> Option<Step> {
    with_pivot(board, Technique::XyWing, 2)
}

pub(super) fn xyz(board: &Candidates) -> Option<Step> {
    with_pivot(board, Technique::XyzWing, 3)
}

/// Finds a pivot that sees two cells of two candidates each, with three digits among the three cells.
fn with_pivot(board: &Candidates, technique: Technique, pivot_size: usize) -> Option<Step> {
    let pairs = board.cells_with(2);
    board.cells_with(pivot_size).iter().find_map(|pivot| {
        let own = board.candidates(pivot);
        let fits = |&tip: &Cell| (board.candidates(tip) & own).len() == pivot_size - 1;
        let tips: CellSet = (pairs & board.shape.peers(pivot)).iter().filter(fits).collect();
        let mut couples = tips.iter().flat_map(|a| tips.iter().filter(move |&b| a < b).map(move |b| (a, b)));
        couples.find_map(|(a, b)| {
            let first = board.candidates(a);
            let second = board.candidates(b);
            let shared = (first & second).only()?;
            if !own.is_within(first | second) {
                return None;
            }
            let cells = CellSet::from_iter([pivot, a, b]);
            let ends = cells & board.holding(shared);
            Step { ends, ..Step::new(technique, own, cells) }
                .with_eliminations(&board.wanted, board.ruled_out_by(shared, ends))
        })
    })
}

/// Finds a WXYZ-wing or a larger one. It has `count` cells of a house with one digit to spare, and a *tip*,
/// which is a cell with two of their digits. If the tip takes the digit whose every place in the set it sees,
/// the set has no digit left to spare.
pub(super) fn with_set(board: &Candidates, count: usize) -> Option<Step> {
    let pairs = Vec::from_iter(board.cells_with(2).iter().map(|cell| (cell, board.candidates(cell))));
    let size = ChoiceSize { sets: count, max_bits: count + 1 };
    let mut best: Option<Step> = None;
    for (id, house) in board.shape.houses().iter().enumerate() {
        let candidates = candidates_by_position(board, id);
        find_choice(&candidates, board.empty_places(id), size, &mut |positions, digits| {
            let set = house.cells_at(positions);
            let digits = DigitSet(digits);
            let tips = pairs
                .iter()
                .filter(|&&(tip, own)| own.is_within(digits) && !set.contains(tip))
                .map(|&(tip, _)| tip);
            // A tip sees all the set's places for one of its digits.
            let is_linked = |tip: Cell| {
                let peers = &board.shape.all_peers()[tip.index()];
                let unseen = bits(positions).filter(|&at| !peers.contains(house.cells[at]));
                !board
                    .candidates(tip)
                    .is_within(DigitSet(unseen.fold(0, |digits, at| digits | candidates[at])))
            };
            let tips = tips.filter(|&tip| is_linked(tip));
            for step in tips.filter_map(|tip| wing_of(board, set, digits, tip)) {
                if best.as_ref().is_none_or(|best| step.rating < best.rating) {
                    best = Some(step.in_house(id));
                }
            }
            None::<()>
        });
    }
    best
}

fn wing_of(board: &Candidates, set: CellSet, digits: DigitSet, tip: Cell) -> Option<Step> {
    let own = board.candidates(tip);
    let linked = |&digit: &Digit| (set & board.holding(digit)).is_within(board.shape.peers(tip));
    let links: DigitSet = own.iter().filter(linked).collect();
    // With both of the tip's digits linked, every digit of the pattern has to be used.
    let certain = if links == own { digits } else { own.without(links.first()?) };
    let cells = set | CellSet::of(tip);
    let ruled_out = certain.iter().flat_map(|digit| board.ruled_out_by(digit, cells & board.holding(digit)));
    let ruled_out: Vec<_> = ruled_out.filter(|candidate| !cells.contains(candidate.cell)).collect();
    let widest = set.iter().map(|cell| board.candidates(cell).len()).max()?;
    let (technique, rating) = classify(set.len(), widest);
    Step { rating, ends: CellSet::of(tip), ..Step::new(technique, digits, cells) }
        .with_eliminations(&board.wanted, ruled_out)
}

/// Returns Sudoku Explainer's name and rating for a wing, by the set's size and the most candidates in one of
/// its cells.
fn classify(cells: usize, widest: usize) -> (Technique, Rating) {
    match (cells, widest) {
        (3, 3) => (Technique::WxyzWing, Rating(56)),
        (3, _) => (Technique::WxyzWing, Rating(55)),
        (4, 3) => (Technique::LargeWing, Rating(64)),
        (4, 5) => (Technique::LargeWing, Rating(62)),
        (4, _) => (Technique::LargeWing, Rating(63)),
        _ => (Technique::LargeWing, Rating(66)),
    }
}
