//! Describes one deduction as data. Explanations, hints and lessons are all built from it.

use super::{OpenRule, Proof, Rating, Technique, Working};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, HouseId, HouseSet, Shape};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// The digits that the pattern is made of.
    pub digits: DigitSet,
    /// The cells that the pattern is made of.
    pub cells: CellSet,
    /// The part of `cells` that carries the conclusion: a wing's tips, a chain's ends or a loop's exits.
    pub ends: CellSet,
    /// The houses that the pattern is found in.
    pub houses: HouseSet,
    /// The houses that the pattern acts on, if they differ from `houses`.
    pub cover: HouseSet,
    /// For a direct step, the house in which the placed digit has one place left.
    pub placement_house: Option<HouseId>,
    /// A chain's candidates, which are alternately false and true, starting with false. For a bivalue
    /// universal grave, these are the extra candidates.
    pub chain: Vec<Candidate>,
    /// For strong links on one digit, their ends in order. An end may be several cells of one house.
    pub link_ends: Vec<CellSet>,
    /// What `cells` add up to, in a killer.
    pub sum: usize,
    /// The index in the shape of the constraint that the step uses, or of the first if it uses several alike.
    pub constraint: Option<usize>,
    /// For a uniqueness step, which of the four types it is.
    pub deadly: Option<UniquenessType>,
    /// A forcing chain's proof. `work` is what it cost to find.
    pub proof: Option<Box<Proof>>,
    pub work: u64,
    /// The arithmetic of a step that weighs several cages or marks.
    pub working: Option<Box<Working>>,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
}

/// How a unique rectangle or loop is kept from having two solutions. Sudoku guides call these types 1 to 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum UniquenessType {
    OneCell,
    OneDigit,
    Subset,
    LockedDigit,
}

impl Step {
    /// Creates a step at the technique's lowest rating, with no placement or elimination yet.
    #[inline]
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
            working: None,
            placement: None,
            eliminations: Vec::new(),
        }
    }

    #[inline]
    pub fn on_digit(technique: Technique, digit: Digit, cells: CellSet) -> Self {
        Self::new(technique, DigitSet::of(digit), cells)
    }

    /// Creates a step whose pattern is just the digit that it places.
    #[inline]
    pub fn single(technique: Technique, placed: Candidate) -> Self {
        Self { placement: Some(placed), ..Self::on_digit(technique, placed.digit, CellSet::of(placed.cell)) }
    }

    #[inline]
    pub fn in_house(self, house: HouseId) -> Self {
        Self { houses: HouseSet::of(house), ..self }
    }

    /// Adds the eliminations to the step. Returns `None` if none of them is wanted.
    pub fn with_eliminations(self, wanted: &Wanted, eliminations: Vec<Candidate>) -> Option<Self> {
        let is_wanted = eliminations.iter().any(|it| wanted.intersects(it.cell, DigitSet::of(it.digit)));
        if is_wanted { Some(Self { eliminations, ..self }) } else { None }
    }

    /// Returns the rule of a step on one constraint or one sum.
    pub fn rule(&self, shape: &Shape) -> OpenRule {
        match self.constraint {
            Some(id) => OpenRule::of_constraint(shape, id),
            None => OpenRule::of_sum(self.cells, self.sum),
        }
    }

    pub fn struck_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|candidate| candidate.digit).collect()
    }
}

/// The eliminations that a search is to look for, which by default is any. Each search returns only its first
/// step, so narrowing this is the way to find the others.
#[derive(Clone, Default)]
pub(crate) struct Wanted(Option<Vec<DigitSet>>);

impl Wanted {
    pub fn only(candidates: &[Candidate]) -> Self {
        let mut by_cell = vec![DigitSet::EMPTY; Cell::MAX_COUNT];
        for candidate in candidates {
            by_cell[candidate.cell.index()] |= DigitSet::of(candidate.digit);
        }
        Self(Some(by_cell))
    }

    pub fn is_any(&self) -> bool {
        self.0.is_none()
    }

    /// Returns whether eliminating any of these digits from the cell is wanted.
    pub fn intersects(&self, cell: Cell, digits: DigitSet) -> bool {
        self.0.as_ref().map_or(!digits.is_empty(), |by_cell| by_cell[cell.index()].intersects(digits))
    }
}
