//! Describes why a forcing chain holds: some assumptions, and what follows from each.

use super::Technique;
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Digit, HouseId};

/// The statement that a candidate is its cell's digit, or that it is not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Statement {
    pub candidate: Candidate,
    pub is_true: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    pub cases: Cases,
    pub branches: Vec<Branch>,
}

/// How the branches together prove the conclusion.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cases {
    /// There is one branch. It reaches both a statement and its opposite, so its assumption is wrong.
    Contradiction,
    // In the remaining cases, one of the assumptions must be right, and every branch ends in the same
    // statement.
    TrueOrFalse,
    DigitsOf(Cell),
    PlacesOf(Digit, HouseId),
}

/// A chain of statements. The first is the assumption, and each later one follows from those before it.
pub(crate) type Branch = Vec<(Statement, Reason)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    Assumed,
    /// The candidate is false, since this other one, in its cell or in a peer, is true.
    Rival(Candidate),
    // In these two, the candidate is true because the others in its cell, or in the house, are false.
    LastDigit,
    LastPlace(HouseId),
    /// The candidate is false because of a pattern that the branch has created in these cells.
    Pattern(Technique, CellSet),
}
