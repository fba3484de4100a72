//! Why a forcing step holds: some assumptions, and what follows from each.

use super::Technique;
use crate::sudoku::{Candidate, Cell, CellSet, Digit, HouseId};

/// That a candidate is its cell's digit, or that it is not.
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

/// Why the branches are enough.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cases {
    /// The one branch ends in a statement whose opposite it holds too, so its assumption is wrong.
    Contradiction,
    // In the others one assumption must be right, and every branch ends in the same statement.
    TrueOrFalse,
    DigitsOf(Cell),
    PlacesOf(Digit, HouseId),
}

/// It begins with its assumption. Each further statement follows from those before it.
pub(crate) type Branch = Vec<(Statement, Reason)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    Assumed,
    /// It is false, since this one in its cell or in a peer is true.
    Rival(Candidate),
    // It is true, since the others are false.
    LastDigit,
    LastPlace(HouseId),
    /// It is false by a pattern that the branch has brought about in these cells.
    Pattern(Technique, CellSet),
}
