//! A set or a fish, marked out in a classic 9x9's solution before any clue is chosen.
//!
//! Both are a few of the solution's digits, the *members*, that could trade places: a set's in one house, and
//! a fish's among their columns or rows. They fall in two parts. The *shut* ones can trade only with each
//! other, so the *others* cannot trade with them either, and those candidates are struck.

use crate::generate::attempt::rng::SeededRng;
use crate::grade::Technique;
use crate::solve::classic::Reach;
use crate::sudoku::{Candidate, Cell, CellBits, Grid, NARROW, Shape, Symmetry};

pub(super) type Cells = CellBits<NARROW>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trade {
    Digits,
    Columns,
    Rows,
}

/// How many members each part has. The others are a set or a fish too, which must not be the easier one.
#[derive(Clone, Copy)]
pub(super) struct PatternSize {
    is_fish: bool,
    confined: usize,
    others: usize,
}

impl PatternSize {
    /// `None` for a technique that digging meets often enough.
    pub fn of(technique: Technique, symmetry: Symmetry) -> Option<Self> {
        let is_free = symmetry == Symmetry::None;
        let (is_fish, confined, others) = match technique {
            // Orbits of four are too coarse to steer with.
            _ if symmetry == Symmetry::Quarter => return None,
            Technique::NakedTriple if is_free => (false, 3, 3),
            Technique::HiddenTriple => (false, 4, 3),
            Technique::NakedQuad => (false, 4, 4),
            Technique::HiddenQuad => (false, 5, 4),
            // More others need a longer fence, for which a symmetry leaves no room.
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
    /// The clues that keep the shut members from trading with any but each other.
    pub required_clues: Cells,
}

impl PlantedPattern {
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

    fn with_required_clues(mut self, indexed: &IndexedSolution, rng: &mut SeededRng) -> Option<Self> {
        for &other in &self.others {
            for &confined in &self.confined {
                let barred = self.traded(confined, other).cell;
                let mut blockers = indexed.shape.all_peers()[barred.index()].resized()
                    & indexed.holding[other.digit.index()];
                blockers.insert(barred);
                let blockers = blockers - self.cells;
                if !blockers.meets(self.required_clues) {
                    self.required_clues.insert(blockers.iter().nth(rng.below(blockers.len()))?);
                }
            }
        }
        Some(self)
    }

    /// What the set or the fish strikes.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        self.others
            .iter()
            .flat_map(move |&other| self.confined.iter().map(move |&confined| self.traded(other, confined)))
    }

    /// Whether it has something left to strike, and no smaller set or fish within it.
    pub fn is_intact_in(&self, reach: &Reach) -> bool {
        self.eliminations().any(|it| reach.has(it))
            && self.is_connected(&self.confined, reach)
            && self.is_connected(&self.others, reach)
    }

    /// Whether a chain of trades leads from each of the part's members to every other.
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

    /// The candidate that one member needs, to take another's digit, column or row.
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
