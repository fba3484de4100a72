//! Implements the rules about two cells at a time: dots, X and V, signs, and each step along a thermometer or a
//! whisper.

use crate::puzzle::sudoku::{Digit, DigitSet, MarkKind};

/// Only grids with at most nine digits have such rules.
const DIGITS: usize = 9;
const WHISPER_GAP: usize = 5;

/// The pairs of digits that two cells may hold together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Relation {
    /// For each digit of the first cell, the possible digits of the second, as bits. `before` is the reverse.
    after: [u16; DIGITS],
    before: [u16; DIGITS],
}

impl MarkKind {
    /// Returns whether digits of these values may follow each other in such a mark.
    pub const fn fits(self, first: usize, second: usize) -> bool {
        match self {
            Self::WhiteDot => first.abs_diff(second) == 1,
            Self::BlackDot => first == 2 * second || second == 2 * first,
            Self::X => first + second == 10,
            Self::V => first + second == 5,
            Self::Less | Self::Thermo => first < second,
            Self::Whisper => first.abs_diff(second) >= WHISPER_GAP,
            _ => true,
        }
    }
}

impl Relation {
    /// Builds the relation of the pairs that fit a mark, or of those that do not. Equal digits are always left
    /// out, since neighbours, and the cells of such lines, never hold them.
    const fn where_fitting(kind: MarkKind, fits: bool) -> Self {
        let mut relation = Self { after: [0; DIGITS], before: [0; DIGITS] };
        let mut pair = 0;
        while pair < DIGITS * DIGITS {
            let first = pair / DIGITS;
            let second = pair % DIGITS;
            if first != second && kind.fits(first + 1, second + 1) == fits {
                relation.after[first] |= 1 << second;
                relation.before[second] |= 1 << first;
            }
            pair += 1;
        }
        relation
    }

    /// Returns the relation that a mark requires between each cell and the next.
    pub fn of(kind: MarkKind) -> Self {
        const TABLE: [Relation; MarkKind::ALL.len()] = {
            let mut table = [Relation { after: [0; DIGITS], before: [0; DIGITS] }; _];
            let mut index = 0;
            while index < table.len() {
                table[index] = Relation::where_fitting(MarkKind::ALL[index], true);
                index += 1;
            }
            table
        };
        TABLE[kind as usize]
    }

    /// Returns the relation between neighbours that fit none of these marks, or `None` if there are no marks.
    pub(super) fn denying(kinds: impl Iterator<Item = MarkKind>) -> Option<Self> {
        kinds.map(|kind| Self::where_fitting(kind, false)).reduce(|a, b| Self {
            after: std::array::from_fn(|digit| a.after[digit] & b.after[digit]),
            before: std::array::from_fn(|digit| a.before[digit] & b.before[digit]),
        })
    }

    /// Returns the relation with its two cells swapped.
    pub fn reversed(&self) -> Self {
        Self { after: self.before, before: self.after }
    }

    /// Returns what the second cell may hold, if the first holds one of these.
    pub fn after(&self, first: DigitSet) -> DigitSet {
        partners(&self.after, first)
    }

    pub fn before(&self, second: DigitSet) -> DigitSet {
        partners(&self.before, second)
    }

    /// Narrows a chain of cells in which each has this relation to the next.
    pub(super) fn narrow(&self, cells: &mut [DigitSet]) -> bool {
        for at in 1..cells.len() {
            cells[at] = cells[at] & self.after(cells[at - 1]);
        }
        for at in (1..cells.len()).rev() {
            cells[at - 1] = cells[at - 1] & self.before(cells[at]);
        }
        !cells[0].is_empty()
    }
}

fn partners(table: &[u16; DIGITS], digits: DigitSet) -> DigitSet {
    // This has no branch, so that the compiler can vectorise it.
    let of = |index: usize| if digits.contains(Digit::at(index)) { table[index] } else { 0 };
    DigitSet((0..DIGITS).fold(0, |partners, index| partners | of(index)).into())
}
