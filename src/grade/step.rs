//! One deduction, as data. Explanations, hints and lessons are all drawn from it.

use super::{Proof, Rating, Technique, Wanted};
use crate::sudoku::{Candidate, CellSet, Digit, DigitSet, HouseId, HouseSet};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// The digits that the pattern is made of.
    pub digits: DigitSet,
    /// The cells that the pattern is made of.
    pub cells: CellSet,
    /// Those of `cells` that carry the conclusion: a wing's tips, a chain's ends, a loop's ways out.
    pub ends: CellSet,
    /// The houses that the pattern is found in.
    pub houses: HouseSet,
    /// The houses that it acts on, where they are others.
    pub cover: HouseSet,
    /// For a direct step, the house in which the placed digit has one place left.
    pub placement_house: Option<HouseId>,
    /// Candidates that are false and true by turns, starting from false. Or a grave's extras.
    pub chain: Vec<Candidate>,
    /// For strong links on one digit, their ends in order. An end may be several cells of one house.
    pub link_ends: Vec<CellSet>,
    /// What `cells` add up to, in a killer.
    pub sum: usize,
    /// The constraint that it rests on, by its place in the shape; the first, if there are several alike.
    pub constraint: Option<usize>,
    pub deadly: Option<Deadly>,
    /// Of a forcing step, with the work that it took to find.
    pub proof: Option<Box<Proof>>,
    pub work: u64,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
}

/// How a unique rectangle or loop is kept from having two solutions. The field numbers these 1 to 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deadly {
    OneCell,
    OneDigit,
    Subset,
    LockedDigit,
}

impl Step {
    /// A pattern at the technique's lowest rating, with no consequence yet.
    pub fn new(technique: Technique, digits: DigitSet, cells: CellSet) -> Self {
        Self {
            technique,
            rating: technique.lowest(),
            digits,
            cells,
            ends: CellSet::EMPTY,
            houses: HouseSet::default(),
            cover: HouseSet::default(),
            placement_house: None,
            chain: Vec::new(),
            link_ends: Vec::new(),
            sum: 0,
            constraint: None,
            deadly: None,
            proof: None,
            work: 0,
            placement: None,
            eliminations: Vec::new(),
        }
    }

    pub fn on_digit(technique: Technique, digit: Digit, cells: CellSet) -> Self {
        Self::new(technique, DigitSet::of(digit), cells)
    }

    /// A placement that is its own pattern.
    pub fn single(technique: Technique, placed: Candidate) -> Self {
        Self { placement: Some(placed), ..Self::on_digit(technique, placed.digit, CellSet::of(placed.cell)) }
    }

    pub fn in_house(self, house: HouseId) -> Self {
        Self { houses: HouseSet::of(house), ..self }
    }

    /// The step with these eliminations, if any of them is wanted.
    pub fn striking(self, wanted: &Wanted, eliminations: Vec<Candidate>) -> Option<Self> {
        let is_wanted = eliminations.iter().any(|it| wanted.meets(it.cell, DigitSet::of(it.digit)));
        if is_wanted { Some(Self { eliminations, ..self }) } else { None }
    }

    pub fn struck_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|candidate| candidate.digit).collect()
    }
}
