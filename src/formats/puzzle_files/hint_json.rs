//! Writes a hint as JSON. A candidate is `[cell, digit]`, with the cell's index in the puzzle's text.

use serde::Serialize;

use crate::puzzle::grade::{Grade, Unlocking, Way};
use crate::puzzle::sudoku::{Candidate, Puzzle};

#[derive(Serialize)]
pub(super) struct HintFields {
    steps: Vec<StepFields>,
    unlocks: [usize; 2],
}

#[derive(Serialize)]
struct StepFields {
    technique: &'static str,
    eliminations: Vec<[usize; 2]>,
}

impl HintFields {
    /// Returns `None` for a full grid.
    pub fn new(puzzle: &Puzzle, grade: &Grade) -> Option<Self> {
        let Unlocking { way, single, .. } = Unlocking::of(puzzle, &puzzle.shape(), grade)?;
        let topology = puzzle.kind().topology();
        let numbers = |Candidate { cell, digit }| {
            Some([topology.listed().position(|listed| listed == cell)?, digit.value()])
        };
        let fields = |technique, struck: Vec<Candidate>| StepFields {
            technique,
            eliminations: struck.into_iter().filter_map(numbers).collect(),
        };
        let steps = match way {
            Way::Steps(steps) => {
                steps.into_iter().map(|step| fields(step.technique.name(), step.eliminations)).collect()
            }
            Way::Trial(struck) => vec![fields("trial", struck)],
        };
        Some(Self { steps, unlocks: numbers(single.placement?)? })
    }
}
