//! Effort: a prediction of solving time. docs/difficulty.md explains the model and how it was fitted.

use super::{Level, Marks, Rating, Step, Technique};
use crate::sudoku::{CellSet, Digit, Topology, bits};

/// What an unfinished ladder counts as: about the middle of the puzzles beyond it.
const BEYOND: Rating = Rating(85);
/// A hidden single in a box, the step that people find without trying.
const EFFORTLESS: Rating = Technique::HiddenSingle.lowest();
/// Added to the cells that can be filled, so that a position with none takes a finite time.
const OPEN_CELLS_OFFSET: usize = 3;

/// Reading off what a mark's written digits allow, and weighing its candidates, as shares of a harder step.
const SHARE_OF_A_PLAIN_MARK: f64 = 0.25;
const SHARE_OF_A_WEIGHED_MARK: f64 = 0.5;
/// The model was fitted on 9x9s. On the two largest boards the eye has further to go for every step.
const MINUTES_PER_STEP_OF_A_SAMURAI: f64 = 0.08;
const MINUTES_PER_STEP_OF_25_DIGITS: f64 = 0.2;

// The fitted model.
const BASE_MINUTES: f64 = 0.42;
const MINUTES_PER_RATING: f64 = 0.56;
const MINUTES_PER_HUNTING: f64 = 0.0325;
const MINUTES_PER_HARDER_STEP: f64 = 0.236;

/// Adds up the effort, step by step.
#[derive(Default)]
pub(super) struct EffortMeter {
    /// Over all steps, the empty cells for each cell that could be filled: how long the eye must hunt.
    hunting: f64,
    harder_steps: f64,
    steps: u32,
}

impl EffortMeter {
    pub fn observe(&mut self, marks: &Marks, step: &Step) {
        self.steps += 1;
        if step.constraint.is_some() {
            // The mark shows where to look, so there is no hunting.
            let is_plain = step.rating.level() == Level::Easy;
            self.harder_steps += if is_plain { SHARE_OF_A_PLAIN_MARK } else { SHARE_OF_A_WEIGHED_MARK };
            return;
        }
        let mut open: CellSet =
            marks.empty().iter().filter(|&cell| !marks.candidates(cell).has_several()).collect();
        for (id, house) in marks.shape.houses().iter().enumerate() {
            if marks.empty_places(id) == 0 {
                continue;
            }
            let places =
                marks.lone_digits(id).iter().fold(0, |places, digit| places | marks.places(id, digit));
            for position in bits(places) {
                open.insert(house.cells[position]);
            }
        }
        self.hunting += marks.empty().len() as f64 / (open.len() + OPEN_CELLS_OFFSET) as f64;
        self.harder_steps += f64::from(step.rating > EFFORTLESS);
    }

    /// In tenths of a minute. Only sums and products, which every platform rounds alike.
    pub fn effort(&self, topology: Topology, rating: Option<Rating>, unsolved: usize) -> u32 {
        // Each cell that the ladder left counts as a hard step, taken with nothing open.
        let hunting = self.hunting + (unsolved * (unsolved + 1)) as f64 / (2 * OPEN_CELLS_OFFSET) as f64;
        let harder_steps = self.harder_steps + unsolved as f64;
        let rating = rating.unwrap_or(if unsolved > 0 { BEYOND } else { Rating::ZERO }).as_decimal();
        let minutes = BASE_MINUTES
            + MINUTES_PER_RATING * rating
            + MINUTES_PER_HUNTING * hunting
            + MINUTES_PER_HARDER_STEP * harder_steps;
        let per_step = match topology {
            Topology::Samurai => MINUTES_PER_STEP_OF_A_SAMURAI,
            Topology::Square(Digit::MOST) => MINUTES_PER_STEP_OF_25_DIGITS,
            Topology::Square(_) => 0.0,
        };
        ((minutes + per_step * f64::from(self.steps)) * 10.0).round() as u32
    }
}
