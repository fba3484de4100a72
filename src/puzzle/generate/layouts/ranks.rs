//! Repeats a motif side by side, which gives parallel bars, staircases and rows of fans.

use std::ops::RangeInclusive;

use super::group::Turn;
use super::motifs::{Course, Hand, Motif, Offset, Path, any_of};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet};

/// The distances at which parallel copies may stand, with their weights.
pub(super) const SHIFTS: [(Offset, usize); 10] = [
    ((0, 1), 4),
    ((1, 0), 4),
    ((1, 1), 4),
    ((1, -1), 4),
    ((0, 2), 2),
    ((2, 0), 2),
    ((0, 3), 1),
    ((3, 0), 1),
    ((2, 2), 1),
    ((2, -2), 1),
];

/// How a design's motifs are repeated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repetition {
    /// A motif may stand alone.
    Scattered,
    Ranks,
    Fans,
}

/// Copies of a stamp in a row. A *stamp* is one motif, or several that start in the same cell.
pub(super) struct Rank {
    stamp: Vec<Motif>,
    shift: Offset,
    pub copies: RangeInclusive<usize>,
    /// Whether each copy is a cell shorter than the one before.
    tapers: bool,
}

/// Invents one or two motifs, or a few lengths of a bar, and how each is repeated.
pub(super) fn ranks(
    repetition: Repetition,
    course: Course,
    hand: &Hand,
    lengths: &RangeInclusive<usize>,
    rng: &mut SeededRng,
) -> Vec<Rank> {
    let is_small_group = hand.group.order() <= 2;
    let copies = match repetition {
        Repetition::Ranks if is_small_group => 3..=7,
        Repetition::Ranks => 2..=4,
        _ if is_small_group => 1..=3,
        _ => 1..=1,
    };
    let mut ranks: Vec<Rank> = Vec::new();
    for nth in 0..if course == Course::Straight { 3 } else { 2 } {
        let course = if nth > 0 && rng.one_in(3) { Course::Straight } else { course };
        // Only a staircase still fits the grid when it is longer than a row.
        let room = if course == Course::Stairs { usize::MAX } else { hand.side - 1 };
        let motif = course.motif(any_of(lengths, rng).min(room), hand.pen);
        let mut stamp = vec![motif.clone()];
        if repetition == Repetition::Fans && (nth == 0 || rng.one_in(2)) {
            for turn in [Turn::random(rng), Turn::random(rng)] {
                let branch = Vec::from_iter(motif.iter().map(|&it| turn.of_step(it)));
                let is_apart = stamp.iter().flatten().all(|it| !branch[1..].contains(it));
                if is_apart && (stamp.len() == 1 || rng.one_in(4)) {
                    stamp.push(branch);
                }
            }
        }
        let mut rank = Rank::new(stamp, copies.clone(), rng);
        rank.tapers = repetition == Repetition::Ranks && nth == 0 && rng.one_in(3);
        if rng.one_in(2) && repetition != Repetition::Fans {
            rank.stamp[0].reverse();
        }
        ranks.push(rank);
    }
    ranks
}

impl Rank {
    pub fn new(stamp: Vec<Motif>, copies: RangeInclusive<usize>, rng: &mut SeededRng) -> Self {
        let offsets = stamp.concat();
        let shifts = SHIFTS.map(|(shift, weight)| {
            let overlaps = offsets.iter().any(|it| offsets.contains(&(it.0 + shift.0, it.1 + shift.1)));
            (shift, if overlaps { 0 } else { weight })
        });
        Self { shift: rng.pick_weighted(&shifts).unwrap_or(SHIFTS[0].0), stamp, copies, tapers: false }
    }

    /// Places copies from `start` on, until there are enough or one does not fit.
    pub fn placed(
        &self,
        start: Cell,
        facing: Turn,
        taken: CellSet,
        side: usize,
        rng: &mut SeededRng,
    ) -> Option<Vec<Path>> {
        let mut paths = Vec::new();
        for nth in 0..any_of(&self.copies, rng) {
            let place = |&(down, right): &Offset| {
                let offset = (down + nth as isize * self.shift.0, right + nth as isize * self.shift.1);
                start.shifted(facing.of_step(offset), side).filter(|&cell| !taken.contains(cell))
            };
            let path = |motif: &Motif| {
                let length = motif.len().checked_sub(if self.tapers { nth } else { 0 })?;
                let cells = &motif[..length];
                let fits = length >= motif.len().min(3) && cells.iter().all(|it| place(it).is_some());
                fits.then(|| Vec::from_iter(cells.iter().filter_map(place)))
            };
            match self.stamp.iter().map(path).collect::<Option<Vec<_>>>() {
                Some(copy) => paths.extend(copy),
                None => break,
            }
        }
        (paths.len() >= self.copies.start() * self.stamp.len()).then_some(paths)
    }
}
