//! Chooses the guesses of a long search among cages and marks, by where its recent dead ends lay.
//!
//! Many published puzzles turn on where the 1s and the 9s can go, while every cell keeps many candidates. So a
//! digit's few places in a house are weighed as a guess too, beside a cell's few candidates.

use super::node::SearchNode;
use crate::puzzle::sudoku::{Cell, Digit, House, Shape};

/// The blame for one dead end, which its cells share.
const PER_DEAD_END: u32 = 720;
/// All blame is halved after this many dead ends.
const HALF_LIFE: u32 = 1_500;
/// A choice among a digit's places counts this many times as much as one among a cell's candidates.
const FAVOUR_OF_PLACES: f32 = 1.5;
/// A sum holds a count of places, which stays below this, and their blame in multiples of this.
const PER_BLAME: u32 = 32;
/// Grids with up to this many digits use a shorter loop.
const FEW_DIGITS: usize = 12;

/// The worth of a choice among so many cases, for each unit of blame: one over the cube of their number.
const WORTH: [f32; Digit::MAX_COUNT + 1] = {
    let mut worth = [0.0; Digit::MAX_COUNT + 1];
    let mut cases = 2;
    while cases < worth.len() {
        worth[cases] = 1.0 / (cases * cases * cases) as f32;
        cases += 1;
    }
    worth
};

pub(super) struct Blame {
    of_cells: Vec<u32>,
    dead_ends: u32,
}

impl Blame {
    pub fn new(shape: &Shape) -> Self {
        Self { of_cells: vec![PER_DEAD_END; shape.extent().pow(2)], dead_ends: 0 }
    }

    pub fn add(&mut self, culprits: &[Cell]) {
        for cell in culprits {
            self.of_cells[cell.index()] += PER_DEAD_END / culprits.len() as u32;
        }
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(HALF_LIFE) {
            self.of_cells.iter_mut().for_each(|blame| *blame = blame.div_ceil(2));
        }
    }

    /// Returns the cell to guess at, with the digit if the choice is among that digit's places.
    pub fn best_guess(&self, shape: &Shape, node: &SearchNode) -> Option<(Cell, Option<Digit>)> {
        let blame = |cell: Cell| self.of_cells[cell.index()];
        let (mut best, mut best_worth) = (None, -1.0);
        for cell in node.open.iter() {
            let cases = node.of(cell).len();
            let worth = (cases as u32 * blame(cell)) as f32 * WORTH[cases];
            if worth > best_worth {
                (best, best_worth) = (Some((cell, None)), worth);
            }
        }
        for house in shape.houses() {
            let places = match shape.side() {
                ..=FEW_DIGITS => &self.weigh_places::<FEW_DIGITS>(house, node)[..],
                _ => &self.weigh_places::<{ Digit::MAX_COUNT }>(house, node)[..],
            };
            for (digit, &weight) in places.iter().enumerate().take(shape.side()) {
                let (cases, total) = ((weight % PER_BLAME) as usize, weight / PER_BLAME);
                let worth = total as f32 * WORTH[cases] * FAVOUR_OF_PLACES;
                if worth > best_worth.max(0.0) {
                    let digit = Digit::at(digit);
                    let own = house.cells.iter().copied().filter(|&cell| node.of(cell).contains(digit));
                    (best, best_worth) =
                        (own.max_by_key(|&cell| blame(cell)).map(|it| (it, Some(digit))), worth);
                }
            }
        }
        best
    }

    /// Returns, for each digit, the number of its places in the house plus their blame. With a fixed number of
    /// digits and no branch, the compiler vectorises the loop.
    fn weigh_places<const DIGITS: usize>(&self, house: &House, node: &SearchNode) -> [u32; DIGITS] {
        let mut weights = [0u32; DIGITS];
        for &cell in &house.cells {
            let (digits, weight) = (node.of(cell).0, self.of_cells[cell.index()] * PER_BLAME + 1);
            for (digit, total) in weights.iter_mut().enumerate() {
                *total += if digits & 1 << digit != 0 { weight } else { 0 };
            }
        }
        weights
    }
}
