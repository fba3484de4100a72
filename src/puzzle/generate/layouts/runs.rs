//! Chooses givens whose digits count up or down, such as 1 2 3 4 along a bar or 2 4 6 8 round the centre.

use super::group::Group;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Digit, Grid};

/// The steps from one clue of a straight chain to the next, in reading order.
const CHAIN_STEPS: [(isize, isize); 6] = [(0, 1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0)];
/// Fewer digits than this look like chance.
const MIN_LENGTH: usize = 3;

/// Some clues, each with its place in a count.
#[derive(Clone, Default)]
pub(crate) struct Run(Vec<(Cell, usize)>);

impl Run {
    /// Chooses up to `max_length` clues: a long chain and its images, or else the first in reading order. Returns an
    /// empty run if there are too few.
    pub fn among(
        clues: CellSet,
        group: Group,
        extent: usize,
        max_length: usize,
        rng: &mut SeededRng,
    ) -> Self {
        let mut chains = chains(clues, group, extent, max_length, rng);
        if chains.concat().len() < max_length.min(MIN_LENGTH + 1) || clues.len() > extent && rng.one_in(4) {
            chains = vec![clues.iter().take(max_length).collect()];
        }
        // An echo starts each chain one above the last one's start, as in 1 2 3 and 2 3 4.
        let is_echo = chains.iter().all(|chain| chain.len() >= MIN_LENGTH) && rng.one_in(4);
        let mut places = Vec::new();
        for (nth, chain) in chains.into_iter().enumerate() {
            let first = if is_echo { nth } else { places.len() };
            places.extend(chain.into_iter().zip(first..));
        }
        if places.len() < MIN_LENGTH { Self::default() } else { Self(places) }
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|&(cell, _)| cell).collect()
    }

    /// Writes a count into the run's cells, by ones or by twos. With `from_anywhere`, any start and either direction
    /// are as likely as counting up from 1.
    pub fn write(&self, grid: &mut Grid, side: usize, from_anywhere: bool, rng: &mut SeededRng) {
        let Some(last) = self.0.iter().map(|&(_, place)| place).max() else { return };
        let stride = if 2 * last < side && rng.one_in(3) { 2 } else { 1 };
        let is_free = from_anywhere || rng.one_in(4);
        let start = if is_free { rng.below(side - stride * last) } else { 0 };
        let falls = is_free && rng.one_in(3);
        for &(cell, place) in &self.0 {
            grid[cell] = Some(Digit::at(start + stride * if falls { last - place } else { place }));
        }
    }
}

/// Returns straight chains of clues in reading order: a long one with its images, and then others while there is room.
fn chains(
    clues: CellSet,
    group: Group,
    extent: usize,
    mut room: usize,
    rng: &mut SeededRng,
) -> Vec<Vec<Cell>> {
    let mut all = Vec::new();
    for (down, right) in CHAIN_STEPS {
        let next = |cell: &Cell, step| cell.shifted(step, extent).filter(|&it| clues.contains(it));
        for start in clues.iter().filter(|cell| next(cell, (-down, -right)).is_none()) {
            let chain = CellSet::from_iter(std::iter::successors(Some(start), |it| next(it, (down, right))));
            // A chain with gaps is less plain to see, and one along a row is read first.
            let score = 4 * chain.len() + 2 * usize::from(down == 0) + rng.below(3);
            let has_gaps = down.max(right) > 1;
            if chain.len() >= 2 + usize::from(has_gaps) {
                all.push((chain, if has_gaps { score / 2 } else { score }));
            }
        }
    }
    all.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    let mut chosen: Vec<Vec<Cell>> = Vec::new();
    let mut free = clues;
    for (chain, _) in all {
        if chosen.len() >= 2 && chain.len() < MIN_LENGTH {
            continue;
        }
        for image in group.turns().map(|turn| turn.of_cells(chain, extent)) {
            if image.is_within(free) && image.len() <= room {
                (free, room) = (free - image, room - image.len());
                chosen.push(image.iter().collect());
            }
        }
    }
    chosen.sort();
    chosen
}
