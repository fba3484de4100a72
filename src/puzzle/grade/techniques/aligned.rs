//! Finds aligned exclusions. Some ways of filling a few *base* cells would leave no digit for an *excluder*,
//! which is a cell that sees them all. A candidate that is in none of the other ways is false.

use crate::puzzle::grade::{Candidates, Step, Technique};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, DigitSet};

/// The cells with few enough candidates to be excluders. `seen_by` has, for each cell, the excluders that it
/// sees.
struct Excluders {
    /// The empty cells that see at least one excluder.
    bases: CellSet,
    seen_by: Vec<CellSet>,
}

impl Excluders {
    fn new(board: &Candidates, max_digits: usize) -> Self {
        let all = (2..=max_digits).fold(CellSet::EMPTY, |cells, count| cells | board.cells_with(count));
        let seen_by: Vec<CellSet> = board.shape.all_peers().iter().map(|&peers| peers & all).collect();
        Self {
            bases: board.empty().iter().filter(|cell| !seen_by[cell.index()].is_empty()).collect(),
            seen_by,
        }
    }

    /// Returns each pair of bases that have two or more excluders in common, with those excluders.
    fn pairs(&self) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
        let with_earlier = move |second: Cell| {
            self.bases.iter().take_while(move |&it| it < second).map(move |first| [first, second])
        };
        let common = |pair: [Cell; 2]| (pair, self.seen_by[pair[0].index()] & self.seen_by[pair[1].index()]);
        self.bases.iter().flat_map(with_earlier).map(common).filter(|(_, common)| common.len() >= 2)
    }
}

pub(super) fn pair(board: &Candidates) -> Option<Step> {
    Excluders::new(board, 2)
        .pairs()
        .find_map(|(cells, common)| exclusion(board, Technique::AlignedPair, cells, common))
}

pub(super) fn triplet(board: &Candidates) -> Option<Step> {
    let excluders = Excluders::new(board, 3);
    let seen_by = |cell: Cell| excluders.seen_by[cell.index()];
    excluders.pairs().find_map(|([first, second], common)| {
        // As in Sudoku Explainer, the third base is an excluder of one of the first two.
        let thirds = ((seen_by(first) | seen_by(second)) & excluders.bases).without(first).without(second);
        thirds.iter().find_map(|third| {
            exclusion(board, Technique::AlignedTriplet, [first, second, third], common & seen_by(third))
        })
    })
}

fn exclusion<const N: usize>(
    board: &Candidates,
    technique: Technique,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    // A base with a digit that no excluder has puts no limit on the others, so only the base that loses a
    // candidate may have one.
    let is_bound = |excluders: CellSet| {
        let theirs = board.candidates_in(excluders);
        excluders.len() >= 2
            && cells.iter().filter(|&&cell| !board.candidates(cell).is_within(theirs)).count() <= 1
    };
    if !is_bound(excluders) {
        return None;
    }
    let candidates = cells.map(|cell| board.candidates(cell));
    let digits = candidates.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    let ends: CellSet = excluders.iter().filter(|&cell| board.candidates(cell).is_within(digits)).collect();
    if !is_bound(ends) {
        return None;
    }
    let mut search =
        FillingSearch { board, cells, excluders: ends, chosen: [DigitSet::EMPTY; N], unused: candidates };
    search.choose(0, DigitSet::EMPTY);
    let unused = cells.into_iter().zip(search.unused);
    let eliminations =
        unused.flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit }));
    Step { ends, ..Step::new(technique, digits, cells.into_iter().collect()) }
        .with_eliminations(&board.wanted, eliminations.collect())
}

struct FillingSearch<'a, const N: usize> {
    board: &'a Candidates<'a>,
    cells: [Cell; N],
    excluders: CellSet,
    chosen: [DigitSet; N],
    /// For each cell, the candidates that no valid filling has used so far.
    unused: [DigitSet; N],
}

impl<const N: usize> FillingSearch<'_, N> {
    fn choose(&mut self, place: usize, taken: DigitSet) {
        let board = self.board;
        let Some(&cell) = self.cells.get(place) else {
            let uses_new_digit = (0..N).any(|place| self.unused[place].intersects(self.chosen[place]));
            if uses_new_digit && !self.excluders.iter().any(|cell| board.candidates(cell).is_within(taken)) {
                self.unused = std::array::from_fn(|place| self.unused[place] - self.chosen[place]);
            }
            return;
        };
        let seen = (0..place).filter(|&earlier| board.shape.peers(cell).contains(self.cells[earlier]));
        for digit in seen.fold(board.candidates(cell), |open, earlier| open - self.chosen[earlier]).iter() {
            self.chosen[place] = DigitSet::of(digit);
            self.choose(place + 1, taken | DigitSet::of(digit));
            if self.unused.iter().all(|digits| digits.is_empty()) {
                return;
            }
        }
    }
}
