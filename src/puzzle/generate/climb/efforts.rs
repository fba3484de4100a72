//! Chooses a range of efforts (estimated solving times) for each puzzle of a progression.
//!
//! A *tier* is the puzzles with one level and one clue count. The efforts of all the progression's puzzles are
//! sorted, and each tier, from the easiest up, gets the next few. So each tier gets a band of efforts that such
//! puzzles are known to reach, whatever their kind. Two bands overlap only within a level, and by less
//! than a solver could notice.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::puzzle::grade::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tier {
    pub level: Level,
    pub clues: Reverse<usize>,
}

pub(super) struct Band {
    /// The efforts, in tenths of a minute.
    pub efforts: RangeInclusive<u32>,
    pub puzzles: usize,
}

/// Returns by how much a puzzle may miss this effort: a 25th, which is far below the error of any prediction.
fn leeway(effort: u32) -> u32 {
    (effort + 12) / 25
}

/// Returns a band for each tier, given each puzzle's tier and effort.
pub(super) fn bands(puzzles: impl Iterator<Item = (Tier, u32)>) -> BTreeMap<Tier, Band> {
    let mut sizes: BTreeMap<Tier, usize> = BTreeMap::new();
    let mut efforts = Vec::new();
    for (tier, effort) in puzzles {
        *sizes.entry(tier).or_default() += 1;
        efforts.push(effort);
    }
    efforts.sort_unstable();
    let (mut dealt, mut least) = (0, 0);
    let mut bands = BTreeMap::new();
    let mut tiers = sizes.into_iter().peekable();
    while let Some((tier, puzzles)) = tiers.next() {
        dealt += puzzles;
        let border = efforts.get(dealt).map_or(u32::MAX, |&next| next.midpoint(efforts[dealt - 1]));
        let stays_on_its_level = tiers.peek().is_some_and(|(next, _)| next.level == tier.level);
        let leeway = if stays_on_its_level { leeway(border) } else { 0 };
        bands.insert(tier, Band { efforts: least..=border + leeway, puzzles });
        least = border - leeway;
    }
    bands
}
