//! Finds unique rectangles and loops. These patterns would allow two solutions, so they cannot arise in a
//! puzzle that has one.

use super::choices::{ChoiceSize, candidates_by_position, find_choice};
use crate::puzzle::grade::{Candidates, Rating, Step, Technique, UniquenessType};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, DigitSet, HouseId, HouseSet};

/// The limit on the number of cells in a loop.
const MAX_LOOP_CELLS: usize = 14;
/// The most that a naked set with the exits adds to a rating. Larger sets are not looked for.
const MAX_EXTRA_TENTHS: usize = 3;

/// Finds the lowest-rated unique rectangle or loop, which is a set of cells in which two digits could be
/// swapped.
pub(super) fn loops(board: &Candidates) -> Option<Step> {
    let mut best = None;
    let pairs = board.cells_with(2);
    for start in pairs.iter() {
        let digits = board.candidates(start);
        let both = digits.iter().fold(board.empty(), |cells, digit| cells & board.holding(digit));
        // Each loop is found only from the first of its cells that have just the two candidates.
        let pool = both.iter().filter(|&cell| cell > start || !pairs.contains(cell)).collect();
        LoopSearch { board, digits, pool, best: &mut best }.extend(start, Loop::default());
    }
    best
}

#[derive(Clone, Copy, Default)]
struct Loop {
    cells: CellSet,
    /// The cells that have other candidates too. `extras` has those candidates.
    exits: CellSet,
    extras: DigitSet,
    /// The houses of the cells that would take the one digit, and of those that would take the other.
    houses: [HouseSet; 2],
}

struct LoopSearch<'a> {
    board: &'a Candidates<'a>,
    digits: DigitSet,
    pool: CellSet,
    best: &'a mut Option<Step>,
}

impl LoopSearch<'_> {
    /// Adds a cell to the loop if it fits, and searches on. `houses[0]` has the houses of the cells that take
    /// the same digit as this one.
    fn extend(&mut self, cell: Cell, mut so_far: Loop) {
        let shape = self.board.shape;
        let extras = self.board.candidates(cell) - self.digits;
        so_far.cells.insert(cell);
        so_far.extras |= extras;
        if !extras.is_empty() {
            so_far.exits.insert(cell);
        }
        let too_many_exits = so_far.exits.len() > 2 && so_far.extras.has_several();
        if too_many_exits || !(so_far.houses[0] & shape.houses_of(cell)).is_empty() {
            return;
        }
        so_far.houses[0] |= shape.houses_of(cell);
        // The digits can be swapped once every house holds both or neither. Go on in one that does not.
        let lopsided = so_far.houses[0] ^ so_far.houses[1];
        let Some(house) = lopsided.first() else { return self.conclude(&so_far) };
        if so_far.houses[0].contains(house) {
            so_far.houses.swap(0, 1);
        }
        if so_far.cells.len() < MAX_LOOP_CELLS {
            for next in ((shape.houses()[house].set & self.pool) - so_far.cells).iter() {
                self.extend(next, so_far);
            }
        }
    }

    /// Offers each way in which the exits keep a closed loop from having two solutions.
    fn conclude(&mut self, found: &Loop) {
        let board = self.board;
        let digits = self.digits;
        match (found.exits.len(), found.extras.only()) {
            (1, _) => {
                self.offer(found, Deduction::new(UniquenessType::OneCell, board.marked(found.exits, digits)))
            }
            (2.., Some(extra)) => {
                self.offer(
                    found,
                    Deduction::new(UniquenessType::OneDigit, board.ruled_out_by(extra, found.exits)),
                );
            }
            _ => {}
        }
        if found.exits.len() != 2 {
            return;
        }
        for id in board.shape.houses_holding(found.exits).iter() {
            let house = board.shape.houses()[id].set;
            if let Some(locked) = digits.iter().find(|&digit| house & board.holding(digit) == found.exits) {
                let eliminations = board.marked(found.exits, digits.without(locked));
                self.offer(
                    found,
                    Deduction {
                        house: Some(id),
                        ..Deduction::new(UniquenessType::LockedDigit, eliminations)
                    },
                );
            }
            if let Some(deduction) = subset_with_exits(board, id, found) {
                self.offer(found, deduction);
            }
        }
    }

    /// Keeps the deduction if it strikes something and is the lowest-rated so far.
    fn offer(&mut self, found: &Loop, deduction: Deduction) {
        if deduction.eliminations.is_empty() {
            return;
        }
        let (technique, base) = classify(found.cells.len());
        let rating = base.plus_tenths(deduction.extra_tenths);
        if self.best.as_ref().is_none_or(|best| rating < best.rating) {
            *self.best = Some(Step {
                rating,
                ends: found.exits,
                houses: deduction.house.into_iter().collect(),
                deadly: Some(deduction.deadly),
                eliminations: deduction.eliminations,
                ..Step::new(technique, self.digits, found.cells)
            });
        }
    }
}

/// What follows from a loop's exits.
struct Deduction {
    deadly: UniquenessType,
    eliminations: Vec<Candidate>,
    /// The house that the reasoning takes place in, if it needs one.
    house: Option<HouseId>,
    /// What the deduction adds to the loop's rating.
    extra_tenths: u8,
}

impl Deduction {
    fn new(deadly: UniquenessType, eliminations: Vec<Candidate>) -> Self {
        Self { deadly, eliminations, house: None, extra_tenths: 0 }
    }
}

/// Returns Sudoku Explainer's name and rating for a loop of this many cells.
fn classify(cells: usize) -> (Technique, Rating) {
    match cells {
        4 => (Technique::UniqueRectangle, Rating(45)),
        6 => (Technique::UniqueLoop, Rating(46)),
        8 => (Technique::UniqueLoop, Rating(47)),
        _ => (Technique::UniqueLoop, Rating(50)),
    }
}

/// Finds a naked set that includes the two exits. One of them takes an extra digit, so together they act as
/// one cell of the set. The rating goes by the smaller of that set and the hidden set that the house's other
/// cells make.
fn subset_with_exits(board: &Candidates, id: HouseId, found: &Loop) -> Option<Deduction> {
    let house = &board.shape.houses()[id];
    let candidates = candidates_by_position(board, id).map(|digits| digits | found.extras.0);
    let exits = house.positions_of(found.exits);
    let empty = board.empty_places(id).count_ones() as usize;
    let extra_tenths = |size: usize| size.min(empty - size).saturating_sub(2);
    let mut sizes: Vec<usize> =
        (2..empty - 1).filter(|&size| extra_tenths(size) <= MAX_EXTRA_TENTHS).collect();
    sizes.sort_by_key(|&size| extra_tenths(size));
    sizes.into_iter().find_map(|size| {
        let others = ChoiceSize { sets: size - 1, max_bits: size };
        find_choice(&candidates, board.empty_places(id) & !exits, others, &mut |positions, digits| {
            let eliminations = board.marked(house.set - house.cells_at(positions | exits), DigitSet(digits));
            if eliminations.is_empty() {
                return None;
            }
            let extra_tenths = extra_tenths(size) as u8;
            Some(Deduction { deadly: UniquenessType::Subset, eliminations, house: Some(id), extra_tenths })
        })
    })
}
