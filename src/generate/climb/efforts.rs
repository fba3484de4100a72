//! The effort that each place of a slope calls for.
//!
//! A step is the puzzles with one level and one clue count. The efforts that the slope's puzzles have are
//! sorted and dealt out to the steps, easiest first. So each step gets a band that puzzles like its own are
//! known to reach, whatever their kind, and no two bands overlap.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::grade::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tier {
    pub level: Level,
    pub clues: Reverse<usize>,
}

pub(super) struct Band {
    /// In tenths of a minute.
    pub efforts: RangeInclusive<u32>,
    pub puzzles: usize,
}

/// A band for each step, given each puzzle's step and effort.
pub(super) fn bands(puzzles: impl Iterator<Item = (Tier, u32)>) -> BTreeMap<Tier, Band> {
    let mut sizes: BTreeMap<Tier, usize> = BTreeMap::new();
    let mut efforts = Vec::new();
    for (tier, effort) in puzzles {
        *sizes.entry(tier).or_default() += 1;
        efforts.push(effort);
    }
    efforts.sort_unstable();
    let (mut dealt, mut least) = (0, 0);
    let band = |(tier, puzzles): (Tier, usize)| {
        dealt += puzzles;
        let most = efforts.get(dealt).map_or(u32::MAX, |&next| next.midpoint(efforts[dealt - 1]));
        (tier, Band { efforts: std::mem::replace(&mut least, most)..=most, puzzles })
    };
    sizes.into_iter().map(band).collect()
}
