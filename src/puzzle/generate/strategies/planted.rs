//! Plants a subset or a fish in a classic 9x9's solution, before any clue is chosen.
//!
//! Either pattern is a few of the solution's digits, its *members*, that could trade places: a subset's within
//! one house, and a fish's among their columns or rows. The members fall into two parts. Clues ensure that the
//! *confined* ones can trade only with each other. So the *others* cannot trade with them either, and the
//! candidates for doing so are the pattern's eliminations.

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::grade::Technique;
use crate::puzzle::solve::classic::Reach;
use crate::puzzle::sudoku::{Candidate, Cell, CellBits, Grid, NARROW, Shape, Symmetry};

pub(super) type Cells = CellBits<NARROW>;

/// What the members of a pattern could exchange with each other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trade {
    Digits,
    Columns,
    Rows,
}

/// The number of members in each part. The others form a subset or a fish too, which must not be the easier
/// one.
#[derive(Clone, Copy)]
pub(super) struct PatternSize {
    is_fish: bool,
    confined: usize,
    others: usize,
}

impl PatternSize {
    /// Returns the size to plant for a technique, or `None` if digging meets it often enough.
    pub fn of(technique: Technique, symmetry: Symmetry) -> Option<Self> {
        let is_free = symmetry == Symmetry::None;
        let (is_fish, confined, others) = match technique {
            // Orbits of four are too coarse to steer with.
            _ if symmetry == Symmetry::Quarter => return None,
            Technique::NakedTriple if is_free => (false, 3, 3),
            Technique::HiddenTriple => (false, 4, 3),
            Technique::NakedQuad => (false, 4, 4),
            Technique::HiddenQuad => (false, 5, 4),
            // A larger second part requires more clues, for which a symmetry leaves no room.
            Technique::Swordfish => (true, 3, if is_free { 5 } else { 3 }),
            Technique::Jellyfish => (true, 4, 4),
            _ => return None,
        };
        Some(Self { is_fish, confined, others })
    }
}

/// A solution, and the cells of each of its digits.
pub(super) struct IndexedSolution<'a> {
    shape: &'a Shape,
    solution: &'a Grid,
    holding: [Cells; 9],
}

impl<'a> IndexedSolution<'a> {
    pub fn new(shape: &'a Shape, solution: &'a Grid) -> Self {
        let mut holding = [Cells::EMPTY; 9];
        solution.digits().for_each(|(cell, digit)| holding[digit.index()].insert(cell));
        Self { shape, solution, holding }
    }
}

pub(super) struct PlantedPattern {
    trade: Trade,
    confined: Vec<Candidate>,
    others: Vec<Candidate>,
    /// The members' cells, which must stay empty.
    pub cells: Cells,
    /// The clues that keep the confined members from trading with any but each other.
    pub required_clues: Cells,
}

impl PlantedPattern {
    /// Picks random members in the solution, and the clues that they require.
    pub fn draw(size: PatternSize, indexed: &IndexedSolution, rng: &mut SeededRng) -> Option<Self> {
        let houses = indexed.shape.houses();
        let (trade, cells) = match size.is_fish {
            true => (rng.pick(&[Trade::Columns, Trade::Rows])?, indexed.holding[rng.below(9)]),
            false => (Trade::Digits, houses[rng.below(houses.len())].set.resized()),
        };
        let with_digit = |cell: Cell| Some(Candidate { cell, digit: indexed.solution[cell]? });
        let mut confined = Vec::from_iter(cells.iter().filter_map(with_digit));
        rng.shuffle(&mut confined);
        confined.truncate(size.confined + size.others);
        let members: Cells = confined.iter().map(|member| member.cell).collect();
        let others = confined.split_off(size.confined);
        Self { trade, confined, others, cells: members, required_clues: cells - members }
            .with_required_clues(indexed, rng)
    }

    /// Adds clues that bar each confined member from trading with each of the others.
    fn with_required_clues(mut self, indexed: &IndexedSolution, rng: &mut SeededRng) -> Option<Self> {
        for &other in &self.others {
            for &confined in &self.confined {
                let barred = self.traded(confined, other).cell;
                let mut blockers = indexed.shape.all_peers()[barred.index()].resized()
                    & indexed.holding[other.digit.index()];
                blockers.insert(barred);
                let blockers = blockers - self.cells;
                if !blockers.intersects(self.required_clues) {
                    self.required_clues.insert(blockers.iter().nth(rng.below(blockers.len()))?);
                }
            }
        }
        Some(self)
    }

    /// Returns the candidates that the subset or the fish eliminates.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        self.others
            .iter()
            .flat_map(move |&other| self.confined.iter().map(move |&confined| self.traded(other, confined)))
    }

    /// Returns whether the pattern still has something to eliminate, and contains no smaller subset or fish.
    pub fn is_intact_in(&self, reach: &Reach) -> bool {
        self.eliminations().any(|it| reach.has(it))
            && self.is_connected(&self.confined, reach)
            && self.is_connected(&self.others, reach)
    }

    /// Returns whether a chain of trades leads from each of the part's members to every other.
    fn is_connected(&self, part: &[Candidate], reach: &Reach) -> bool {
        let mut leads_to = [0u32; 9];
        for (ways, &from) in leads_to.iter_mut().zip(part) {
            for (place, &to) in part.iter().enumerate() {
                *ways |= u32::from(reach.has(self.traded(from, to))) << place;
            }
        }
        for via in 0..part.len() {
            let onward = leads_to[via];
            leads_to.iter_mut().for_each(|ways| *ways |= onward * (*ways >> via & 1));
        }
        leads_to[..part.len()].iter().all(|&ways| ways + 1 == 1 << part.len())
    }

    /// Returns the candidate that `taker` needs in order to take the digit, the column or the row of `giver`.
    fn traded(&self, taker: Candidate, giver: Candidate) -> Candidate {
        let crossing = |in_row: Cell, in_column: Cell| Cell::at(9 * in_row.row(9) + in_column.column(9));
        let cell = match self.trade {
            Trade::Digits => taker.cell,
            Trade::Columns => crossing(taker.cell, giver.cell),
            Trade::Rows => crossing(giver.cell, taker.cell),
        };
        Candidate { cell, digit: giver.digit }
    }
}
