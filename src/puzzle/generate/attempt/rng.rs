//! Provides the generator's only source of random numbers, and the version of what a seed gives.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::puzzle::sudoku::{Cell, CellBits, Digit, DigitSet};

/// A random stream that is the same on every platform. Ranges and shuffles are implemented here because those
/// of the `rand` crate have changed between releases, and a seed must keep giving the same book.
#[derive(Clone)]
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// Returns the stream for a seed and a place in the work, such as (section, index, attempt).
    pub fn new(seed: u64, place: [u64; 3]) -> Self {
        let mut stream = Xoshiro256PlusPlus::seed_from_u64(seed);
        for part in place {
            stream = Xoshiro256PlusPlus::seed_from_u64(stream.next_u64() ^ part);
        }
        Self(stream)
    }

    /// Returns a number under `bound`. For bounds this small the bias is under one in a million.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// Picks an item with a chance in proportion to its weight. Returns `None` if all weights are 0.
    pub fn pick_weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> Option<T> {
        let mut left = self.below(items.iter().map(|(_, weight)| weight).sum());
        for &(item, weight) in items {
            match left.checked_sub(weight) {
                Some(rest) => left = rest,
                None => return Some(item),
            }
        }
        None
    }

    pub fn digit(&mut self, among: DigitSet) -> Option<Digit> {
        among.iter().nth(self.below(among.len()))
    }

    #[inline]
    pub fn cell<const W: usize>(&mut self, among: CellBits<W>) -> Option<Cell> {
        among.nth(self.below(among.len()))
    }

    pub fn shuffle<T: Copy>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last + 1);
            (items[last], items[other]) = (items[other], items[last]);
        }
    }
}

/// The generator's version, which records store. Raise it whenever a change makes a seed give other puzzles.
pub(crate) const VERSION: u32 = 7;
