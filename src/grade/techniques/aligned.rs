//! Finds aligned exclusions. Some ways of filling a few *base* cells would leave no digit for an *excluder*,
//! which is a cell that sees them all. A candidate that is in none of the other ways is false.

use crate::grade::{Marks, Step, Technique};
use crate::sudoku::{Candidate, Cell, CellSet, DigitSet};

/// The cells with few enough candidates to be excluders. `seen_by` has, for each cell, the excluders that it
/// sees.
struct Excluders {
    /// The empty cells that see at least one excluder.
    bases: CellSet,
    seen_by: Vec<CellSet>,
}

impl Excluders {
    fn new(marks: &Marks, most_digits: usize) -> Self {
        let all = (2..=most_digits).fold(CellSet::EMPTY, |cells, count| cells | marks.cells_with(count));
        let seen_by: Vec<CellSet> = marks.shape.all_peers().iter().map(|&peers| peers & all).collect();
        Self {
            bases: marks.empty().iter().filter(|cell| !seen_by[cell.index()].is_empty()).collect(),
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

pub(super) fn pair(marks: &Marks) -> Option<Step> {
    Excluders::new(marks, 2)
        .pairs()
        .find_map(|(cells, common)| exclusion(marks, Technique::AlignedPair, cells, common))
}

pub(super) fn triplet(marks: &Marks) -> Option<Step> {
    let excluders = Excluders::new(marks, 3);
    let seen_by = |cell: Cell| excluders.seen_by[cell.index()];
    excluders.pairs().find_map(|([first, second], common)| {
        // As in Sudoku Explainer, the third base is an excluder of one of the first two.
        let thirds = ((seen_by(first) | seen_by(second)) & excluders.bases).without(first).without(second);
        thirds.iter().find_map(|third| {
            exclusion(marks, Technique::AlignedTriplet, [first, second, third], common & seen_by(third))
        })
    })
}

fn exclusion<const N: usize>(
    marks: &Marks,
    technique: Technique,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    // A base with a digit that no excluder has puts no limit on the others, so only the base that loses a
    // candidate may have one.
    let is_bound = |excluders: CellSet| {
        let theirs = marks.candidates_in(excluders);
        excluders.len() >= 2
            && cells.iter().filter(|&&cell| !marks.candidates(cell).is_within(theirs)).count() <= 1
    };
    if !is_bound(excluders) {
        return None;
    }
    let candidates = cells.map(|cell| marks.candidates(cell));
    let digits = candidates.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    let ends: CellSet = excluders.iter().filter(|&cell| marks.candidates(cell).is_within(digits)).collect();
    if !is_bound(ends) {
        return None;
    }
    let mut ways = Ways { marks, cells, excluders: ends, chosen: [DigitSet::EMPTY; N], unused: candidates };
    ways.choose(0, DigitSet::EMPTY);
    let unused = cells.into_iter().zip(ways.unused);
    let eliminations =
        unused.flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit }));
    Step { ends, ..Step::new(technique, digits, cells.into_iter().collect()) }
        .striking(&marks.wanted, eliminations.collect())
}

struct Ways<'a, const N: usize> {
    marks: &'a Marks<'a>,
    cells: [Cell; N],
    excluders: CellSet,
    chosen: [DigitSet; N],
    /// For each cell, the candidates that no valid filling has used so far.
    unused: [DigitSet; N],
}

impl<const N: usize> Ways<'_, N> {
    fn choose(&mut self, place: usize, taken: DigitSet) {
        let marks = self.marks;
        let Some(&cell) = self.cells.get(place) else {
            let is_news = (0..N).any(|place| self.unused[place].meets(self.chosen[place]));
            if is_news && !self.excluders.iter().any(|cell| marks.candidates(cell).is_within(taken)) {
                self.unused = std::array::from_fn(|place| self.unused[place] - self.chosen[place]);
            }
            return;
        };
        let seen = (0..place).filter(|&earlier| marks.shape.peers(cell).contains(self.cells[earlier]));
        for digit in seen.fold(marks.candidates(cell), |open, earlier| open - self.chosen[earlier]).iter() {
            self.chosen[place] = DigitSet::of(digit);
            self.choose(place + 1, taken | DigitSet::of(digit));
            if self.unused.iter().all(|digits| digits.is_empty()) {
                return;
            }
        }
    }
}
