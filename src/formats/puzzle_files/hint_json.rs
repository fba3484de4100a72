//! Writes a puzzle's hints as JSON. A candidate is `[cell, digit]`, with the cell's index in the puzzle's text.

use serde::Serialize;

use crate::puzzle::grade::{Candidates, Grade, Unlocking};
use crate::puzzle::sudoku::{Candidate, CellSet, Puzzle};

#[derive(Serialize)]
pub(super) struct HintFields {
    hint: OneHint,
    more_hints: Vec<OneHint>,
}

#[derive(Serialize)]
struct OneHint {
    grid: String,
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
        let shape = puzzle.shape();
        let all = Unlocking::all(puzzle, &shape, grade);
        let mut hints = all.iter().filter_map(OneHint::new);
        Some(Self { hint: hints.next()?, more_hints: hints.collect() })
    }
}

impl OneHint {
    fn new(unlocking: &Unlocking) -> Option<Self> {
        let (shape, grid) = (unlocking.stuck.shape, unlocking.stuck.grid());
        let placed = unlocking.single.placement?;
        let numbers = |Candidate { cell, digit }| Some([grid.topology().number_of(cell)?, digit.value()]);
        let fields = |technique, struck: Vec<Candidate>| StepFields {
            technique,
            eliminations: struck.into_iter().filter_map(numbers).collect(),
        };
        let steps = if unlocking.is_trial {
            let others = shape.digits().without(placed.digit);
            vec![fields("trial", Candidates::new(shape, grid).marked(CellSet::of(placed.cell), others))]
        } else {
            let steps = unlocking.steps_from_the_digits().into_iter();
            steps.map(|step| fields(step.technique.name(), step.eliminations)).collect()
        };
        Some(Self { grid: grid.to_string(), steps, unlocks: numbers(placed)? })
    }
}
