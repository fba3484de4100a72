//! The sets of different digits that add up to a sum.

use std::sync::LazyLock;

use super::DigitSet;

/// The most digits that a sum may ask to be different, as those of a cage or a sandwich are.
pub(super) const MAX_TERMS: usize = 9;

/// Sets of digits, by their number of digits and then by their sum.
type Combinations = Vec<Vec<Vec<DigitSet>>>;

impl DigitSet {
    /// Returns every set of `count` digits from 1 to 9 with this sum.
    pub fn combinations(count: usize, sum: usize) -> &'static [Self] {
        Self::combinations_for(9, count, sum)
    }

    /// Returns the sets that a grid with this side may need: of digits up to 9, or else up to 16.
    pub fn combinations_for(side: usize, count: usize, sum: usize) -> &'static [Self] {
        static UP_TO_9: LazyLock<Combinations> = LazyLock::new(|| all_combinations(9));
        static UP_TO_16: LazyLock<Combinations> = LazyLock::new(|| all_combinations(16));
        let table = if side <= 9 { &*UP_TO_9 } else { &*UP_TO_16 };
        table.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[], Vec::as_slice)
    }
}

fn all_combinations(digits: usize) -> Combinations {
    let mut table = vec![vec![Vec::new(); DigitSet::all(digits).sum() + 1]; digits + 1];
    for set in (0..1 << digits).map(DigitSet) {
        table[set.len()][set.sum()].push(set);
    }
    table
}
