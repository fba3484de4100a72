//! Estimates the limits of the kinds that have no row in `limits.rs`, from how strong their rules are.
//!
//! Each rule was tried alone on a 9x9 grid. Its *share* is the percentage of a classic grid's clues that it
//! still needs. The shares of several rules multiply, except that rules with chosen marks divide the room for
//! marks between them, so only the smallest of their shares counts.

use std::ops::RangeInclusive;

use crate::puzzle::grade::Level::{self, *};
use crate::puzzle::sudoku::{Kind, Strength, Variant};

/// The place among a strength's clues of the fewest that are quick to find.
const MIN_COLUMN: usize = 4;
const PLAIN: [usize; 5] = Strength::PLAIN.clues;
const PERCENT: usize = 100;
/// The percentage of the clues that is kept when several rules without chosen marks are combined.
const COMBINED_PERCENT: usize = 85;

fn strength(variant: Variant) -> Strength {
    variant.descriptor().strength
}

/// Returns the clues that a grid needs, in percent of a 9x9's.
fn size_percent(kind: Kind) -> usize {
    match kind.side() {
        4 => 16,
        6 => 38,
        7 => 56,
        8 => 82,
        9 => PERCENT,
        10 => 145,
        _ => 260,
    }
}

/// Returns two shares, in percent: that of the rules with chosen marks, and that of all other rules.
fn shares(kind: Kind, column: usize) -> (usize, usize) {
    let share = |rule: Strength| rule.clues[column] * PERCENT / PLAIN[column];
    let rules = kind.variant().iter().map(strength);
    let chosen = rules.clone().filter(|rule| rule.marks > 0).map(share).min().unwrap_or(PERCENT);
    (chosen, rules.filter(|rule| rule.marks == 0).map(share).fold(PERCENT, |all, own| all * own / PERCENT))
}

fn clues(kind: Kind, column: usize) -> usize {
    if let Some(variant) = kind.variant().only().filter(|_| kind.side() == 9) {
        return strength(variant).clues[column];
    }
    let (chosen, others) = shares(kind, column);
    // Each rule must be left something to decide, which takes fewer clues than merely being solvable.
    let is_combined = kind.variant().without(Variant::Jigsaw).only().is_none() && chosen == PERCENT;
    let share = chosen * others / PERCENT
        * if is_combined && column != MIN_COLUMN { COMBINED_PERCENT } else { PERCENT }
        / PERCENT;
    let by_shares = (PLAIN[column] * share * size_percent(kind)).div_ceil(PERCENT * PERCENT);
    // Non-consecutive digits make few long chains of signs, so the signs alone give a solver no start.
    let has_weak_signs = kind.has(Variant::GreaterThan) && kind.has(Variant::NonConsecutive);
    if has_weak_signs && column != MIN_COLUMN { by_shares.max(kind.side() / 2) } else { by_shares }
}

pub(crate) fn min_clues(kind: Kind) -> usize {
    // Unless a rule uses the digits' values, two digits that are not among the givens could be swapped.
    clues(kind, MIN_COLUMN).max(if kind.variant().is_arithmetic() { 0 } else { kind.side() })
}

/// Returns the most clues that are allowed. With more, the rules would seldom have anything left to decide.
pub(crate) fn max_clues(kind: Kind) -> usize {
    let rules = kind.variant().iter().count() + usize::from(kind.side() == 4);
    kind.cell_count() * 2 / (2 + rules)
}

pub(crate) fn usual_clues(kind: Kind, level: Level) -> RangeInclusive<usize> {
    let middle = clues(kind, level.min(Expert) as usize);
    let fewest = min_clues(kind);
    if middle == 0 { 0..=0 } else { (middle - 1).max(fewest)..=(middle + 1).max(fewest) }
}

pub(crate) fn hardest(kind: Kind) -> Level {
    let column = match kind.side() {
        4 => 0,
        6 | 7 => 1,
        _ => return Extreme,
    };
    kind.variant().iter().map(|variant| strength(variant).hardest[column]).min().unwrap_or(Extreme)
}

/// Returns the fewest chosen marks that a variant must show. Other rules and extra clues lower the number,
/// since they leave the marks less to do.
pub(crate) fn min_marks(variant: Variant, kind: Kind, clue_count: usize) -> usize {
    scale_marks(strength(variant).marks, kind, clue_count).max(1)
}

/// Scales an amount of chosen marks from a 9x9 that has only this variant to a kind with so many clues.
pub(crate) fn scale_marks(amount: usize, kind: Kind, clue_count: usize) -> usize {
    /// With this many more clues than an easy 9x9 usually has, one mark is enough.
    const MAX_SURPLUS: usize = 12;
    const MIN_SHARE: usize = 34;
    let sharing = kind.variant().iter().filter(|&variant| strength(variant).marks > 0).count();
    let surplus = clue_count.saturating_sub(clues(kind, Easy as usize)) * PERCENT / size_percent(kind);
    let (_, others) = shares(kind, Medium as usize);
    let on_this_grid = amount * size_percent(kind) * others.max(MIN_SHARE) / PERCENT;
    let with_these_clues = on_this_grid * MAX_SURPLUS.saturating_sub(surplus) / MAX_SURPLUS;
    (with_these_clues / sharing + PERCENT / 2) / PERCENT
}
