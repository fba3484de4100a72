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
pub(super) struct Outline {
    is_fish: bool,
    shut: usize,
    others: usize,
}

impl Outline {
    /// `None` for a technique that digging meets often enough.
    pub fn of(technique: Technique, symmetry: Symmetry) -> Option<Self> {
        let is_free = symmetry == Symmetry::None;
        let (is_fish, shut, others) = match technique {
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
        Some(Self { is_fish, shut, others })
    }
}

/// A solution, and the cells of each of its digits.
pub(super) struct Field<'a> {
    shape: &'a Shape,
    solution: &'a Grid,
    holding: [Cells; 9],
}

impl<'a> Field<'a> {
    pub fn new(shape: &'a Shape, solution: &'a Grid) -> Self {
        let mut holding = [Cells::EMPTY; 9];
        solution.digits().for_each(|(cell, digit)| holding[digit.index()].insert(cell));
        Self { shape, solution, holding }
    }
}

pub(super) struct Plot {
    trade: Trade,
    shut: Vec<Candidate>,
    others: Vec<Candidate>,
    /// The members' cells, which must stay empty.
    pub cells: Cells,
    /// The clues that keep the shut members from trading with any but each other.
    pub fence: Cells,
}

impl Plot {
    pub fn draw(outline: Outline, field: &Field, rng: &mut SeededRng) -> Option<Self> {
        let houses = field.shape.houses();
        let (trade, cells) = match outline.is_fish {
            true => (rng.pick(&[Trade::Columns, Trade::Rows])?, field.holding[rng.below(9)]),
            false => (Trade::Digits, houses[rng.below(houses.len())].set.resized()),
        };
        let with_digit = |cell: Cell| Some(Candidate { cell, digit: field.solution[cell]? });
        let mut shut = Vec::from_iter(cells.iter().filter_map(with_digit));
        rng.shuffle(&mut shut);
        shut.truncate(outline.shut + outline.others);
        let members: Cells = shut.iter().map(|member| member.cell).collect();
        let others = shut.split_off(outline.shut);
        Self { trade, shut, others, cells: members, fence: cells - members }.fenced(field, rng)
    }

    fn fenced(mut self, field: &Field, rng: &mut SeededRng) -> Option<Self> {
        for &other in &self.others {
            for &shut in &self.shut {
                let barred = self.traded(shut, other).cell;
                let mut posts =
                    field.shape.all_peers()[barred.index()].resized() & field.holding[other.digit.index()];
                posts.insert(barred);
                let posts = posts - self.cells;
                if !posts.meets(self.fence) {
                    self.fence.insert(posts.iter().nth(rng.below(posts.len()))?);
                }
            }
        }
        Some(self)
    }

    /// What the set or the fish strikes.
    pub fn strikes(&self) -> impl Iterator<Item = Candidate> {
        self.others.iter().flat_map(move |&other| self.shut.iter().map(move |&shut| self.traded(other, shut)))
    }

    /// Whether it has something left to strike, and no smaller set or fish within it.
    pub fn stands_in(&self, reach: &Reach) -> bool {
        self.strikes().any(|it| reach.has(it))
            && self.is_knit(&self.shut, reach)
            && self.is_knit(&self.others, reach)
    }

    /// Whether a chain of trades leads from each of the part's members to every other.
    fn is_knit(&self, part: &[Candidate], reach: &Reach) -> bool {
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
