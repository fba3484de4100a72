//! Limits how much one run may be asked for, and shares a count out in proportion.

use crate::base::{Error, Fix, Setting, message};

pub(crate) const MAX_SECTIONS: usize = 1000;
/// The limit on dated puzzles, which is ten years of days.
pub(crate) const MAX_DATES: usize = 3_660;
pub(crate) const MAX_BOOK_PUZZLES: usize = 50_000;
pub(crate) const MAX_STREAM_PUZZLES: usize = 10_000_000;

pub(crate) fn too_many(puzzles: usize, max: usize) -> Error {
    Error::request(message!("value.too-many-puzzles", puzzles, max))
        .about(Setting::Count)
        .with_fix(Fix::set(Setting::Count, max))
        .with_hint(message!("value.split-puzzles"))
}

/// Splits `total` into whole shares, as near to the weights as possible and none of them 0. Returns `None` if
/// `total` is too small for that.
pub(crate) fn apportion(total: usize, weights: &[usize]) -> Option<Vec<usize>> {
    if total < weights.len() {
        return None;
    }
    let whole: u128 = weights.iter().map(|&weight| weight as u128).sum();
    let exact = |index: usize| total as u128 * weights[index] as u128;
    let mut shares: Vec<usize> =
        (0..weights.len()).map(|index| ((exact(index) / whole) as usize).max(1)).collect();
    let mut by_shortfall: Vec<usize> = (0..weights.len()).collect();
    by_shortfall.sort_by_key(|&index| (shares[index] as u128 * whole) as i128 - exact(index) as i128);
    let given: usize = shares.iter().sum();
    for &index in by_shortfall.iter().take(total.saturating_sub(given)) {
        shares[index] += 1;
    }
    // Raising a share to 1 may have given out too much.
    let mut excess = given.saturating_sub(total);
    while excess > 0 {
        by_shortfall.retain(|&index| shares[index] > 1);
        for &index in by_shortfall.iter().rev().take(excess) {
            shares[index] -= 1;
        }
        excess = excess.saturating_sub(by_shortfall.len());
    }
    Some(shares)
}
