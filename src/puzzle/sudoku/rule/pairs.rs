//! Implements the rules about two cells at a time: dots, X and V, signs, and each step along a thermometer or a
//! whisper.

use crate::puzzle::sudoku::DigitSet;

/// Only grids with at most nine digits have such rules.
const DIGITS: usize = 9;
const SETS: usize = 1 << DIGITS;

/// For each set of digits that one cell may hold, the digits that its partner may hold.
#[derive(Debug)]
pub(crate) struct Partners([u16; SETS]);

impl Partners {
    fn new(fits: impl Fn(usize, usize) -> bool) -> Self {
        let mut table = [0; SETS];
        for own in 0..DIGITS {
            let others = (0..DIGITS).filter(|&other| other != own && fits(own + 1, other + 1));
            let partners = others.fold(0, |partners, other| partners | 1 << other);
            for lower in 0..1 << own {
                table[lower | 1 << own] = table[lower] | partners;
            }
        }
        Self(table)
    }

    #[inline]
    pub fn of(&self, digits: DigitSet) -> DigitSet {
        DigitSet(self.0[digits.0 as usize % SETS].into())
    }
}

/// The pairs of digits that two cells may hold together.
#[derive(Debug)]
pub(crate) struct Relation {
    /// What the second cell may hold, given the first. `before` is the reverse.
    pub after: Partners,
    pub before: Partners,
}

impl Relation {
    /// Builds the relation of the pairs whose values pass the test. Equal digits are always left out, since
    /// neighbours, and the cells of such lines, never hold them.
    pub fn new(fits: impl Fn(usize, usize) -> bool) -> Self {
        Self { after: Partners::new(&fits), before: Partners::new(|second, first| fits(first, second)) }
    }

    /// Narrows a chain of cells in which each has this relation to the next.
    #[inline]
    pub fn narrow(&self, cells: &mut [DigitSet]) -> bool {
        for at in 1..cells.len() {
            cells[at] = cells[at] & self.after.of(cells[at - 1]);
        }
        for at in (1..cells.len()).rev() {
            cells[at - 1] = cells[at - 1] & self.before.of(cells[at]);
        }
        !cells[0].is_empty()
    }
}
