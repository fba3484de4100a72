//! Remembers which searches found nothing in a house, cage or mark, so that they are skipped until it changes.

use std::cell::Cell;

/// A search whose failure can be cached. Its result depends only on one house, cage or mark, and on candidates
/// elsewhere still being there, so a change elsewhere cannot make it succeed.
#[derive(Clone, Copy)]
pub(super) enum LocalSearch {
    Locks,
    CageRemainder,
    CageCombination,
    CageArrangement,
    CageClaiming,
    MarkWeighing,
    MarkArranging,
    MarkClaiming,
    /// This and the next two hold the size of the set, from 2 to 4.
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
            Self::MarkWeighing => 5,
            Self::MarkArranging => 6,
            Self::MarkClaiming => 7,
            Self::NakedSet(count) => 8 + count,
            Self::HiddenSet(count) => 16 + count,
            Self::DirectHiddenSet(count) => 24 + count,
        }
    }
}

/// The searches that failed in one house, cage or mark. It is a `Cell` because searches only borrow the candidates.
#[derive(Clone, Default)]
pub(super) struct FailedSearches(Cell<u32>);

impl FailedSearches {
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
