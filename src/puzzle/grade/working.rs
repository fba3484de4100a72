//! Holds the arithmetic of the steps that weigh several cages or marks, so that it can be shown.

use super::OpenRule;
use crate::puzzle::sudoku::{Cell, CellSet, Digit, DigitSet, HouseId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Working {
    Limits(SumLimits),
    /// Every combination that a cage or a mark could hold by itself.
    Combinations(Vec<Combination>),
}

/// An equation between empty cells: those of `low` add up to those of `high` plus `constant`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SumLimits {
    /// The cages and marks whose sums give the equation, together with the step's houses.
    pub rules: Vec<OpenRule>,
    /// The groups that take their smallest digits. A cell that counts twice is in two groups.
    pub low: Vec<Group>,
    /// The groups that take their largest digits.
    pub high: Vec<Group>,
    pub constant: isize,
}

/// Cells that all see each other, and the smallest or largest digits that they can hold together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Group {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl SumLimits {
    /// Returns by how much the greatest value of the high side exceeds the least value of the low side.
    pub fn margin(&self) -> isize {
        let total = |groups: &[Group]| groups.iter().map(|group| group.digits.sum() as isize).sum::<isize>();
        total(&self.high) + self.constant - total(&self.low)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Combination {
    /// The digits in rising order. A mark's written digits are among them, and a cage's are not.
    pub digits: Vec<Digit>,
    pub obstacle: Option<Obstacle>,
}

/// What a combination would make impossible.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The cell would have no candidate.
    Cell(Cell),
    /// The digit would have no place in the house.
    Place(Digit, HouseId),
    /// Another cage or mark could not be filled.
    Rule(OpenRule),
}
