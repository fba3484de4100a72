//! Rules about two cells at a time: dots, X and V, signs, and each step along a thermometer or a whisper.

use crate::sudoku::{Digit, DigitSet, MarkKind};

/// Only grids of figures have such rules.
const DIGITS: usize = 9;
const WHISPER_GAP: usize = 5;

/// Which digits two cells may hold together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Relation {
    /// For each digit of the first cell, those of the second as bits; and the other way round.
    after: [u16; DIGITS],
    before: [u16; DIGITS],
}

impl MarkKind {
    /// Whether digits of these values may follow each other in such a mark.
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
    /// Neighbours, and the cells of such lines, never hold the same digit.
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

    /// What a mark asks of each cell and the next.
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

    /// What neighbours must be that fit none of these marks.
    pub(super) fn denying(kinds: impl Iterator<Item = MarkKind>) -> Option<Self> {
        kinds.map(|kind| Self::where_fitting(kind, false)).reduce(|a, b| Self {
            after: std::array::from_fn(|digit| a.after[digit] & b.after[digit]),
            before: std::array::from_fn(|digit| a.before[digit] & b.before[digit]),
        })
    }

    /// The same, with the cells the other way round.
    pub fn reversed(&self) -> Self {
        Self { after: self.before, before: self.after }
    }

    /// What the second cell may hold, if the first holds one of these.
    pub fn after(&self, first: DigitSet) -> DigitSet {
        partners(&self.after, first)
    }

    pub fn before(&self, second: DigitSet) -> DigitSet {
        partners(&self.before, second)
    }

    /// For cells of which each is so related to the next.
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
    // With no branch, so that the compiler takes all digits at once.
    let of = |index: usize| if digits.contains(Digit::at(index)) { table[index] } else { 0 };
    DigitSet((0..DIGITS).fold(0, |partners, index| partners | of(index)).into())
}
