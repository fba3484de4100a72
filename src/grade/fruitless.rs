//! The searches that have found nothing in one house or cage, and need not look there again until it changes.

use std::cell::Cell;

/// A search whose finds depend on that house or cage alone, or elsewhere only on candidates that are still there.
#[derive(Clone, Copy)]
pub(super) enum LocalSearch {
    Locks,
    CageRemainder,
    CageCombination,
    CageArrangement,
    CageClaiming,
    /// These three are for a set of so many digits, from 2 to 4.
    NakedSet(usize),
    HiddenSet(usize),
    DirectHiddenSet(usize),
}

impl LocalSearch {
    fn bit(self) -> u32 {
        1 << match self {
            Self::Locks => 0,
            Self::CageRemainder => 1,
            Self::CageCombination => 2,
            Self::CageArrangement => 3,
            Self::CageClaiming => 4,
            Self::NakedSet(count) => 8 + count,
            Self::HiddenSet(count) => 16 + count,
            Self::DirectHiddenSet(count) => 24 + count,
        }
    }
}

/// In a `Cell`, since a search only reads the marks.
#[derive(Clone, Default)]
pub(super) struct Fruitless(Cell<u32>);

impl Fruitless {
    pub fn has(&self, search: LocalSearch) -> bool {
        self.0.get() & search.bit() != 0
    }

    pub fn note(&self, search: LocalSearch) {
        self.0.set(self.0.get() | search.bit());
    }

    pub fn forget(&mut self) {
        self.0.set(0);
    }
}
