//! Estimates the limits of the kinds that have no row in `limits.rs`, from how strong their rules are.
//!
//! Each rule was tried alone on a 9x9 grid. Its *share* is the percentage of a classic grid's clues that it
//! still needs. The shares of several rules multiply, except that rules with chosen marks divide the room for
//! marks between them, so only the smallest of their shares counts.

use std::ops::RangeInclusive;

use crate::puzzle::grade::Level::{self, *};
use crate::puzzle::sudoku::{Kind, Variant};

/// The clues at easy, medium, hard, and expert or above, and then the fewest that are quick to find.
type ClueCounts = [usize; 5];
const MIN_COLUMN: usize = 4;
/// The clues that a classic 9x9 needs, measured as tightly as the variants below.
const PLAIN: ClueCounts = [28, 25, 24, 24, 20];
const PERCENT: usize = 100;
/// The percentage of the clues that is kept when several rules without chosen marks are combined.
const COMBINED_PERCENT: usize = 85;

struct Strength {
    clues: ClueCounts,
    /// The fewest chosen marks with which a puzzle looks like one of this variant.
    marks: usize,
    /// The hardest level that is quick to find with a side of 4, and with a side of 6 or 7. Larger grids have
    /// all levels.
    hardest: [Level; 2],
}

fn strength(variant: Variant) -> Strength {
    use Variant::*;
    let row = |clues, marks, hardest| Strength { clues, marks, hardest };
    let usual = [Extreme; 2];
    match variant {
        Diagonal => row([26, 21, 20, 20, 16], 0, [Easy, Extreme]),
        Windoku => row([24, 20, 19, 19, 15], 0, usual),
        Jigsaw => row([28, 24, 23, 23, 18], 0, usual),
        Killer => row([0, 0, 0, 0, 0], 0, [Hard, Extreme]),
        Consecutive => row([10, 5, 3, 3, 1], 0, [Easy, Expert]),
        GreaterThan => row([14, 0, 0, 0, 0], 0, [Medium, Expert]),
        OddEven => row([19, 17, 18, 18, 14], 7, [Medium, Expert]),
        Kropki => row([6, 0, 0, 0, 0], 0, [Hard, Expert]),
        Xv => row([14, 8, 5, 3, 2], 0, [Easy, Medium]),
        Thermo => row([16, 13, 12, 12, 4], 5, [Easy, Extreme]),
        Arrow => row([18, 15, 13, 13, 8], 5, [Hard, Extreme]),
        Sandwich => row([18, 10, 6, 3, 3], 0, [Easy, Medium]),
        Renban => row([18, 16, 14, 14, 10], 5, [Hard, Extreme]),
        Whispers => row([17, 15, 13, 13, 6], 5, usual),
        AntiKnight => row([26, 19, 16, 16, 12], 0, [Easy, Hard]),
        AntiKing => row([30, 24, 22, 21, 16], 0, [Easy, Extreme]),
        NonConsecutive => row([20, 13, 11, 11, 8], 0, [Easy, Expert]),
        KropkiPairs => row([19, 15, 12, 12, 4], 7, [Expert, Extreme]),
        ConsecutivePairs => row([20, 17, 15, 15, 8], 7, [Expert, Extreme]),
        XvPairs => row([16, 14, 13, 13, 6], 7, [Easy, Expert]),
        Classic | Samurai | FallingDiagonal | RisingDiagonal | ExtraRegions | NonDouble => {
            row(PLAIN, 0, usual)
        }
    }
}

/// Returns the clues that a grid needs, in percent of a 9x9's.
fn size_percent(kind: Kind) -> usize {
    match kind.side() {
        4 => 16,
        6 => 38,
        7 => 56,
        8 => 82,
        9 => PERCENT,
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
