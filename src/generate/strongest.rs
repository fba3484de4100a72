//! The further clues of a classic 9x9 that promise to strike most, found without trying them.
//!
//! A candidate has four *groups* of rivals: its cell's other digits, and its digit's other places in its row,
//! its column and its box.

use super::rng::SeededRng;
use crate::sudoku::Candidate;

/// Up to this many rivals are added by chance. Without it the same few clues are tried again and again.
const CHANCE: usize = 5;
/// There are 324 groups and 729 candidates. With powers of two, a remainder stands in for a bounds check.
const GROUPS: usize = 512;
const PLACES: usize = 1024;

fn groups_of(Candidate { cell, digit }: Candidate) -> [u16; 4] {
    let (row, column) = (cell.row(9), cell.column(9));
    let first = 81 + 27 * digit.index();
    [cell.index(), first + row, first + 9 + column, first + 18 + row / 3 * 3 + column / 3].map(|it| it as u16)
}

/// The `count` open candidates with the most rivals, give or take some chance.
pub(super) fn strongest(open: &[Candidate], count: usize, rng: &mut SeededRng) -> Vec<Candidate> {
    if open.len() <= count {
        return open.to_vec();
    }
    let groups = Vec::from_iter(open.iter().map(|&it| groups_of(it)));
    let mut sizes = [0u8; GROUPS];
    for &group in groups.as_flattened() {
        sizes[usize::from(group) % GROUPS] += 1;
    }
    let ranks = groups.iter().enumerate().map(|(place, groups)| {
        let rivals: usize = groups.iter().map(|&group| usize::from(sizes[usize::from(group) % GROUPS])).sum();
        ((4 * rivals + rng.below(4 * CHANCE)) * PLACES + place) as u32
    });
    let mut ranks = Vec::from_iter(ranks);
    let (_, _, best) = ranks.select_nth_unstable(open.len() - count - 1);
    // The selection's own order may change with Rust's version.
    best.sort_unstable();
    best.iter().map(|&rank| open[rank as usize % PLACES]).collect()
}
