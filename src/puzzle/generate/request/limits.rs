//! Says which clue counts and levels each kind of puzzle can have. The figures come from trials, and
//! docs/reference/limits.md lists them.

use std::ops::RangeInclusive;

use super::variants::shows_all_marks;
use super::{strengths, style};
use crate::puzzle::grade::{Level, Technique};
use crate::puzzle::sudoku::{Kind, Symmetry, Variant};

struct Limits {
    /// The fewest clues that the search reaches in reasonable time, without symmetry and with it.
    fewest: [usize; 2],
    /// The usual clues at easy, medium, hard, expert, and above.
    usual: [(usize, usize); 5],
    hardest: Level,
}

fn limits(kind: Kind) -> Limits {
    use Level::*;
    use Variant::*;
    let row = |fewest, usual, hardest| Limits { fewest, usual, hardest };
    if let Some(board) = kind.topology().board() {
        return of_overlapping_grids(board, kind);
    }
    let Some(variant) = kind.variant().only() else { return by_strength(kind) };
    match (variant, kind.side()) {
        (Killer, 4) => row([0, 0], [(0, 0); 5], Hard),
        (Killer, _) => row([0, 0], [(0, 0); 5], Extreme),
        (Classic, 4) => row([4, 4], [(8, 10), (4, 6), (4, 6), (4, 6), (4, 6)], Easy),
        (Classic, 6) => row([8, 8], [(18, 22), (10, 14), (10, 12), (10, 12), (10, 12)], Diabolical),
        (Classic, 8) => row([16, 18], [(30, 36), (22, 28), (20, 24), (20, 24), (18, 24)], Extreme),
        (Classic, 9) => row([17, 20], [(36, 42), (30, 35), (26, 30), (24, 29), (22, 28)], Extreme),
        (Classic, 12) => row([42, 44], [(72, 82), (60, 68), (54, 60), (52, 58), (50, 56)], Extreme),
        (Classic, 25) => {
            row([290, 290], [(380, 400), (326, 340), (304, 316), (300, 310), (300, 310)], Expert)
        }
        (Classic, 10) => row([26, 28], [(48, 56), (38, 44), (34, 40), (32, 38), (32, 36)], Extreme),
        (Classic, 15) => row([80, 82], [(120, 134), (102, 112), (92, 102), (90, 98), (88, 96)], Extreme),
        (Classic, _) => row([94, 96], [(140, 156), (118, 130), (108, 118), (104, 114), (102, 110)], Extreme),
        (Diagonal, 4) => row([3, 4], [(6, 8), (4, 6), (4, 6), (4, 6), (4, 6)], Easy),
        (Diagonal, 6) => row([5, 6], [(16, 20), (8, 12), (6, 10), (6, 10), (6, 10)], Extreme),
        (Diagonal, 8) => row([10, 12], [(28, 34), (20, 24), (16, 20), (16, 20), (14, 20)], Extreme),
        (Diagonal, 9) => row([15, 18], [(34, 40), (27, 32), (22, 27), (21, 26), (20, 25)], Extreme),
        (Diagonal, 10) => row([22, 24], [(46, 54), (34, 40), (30, 36), (28, 34), (28, 32)], Extreme),
        (Diagonal, 15) => row([76, 78], [(116, 130), (98, 108), (88, 98), (86, 94), (84, 92)], Extreme),
        (Diagonal, 12) => row([36, 38], [(70, 80), (56, 64), (50, 56), (48, 54), (46, 52)], Extreme),
        (Diagonal, _) => row([92, 92], [(136, 152), (114, 126), (104, 114), (100, 110), (100, 108)], Extreme),
        (Windoku, _) => row([14, 16], [(32, 38), (24, 30), (20, 25), (19, 24), (18, 23)], Extreme),
        (Jigsaw, 5) => row([4, 4], [(10, 13), (6, 8), (4, 6), (4, 6), (4, 6)], Diabolical),
        (Jigsaw, 6) => row([5, 6], [(16, 20), (10, 14), (8, 12), (8, 12), (6, 10)], Extreme),
        (Jigsaw, 7) => row([7, 8], [(22, 27), (15, 20), (12, 17), (12, 16), (11, 15)], Extreme),
        (Jigsaw, 8) => row([10, 12], [(28, 34), (20, 26), (18, 22), (16, 22), (16, 20)], Extreme),
        (Jigsaw, 10) => row([22, 24], [(46, 54), (36, 42), (32, 38), (30, 36), (28, 34)], Extreme),
        (Jigsaw, _) => row([15, 16], [(36, 42), (28, 34), (24, 29), (23, 28), (22, 26)], Extreme),
        _ => by_strength(kind),
    }
}

/// Derives a board's limits from the clues in its strength, which are for the whole board.
fn of_overlapping_grids(board: Variant, kind: Kind) -> Limits {
    /// The usual counts lie this part of their middle to either side of it.
    const SPREAD: usize = 17;
    if kind.variant().has_cages() {
        return Limits { fewest: [0; 2], usual: [(0, 0); 5], hardest: Level::Expert };
    }
    // These are the percentages of the clues that diagonals leave: without symmetry, and with it.
    let [least, percent] = match kind.has(Variant::Diagonal) {
        true if kind.topology().has_wide_overlaps() => [76, 76],
        true => [80, 84],
        false => [100, 100],
    };
    let [easy, medium, hard, expert, fewest] = board.descriptor().strength.clues;
    let around = |clues: usize| {
        let middle = clues * percent / 100;
        let spread = (middle / SPREAD).max(2);
        (middle - spread, middle + spread)
    };
    Limits {
        fewest: [least, percent].map(|percent| fewest * percent / 100),
        usual: [easy, medium, hard, expert, expert].map(around),
        hardest: Level::Extreme,
    }
}

fn by_strength(kind: Kind) -> Limits {
    let usual = std::array::from_fn(|level| strengths::usual_clues(kind, Level::ALL[level]).into_inner());
    Limits { fewest: [strengths::min_clues(kind); 2], usual, hardest: strengths::hardest(kind) }
}

/// Returns the levels that a kind can have.
pub(crate) fn levels_of(kind: Kind) -> &'static [Level] {
    &Level::ALL[..=limits(kind).hardest as usize]
}

/// Returns the levels that a book climbs through when the user names none. These are the ones that are quick to
/// find.
pub(crate) fn usual_levels(kind: Kind) -> Vec<Level> {
    let rules = kind.variant().without(Variant::Jigsaw);
    let is_strong = |rule| shows_all_marks(rule) || rule == Variant::NonConsecutive;
    let top = match rules.iter().count() {
        2.. if kind.side() == 4 => Level::Easy,
        2 if kind.side() < 8 || rules.iter().any(is_strong) => Level::Medium,
        3.. => Level::Medium,
        // Without givens each solution makes one puzzle, and too few of a 4x4's are hard to fill a section.
        _ if kind.side() == 4 && (rules.has_cages() || rules.iter().any(shows_all_marks)) => Level::Medium,
        _ if kind.side() == 4 && kind.has(Variant::OddEven) => Level::Easy,
        // On a 6x6, these clues at the edge reach nearly every cell, and hardly ever leave work for a harder step.
        _ if kind.side() == 6 && (kind.has(Variant::Frame) || kind.has(Variant::Outside)) => Level::Medium,
        _ if rules.has_cages() => Level::Hard,
        _ => Level::Expert,
    };
    levels_of(kind).iter().copied().filter(|&level| level <= top).collect()
}

/// Returns the fewest clues that the random style reaches.
pub(crate) fn min_random_clues(kind: Kind, symmetry: Symmetry) -> usize {
    limits(kind).fewest[usize::from(symmetry != Symmetry::None)]
}

pub(crate) fn clue_range(kind: Kind, symmetry: Symmetry) -> RangeInclusive<usize> {
    let fewest = style::min_clues(kind).unwrap_or_else(|| min_random_clues(kind, symmetry));
    let most = match kind.variant().only() {
        // With more, a grid that has its own cages too could nearly always be solved alone.
        _ if kind.is_overlapping() && kind.variant().has_cages() => kind.cell_count() / 5,
        _ if kind.is_overlapping() => kind.cell_count() / 2 + kind.cell_count() / 10,
        Some(variant) if variant <= Variant::Killer => kind.cell_count() - 1,
        _ => strengths::max_clues(kind),
    };
    fewest..=most
}

/// Returns the clue counts for a level, for when the user names none. With no level either, they are those of a
/// medium puzzle, or of an easy one on a grid up to 6x6.
pub(crate) fn usual_clues(kind: Kind, level: Option<Level>) -> RangeInclusive<usize> {
    let level = level.unwrap_or(if kind.side() <= 6 { Level::Easy } else { Level::Medium });
    let (fewest, most) = limits(kind).usual[level.min(Level::Diabolical) as usize];
    fewest..=most
}

/// Returns the clue counts for a technique that is too simple to finish a puzzle with its level's usual counts.
pub(crate) fn clues_for_technique(kind: Kind, technique: Technique) -> Option<RangeInclusive<usize>> {
    let side = kind.side();
    let cells = kind.cell_count();
    match (technique, kind.variant().only(), side) {
        (Technique::LastCell, Some(Variant::Classic | Variant::Diagonal), 4)
        | (Technique::LastCell, Some(Variant::Jigsaw), 6) => None,
        // Each step finishes a house, which leaves room for about two empty cells a row.
        (Technique::LastCell, ..) => Some(cells - 2 * side..=cells - 3 * side / 2),
        // Most cages must have only one empty cell, while no house does.
        (Technique::CageRemainder, ..) => Some(2 * cells / 5..=cells / 2),
        _ => None,
    }
}

/// Returns the clue count below which a single dig tends to get stuck.
pub(crate) fn min_dug_clues(kind: Kind) -> usize {
    *usual_clues(kind, Some(Level::Hard)).start()
}

/// Returns whether half-turn symmetry makes a puzzle that needs this technique many times slower to find.
pub(crate) fn is_rare(technique: Technique) -> bool {
    matches!(
        technique,
        Technique::HiddenTriple | Technique::NakedQuad | Technique::Jellyfish | Technique::HiddenQuad
    )
}

/// Returns whether half-turn symmetry costs little more than none. With few clues, digging gets stuck. With
/// many, a clue's symmetric partner tends to make the level's hardest step unnecessary.
pub(crate) fn is_half_turn_cheap(kind: Kind, level: Option<Level>, clues: usize) -> bool {
    const CELLS_PER_SPARE_CLUE: usize = 6;
    let most = usual_clues(kind, level).end() + kind.cell_count() / CELLS_PER_SPARE_CLUE;
    let least = min_dug_clues(kind).max(min_random_clues(kind, Symmetry::None) + 1);
    clues >= least && (level <= Some(Level::Easy) || clues <= most)
}

/// Returns whether a fair part of the puzzles with this many clues are easy.
pub(crate) fn suits_easy(kind: Kind, clues: usize) -> bool {
    let medium = usual_clues(kind, Some(Level::Medium));
    clues > medium.start().midpoint(*medium.end())
}

/// With fewer clues than this, a classic 9x9 takes long to find, and many times longer above medium.
pub(crate) const MIN_CHEAP_CLUES: usize = 20;

/// Returns whether this many clues are few enough for the level. More would tend to make its hardest step
/// unnecessary.
pub(crate) fn suits_level(kind: Kind, level: Level, clues: usize) -> bool {
    const CELLS_PER_SPARE_CLUE: usize = 20;
    /// A killer's level depends more on its cages than on its clues.
    const CAGED_CELLS_PER_SPARE_CLUE: usize = 6;
    let per_clue = if kind.variant().has_cages() { CAGED_CELLS_PER_SPARE_CLUE } else { CELLS_PER_SPARE_CLUE };
    let most = usual_clues(kind, Some(level)).end() + kind.cell_count() / per_clue;
    level == Level::Easy || clues <= most
}
