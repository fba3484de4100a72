//! Predicts a puzzle's solving time, which is called its effort. docs/development/calibration.md explains the
//! model and how it was fitted.

use super::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::{CellSet, DigitSet, Kind, Variant};

/// The rating of a hidden single in a box, which is the step that people find without trying.
const EFFORTLESS: Rating = Technique::HiddenSingle.lowest();

// These three are fitted to people's times on classic 9x9 puzzles.
const MINUTES_PER_DIGIT: f64 = 0.0238;
const MINUTES_PER_SCAN: f64 = 0.0205;
const MINUTES_PER_POINT_OF_STRAIN: f64 = 0.242;

// The rest are estimates, since there are no measured times for variants.
const MINUTES_TO_READ_A_MARK: f64 = 0.1;
/// The share of the usual cost for a mark between two cells, since a dot or a sign is read at a glance.
const SHARE_OF_AN_EDGE: f64 = 0.4;
/// The share of the usual strain for a step on a cage or a mark, which shows the player where to look.
const STRAIN_ON_A_MARK: f64 = 0.25;
/// The factor on the time when the player must follow more than the rows, columns and boxes of one grid.
const PACE_OF_UNUSUAL_HOUSES: f64 = 1.3;
/// Each cell that the techniques leave unsolved counts as a step of this rating.
const UNSOLVED_CELL_RATING: Rating = Rating(90);
const FITTED_SIDE: f64 = 9.0;

/// Adds up the effort, step by step.
#[derive(Default)]
pub(super) struct EffortMeter {
    digits: u32,
    /// A measure of the time spent scanning. For each digit placed, it adds the number of empty cells per
    /// available hidden single.
    scanning: f64,
    /// Whether the scan for the next digit has been counted. It counts once, however many steps lead to that
    /// digit.
    has_scanned: bool,
    /// The sum, over all steps, of how far each is rated above an effortless one.
    strain: f64,
    marks_read: f64,
    /// The cells that have been hidden singles so far, and for each house the digits that made them so.
    singles: CellSet,
    lone_digits: Vec<DigitSet>,
}

impl EffortMeter {
    pub fn observe(&mut self, board: &Candidates, step: &Step) {
        let reads_a_mark = step.constraint.is_some() || step.technique.needs_cages();
        let is_on_one_mark = reads_a_mark && step.houses.is_empty();
        let is_on_an_edge = step.constraint.is_some() && step.cells.len() == 2;
        let share = if is_on_an_edge { SHARE_OF_AN_EDGE } else { 1.0 };
        self.marks_read += if reads_a_mark { share } else { 0.0 };
        self.strain += strain_of(step.rating) * share * if is_on_one_mark { STRAIN_ON_A_MARK } else { 1.0 };
        if !reads_a_mark && !self.has_scanned {
            // With no single available, a player scans one of several overlapping grids, not all.
            let grids = board.shape.rules().kind.topology().corners().len();
            self.scanning += board.empty().len() as f64 / (self.count_hidden_singles(board) + grids) as f64;
            self.has_scanned = true;
        }
        if step.placement.is_some() {
            self.digits += 1;
            self.has_scanned = false;
        }
    }

    /// Counts the cells that are hidden singles. Naked singles are left out, since measured times show that people
    /// overlook them.
    fn count_hidden_singles(&mut self, board: &Candidates) -> usize {
        let houses = board.shape.houses();
        self.lone_digits.resize(houses.len(), DigitSet::EMPTY);
        // A hidden single stays one until it is filled, so only the new ones are looked up.
        for (id, known) in self.lone_digits.iter_mut().enumerate() {
            let lone = board.lone_digits(id);
            for digit in (lone - std::mem::replace(known, lone)).iter() {
                self.singles.insert(houses[id].cells[board.places(id, digit).trailing_zeros() as usize]);
            }
        }
        (self.singles & board.empty()).len()
    }

    /// Returns the effort in tenths of a minute. It uses only the four basic operations, which every platform
    /// rounds alike.
    pub fn effort(&self, kind: Kind, unsolved: usize) -> u32 {
        // A larger house has more cells to read, more digits to think of, and more lines that cross it.
        let size = (kind.side() as f64 / FITTED_SIDE).max(1.0);
        let writing = MINUTES_PER_DIGIT * size * size * size * (f64::from(self.digits) + unsolved as f64);
        let pace = if has_unusual_houses(kind) { PACE_OF_UNUSUAL_HOUSES } else { 1.0 };
        let minutes = pace * (writing + MINUTES_PER_SCAN * self.scanning)
            + MINUTES_PER_POINT_OF_STRAIN * (self.strain + strain_of(UNSOLVED_CELL_RATING) * unsolved as f64)
            + MINUTES_TO_READ_A_MARK * self.marks_read;
        (minutes * 10.0).round() as u32
    }
}

fn strain_of(rating: Rating) -> f64 {
    (rating.as_decimal() - EFFORTLESS.as_decimal()).max(0.0)
}

fn has_unusual_houses(kind: Kind) -> bool {
    !kind.variant().iter().all(Variant::is_arithmetic)
}

#[cfg(test)]
mod tests;
