//! Finds wings made of marks. A candidate is false if, through the marks on its cell, it would leave another
//! cell without a digit or a digit without a place in some house.
//!
//! It looks two moves ahead, as an XY-wing does: along the marks of one cell, and from there to the peers.

use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, HouseId};

/// Only grids up to 9x9 have marks.
const MAX_SIDE: usize = 9;

/// For each digit, the empty cells that may take it, as bits.
#[derive(Clone, Copy)]
struct Places([u128; MAX_SIDE]);

impl Places {
    fn narrow(&mut self, board: &Candidates, cell: Cell, to: DigitSet) {
        for digit in (board.candidates(cell) - to).iter() {
            self.0[digit.index()] &= !(1 << cell.index());
        }
        if let Some(digit) = to.only() {
            self.0[digit.index()] &= !board.shape.all_peers()[cell.index()].low_bits();
        }
    }
}

/// The places of the digits before anything is supposed.
struct Start<'a> {
    board: &'a Candidates<'a>,
    places: Places,
    /// For each digit, the houses that still lack it, with its places there.
    in_houses: [Vec<(HouseId, u128)>; MAX_SIDE],
}

pub(super) fn find(board: &Candidates) -> Option<Step> {
    let start = Start::new(board);
    // A person tries the cells with the fewest candidates first.
    let mut cells = Vec::from_iter(board.empty().iter());
    cells.sort_by_key(|&cell| board.candidates(cell).len());
    let mut own = Vec::new();
    cells.into_iter().find_map(|cell| {
        own.clear();
        own.extend(board.constraints_at(cell).map(|(_, constraint)| constraint));
        own.first()?;
        board.candidates(cell).iter().find_map(|digit| start.refute(&own, Candidate { cell, digit }))
    })
}

impl<'a> Start<'a> {
    fn new(board: &'a Candidates<'a>) -> Self {
        let mut start = Self { board, places: Places([0; _]), in_houses: Default::default() };
        for digit in board.shape.digits().iter() {
            let places = board.holding(digit).low_bits();
            start.places.0[digit.index()] = places;
            let in_each = board.shape.houses().iter().map(|house| places & house.set.low_bits());
            start.in_houses[digit.index()] = in_each.enumerate().filter(|&(_, own)| own != 0).collect();
        }
        start
    }

    /// Assumes a candidate, and returns the step that eliminates it if that leads to a contradiction. The step's
    /// `chain` has the digits that the marks force. Its `ends` has the cell left without a digit, or its `cover`
    /// the house left without a place.
    fn refute(&self, own: &[&Constraint], supposed: Candidate) -> Option<Step> {
        let left = self.supposing(own, supposed, |_, _| {})?;
        let unfillable = left.0.iter().fold(self.board.empty().low_bits(), |cells, own| cells & !own);
        let pattern = || Step::on_digit(Technique::MarkWing, supposed.digit, CellSet::of(supposed.cell));
        let mut step = if let Some(cell) = CellSet::from_low_bits(unfillable).first() {
            Step { ends: CellSet::of(cell), ..pattern() }
        } else {
            let (house, digit) = self.first_shut_out(&left)?;
            Step { cover: [house].into_iter().collect(), digits: DigitSet::of(digit), ..pattern() }
        };
        self.supposing(own, supposed, |cell, left| {
            step.cells.insert(cell);
            step.chain.extend(left.only().map(|digit| Candidate { cell, digit }));
        });
        step.with_eliminations(&self.board.wanted, vec![supposed])
    }

    /// Returns the places that are left if the candidate is true. `on_narrowed` gets each cell that one of its `own`
    /// marks narrows. Returns `None` if a mark cannot be filled at all, which is a matter for simpler steps.
    fn supposing(
        &self,
        own: &[&Constraint],
        supposed: Candidate,
        mut on_narrowed: impl FnMut(Cell, DigitSet),
    ) -> Option<Places> {
        let board = self.board;
        let (digit, peers) = (DigitSet::of(supposed.digit), &board.shape.all_peers()[supposed.cell.index()]);
        let options = |cell: Cell| match board.grid()[cell] {
            Some(written) => DigitSet::of(written),
            None if cell == supposed.cell => digit,
            None if peers.contains(cell) => board.candidates(cell) - digit,
            None => board.candidates(cell),
        };
        let mut places = self.places;
        places.narrow(board, supposed.cell, digit);
        for constraint in own {
            for (&cell, &left) in constraint.cells().iter().zip(&constraint.narrowed(options)?) {
                if left != options(cell) {
                    places.narrow(board, cell, left);
                    on_narrowed(cell, left);
                }
            }
        }
        Some(places)
    }

    /// Returns the first house in which a digit has lost all its places, and that digit.
    fn first_shut_out(&self, left: &Places) -> Option<(HouseId, Digit)> {
        let changed = (0..MAX_SIDE).filter(|&digit| left.0[digit] != self.places.0[digit]);
        let shut_out = changed.filter_map(|digit| {
            let (house, _) = self.in_houses[digit].iter().find(|(_, places)| places & left.0[digit] == 0)?;
            Some((*house, Digit::at(digit)))
        });
        shut_out.min()
    }
}
