//! Invents single paths for lines and dots: bars, hooks and staircases, rings, and freehand strokes.

use std::ops::RangeInclusive;

use super::group::Group;
use super::lines::STEPS;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet};

/// So many rows down and columns to the right.
pub(super) type Offset = (isize, isize);
/// A path that has no place yet, as the offset of each cell from the first.
pub(super) type Motif = Vec<Offset>;
pub(super) type Path = Vec<Cell>;

/// How a motif turns as it goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    Straight,
    /// It turns once, in its middle.
    Corner,
    /// It turns once, just before its end.
    Hook,
    /// It turns left and right by turns.
    Stairs,
    /// It turns twice the same way.
    Cup,
    /// It turns, and later turns back.
    Swerve,
}

/// The directions that a design's paths take, in eighths of a circle.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// The first step is upright with 0, and slanted with 1.
    pub heading: isize,
    /// A path curves with 1, has right angles with 2, and has sharp corners with 3.
    pub angle: isize,
}

pub(super) fn any_of(range: &RangeInclusive<usize>, rng: &mut SeededRng) -> usize {
    range.start() + rng.below(1 + range.end() - range.start())
}

fn step(heading: isize) -> Offset {
    STEPS[heading.rem_euclid(8) as usize]
}

impl Course {
    pub fn random(rng: &mut SeededRng) -> Self {
        use Course::*;
        let weights = [(Straight, 3), (Corner, 3), (Hook, 1), (Stairs, 2), (Cup, 1), (Swerve, 1)];
        rng.pick_weighted(&weights).unwrap_or(Straight)
    }

    /// Returns the turn before the `nth` of so many steps: 1 to the right, -1 to the left, or 0.
    fn turn(self, nth: usize, steps: usize) -> isize {
        let arm = (steps / 3).max(1);
        match self {
            Self::Straight => 0,
            Self::Corner => isize::from(nth == steps / 2),
            Self::Hook => isize::from(nth == steps - 1),
            Self::Stairs => [-1, 1][nth % 2],
            Self::Cup => isize::from(nth == arm || nth == steps - arm),
            Self::Swerve if nth == arm => 1,
            Self::Swerve => -isize::from(nth == steps - arm),
        }
    }

    pub fn motif(self, length: usize, Pen { mut heading, angle }: Pen) -> Motif {
        let mut motif = vec![(0, 0)];
        for nth in 0..length - 1 {
            heading += if nth == 0 { 0 } else { angle * self.turn(nth, length - 1) };
            motif.push((motif[nth].0 + step(heading).0, motif[nth].1 + step(heading).1));
        }
        motif
    }
}

/// Returns the rows and columns of a ring, clockwise. It may leave the grid.
///
/// The centre and the radius count half cells, so that the centre may be a cell's corner. They must be all odd or all
/// even. Slanted steps for so many `sixths` of the radius cut off each corner: 2 makes an octagon, and 3 a diamond.
pub(super) fn ring(centre: Offset, radius: isize, sixths: isize) -> Vec<Offset> {
    let bevel = ((radius * sixths + 2) / 6).min(radius / 2);
    let straight = radius - 2 * bevel;
    let mut at = ((centre.0 - radius) / 2, (centre.1 - straight) / 2);
    let mut ring = Vec::new();
    for heading in 2..10 {
        for _ in 0..if heading % 2 == 0 { straight } else { bevel } {
            ring.push(at);
            at = (at.0 + step(heading).0, at.1 + step(heading).1);
        }
    }
    ring
}

/// Draws paths freehand, so that they avoid their own images.
pub(super) struct Hand {
    pub pen: Pen,
    pub side: usize,
    pub group: Group,
}

impl Hand {
    /// Returns the cell after the path's last, with a `turn` of 1 to the right, -1 to the left, or 0.
    pub fn continued(&self, path: &[Cell], turn: isize) -> Option<Cell> {
        let &[before, last] = path.last_chunk()?;
        let heading = (0..8).find(|&heading| before.shifted(step(heading), self.side) == Some(last))?;
        last.shifted(step(heading + turn * self.pen.angle), self.side)
    }

    /// Returns a path of `length` cells, or of fewer if it is hemmed in. It mostly curls one way, and so makes arcs,
    /// hooks and spirals.
    pub fn stroke(&self, start: Cell, length: usize, mut free: CellSet, rng: &mut SeededRng) -> Path {
        let Pen { heading, angle } = self.pen;
        let mut heading = heading + 2 * rng.below(4) as isize;
        let curl = if rng.one_in(2) { angle } else { -angle };
        let mut path = vec![start];
        let mut has_turned = true;
        while path.len() < length {
            let last = path[path.len() - 1];
            self.group.turns().for_each(|turn| free.remove(turn.of_cell(last, self.side)));
            let is_open =
                |&cell: &Cell| free.contains(cell) && self.group.turn_that_keeps(cell, self.side).is_none();
            let turns = [(0, if has_turned { 12 } else { 6 }), (curl, 7), (-curl, 1)];
            let options = turns.map(|(turn, weight)| {
                let next = last.shifted(step(heading + turn), self.side).filter(is_open);
                ((turn, next), next.map_or(0, |_| weight))
            });
            let Some((turn, Some(next))) = rng.pick_weighted(&options) else { break };
            heading += turn;
            has_turned = turn != 0;
            path.push(next);
        }
        path
    }
}
