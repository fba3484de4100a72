//! Searches the ways of filling a few cells so that they make a sum.

use crate::puzzle::grade::Candidates;
use crate::puzzle::sudoku::{Cage, Cell, Digit, DigitSet, bits};

/// No cage of a 9x9 can be filled in more ways. One of a larger grid that can is not searched yet.
const MAX_WAYS: usize = 9usize.pow(9);

type ByCell<T> = [T; Cage::MAX_CELLS];

#[derive(Default)]
pub(super) struct Fillings {
    count: usize,
    candidates: ByCell<DigitSet>,
    /// For each cell, the earlier cells that it sees, as bits.
    seen: ByCell<u16>,
    /// For each cell, the sums that the cells after it can make if digits may repeat, as bits.
    later_sums: ByCell<u128>,
    chosen: ByCell<DigitSet>,
    supported: ByCell<DigitSet>,
}

impl Fillings {
    /// Returns, for each of the cage's cells, the candidates that are in some filling in which peers differ.
    pub fn supported(board: &Candidates, cage: Cage) -> ByCell<DigitSet> {
        let mut search = Self::default();
        let mut cells = ByCell::<Cell>::default();
        for (at, cell) in cage.cells.iter().enumerate() {
            cells[at] = cell;
            search.candidates[at] = board.candidates(cell);
            let peers = &board.shape.all_peers()[cell.index()];
            search.seen[at] =
                (0..at).fold(0, |seen, earlier| seen | u16::from(peers.contains(cells[earlier])) << earlier);
            search.count += 1;
        }
        if search.count == 2 {
            return search.of_a_pair(cage.sum);
        }
        let ways: usize =
            search.candidates[..search.count].iter().fold(1, |ways, it| ways.saturating_mul(it.len()));
        if ways > MAX_WAYS {
            return search.candidates;
        }
        let mut sums = 1;
        for at in (0..search.count).rev() {
            search.later_sums[at] = sums;
            sums = search.candidates[at].iter().fold(0, |all, digit| all | sums << digit.value());
        }
        if cage.sum < u128::BITS as usize {
            search.fill(0, cage.sum, false);
        }
        search.supported
    }

    fn of_a_pair(mut self, sum: usize) -> ByCell<DigitSet> {
        let [first, second, ..] = self.candidates;
        for digit in
            first.iter().filter(|digit| digit.value() < sum && sum - digit.value() <= Digit::MAX_COUNT)
        {
            let partner = Digit::at(sum - digit.value() - 1);
            if second.contains(partner) && (partner != digit || self.seen[1] == 0) {
                self.supported[0] |= DigitSet::of(digit);
                self.supported[1] |= DigitSet::of(partner);
            }
        }
        self.supported
    }

    /// Fills the cells from `at` on, and returns whether it found a filling. `is_new` says whether some digit
    /// chosen so far is in no known filling yet.
    fn fill(&mut self, at: usize, sum: usize, mut is_new: bool) -> bool {
        if at == self.count {
            for (supported, &chosen) in self.supported.iter_mut().zip(&self.chosen) {
                *supported |= chosen;
            }
            return true;
        }
        let taken = bits(self.seen[at]).fold(DigitSet::EMPTY, |taken, earlier| taken | self.chosen[earlier]);
        let mut has_found = false;
        for digit in ((self.candidates[at] - taken) & DigitSet::all(sum.min(Digit::MAX_COUNT))).iter() {
            let rest = sum - digit.value();
            let is_new_here = is_new || !self.supported[at].contains(digit);
            let may_learn =
                || (at + 1..self.count).any(|later| self.supported[later] != self.candidates[later]);
            if self.later_sums[at] >> rest & 1 != 0 && (is_new_here || may_learn()) {
                self.chosen[at] = DigitSet::of(digit);
                has_found |= self.fill(at + 1, rest, is_new_here);
                is_new &= !has_found;
            }
        }
        has_found
    }
}
