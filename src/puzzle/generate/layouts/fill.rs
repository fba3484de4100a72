//! Fills a grid at random: picks a random candidate for each cell, and backtracks at dead ends.

use std::sync::LazyLock;

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::solve::Search;
use crate::puzzle::sudoku::{Digit, Grid, Kind, Rules, Shape, Variant, bits};

const GUESSES_PER_CELL: usize = 3;
/// Under a rule for chess moves or for neighbours, few grids exist.
const GUESSES_PER_CELL_WITH_STRICT_RULES: usize = 6;

/// Returns a random full grid, or `None` if the search ran too long, as it does for jigsaw regions that cannot
/// be filled at all.
pub(crate) fn fill(shape: &Shape, rng: &mut SeededRng) -> Option<Grid> {
    // Marks and cages are drawn afterwards, to fit the grid.
    let kind = shape.rules().kind;
    let drawn = kind.variant().iter().filter(|&it| it == Variant::Killer || !it.marks().is_empty());
    let bare = drawn.fold(kind, Kind::without);
    if bare != kind && requires_every_rule(kind) {
        return fill(&Shape::new(Rules { kind: bare, ..shape.rules().clone() }), rng);
    }
    if shape.is_classic_nine() {
        return fill_classic_nine(rng);
    }
    let per_cell = if shape.has_only_houses() || kind.variant().has_cages() {
        GUESSES_PER_CELL
    } else {
        GUESSES_PER_CELL_WITH_STRICT_RULES
    };
    let guesses = per_cell * shape.rules().kind.cell_count();
    Search::new(shape, guesses as u32).fill(&mut |_, candidates| rng.digit(candidates))
}

/// The index at which a row of [`MEMBERS`] holds the number of digits in the set.
const COUNT: usize = 15;

/// For each set of digits, a row that starts with the digits and ends with their number.
static MEMBERS: LazyLock<[[u8; 16]; 512]> = LazyLock::new(|| {
    std::array::from_fn(|set| {
        let mut members = [0; 16];
        for (place, digit) in bits(set as u16).enumerate() {
            members[place] = digit as u8;
        }
        members[COUNT] = set.count_ones() as u8;
        members
    })
});

const ALL_DIGITS: u16 = 0o777;
/// Stands for the cell after the last of a house.
const NOWHERE: u8 = 81;

/// For each cell of a classic 9x9, the next cell in its row, in its column and in its box.
const NEXT_IN_HOUSE: [[u8; 3]; 81] = {
    let mut next = [[NOWHERE; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let [in_row, in_column, in_box] = &mut next[cell as usize];
        if cell % 9 < 8 {
            *in_row = cell + 1;
        }
        if cell / 9 < 8 {
            *in_column = cell + 9;
        }
        if cell % 3 < 2 {
            *in_box = cell + 1;
        } else if cell / 9 % 3 < 2 {
            *in_box = cell + 7;
        }
        cell += 1;
    }
    next
};

/// Fills the cells in reading order, which on this grid is many times quicker than looking ahead.
fn fill_classic_nine(rng: &mut SeededRng) -> Option<Grid> {
    const MAX_DEAD_ENDS: usize = 2_000;
    let members = &*MEMBERS;
    // For each cell, these are the digits that come before it in its row, its column and its box. A cell passes
    // them on to the next, so backtracking has nothing to undo. With 256 entries, a `u8` index needs no bounds
    // check.
    let mut before = [[0u16; 256]; 3];
    let mut chosen = [0u8; 81];
    let mut untried = [0u16; 81];
    let mut dead_ends = 0;
    let mut cell = 0;
    while cell < 81 {
        let mut options = ALL_DIGITS & !(before[0][cell] | before[1][cell] | before[2][cell]);
        if let column @ 3..6 = cell % 9 {
            // Digits that the row's last box already holds must go into the row before that box. This avoids
            // most dead ends.
            let due = before[2][cell - column + 6] & !before[0][cell];
            let is_pressing = usize::from(members[usize::from(due & ALL_DIGITS)][COUNT]) >= 6 - column;
            options &= if is_pressing { due } else { ALL_DIGITS };
        }
        while options == 0 {
            dead_ends += 1;
            if dead_ends > MAX_DEAD_ENDS {
                return None;
            }
            cell -= 1;
            options = untried[cell];
        }
        let digits = &members[usize::from(options & ALL_DIGITS)];
        let digit = digits[rng.below(digits[COUNT].into()) % digits.len()];
        chosen[cell] = digit;
        untried[cell] = options & !(1 << digit);
        for house in 0..3 {
            before[house][usize::from(NEXT_IN_HOUSE[cell][house])] = before[house][cell] | 1 << digit;
        }
        cell += 1;
    }
    Some(chosen.iter().map(|&digit| Some(Digit::at(digit.into()))).collect())
}
