//! Implements arrows: the circle is the sum of the shaft, where digits may repeat unless their cells are peers.

use super::distinct::{Cells, add_to};
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Digit, DigitSet, bits};

#[derive(Debug, Clone, Copy)]
pub(super) struct Arrow {
    /// For each cell, the earlier cells of the arrow that it sees, a bit for each.
    seen: [u16; Cage::MAX_CELLS],
}

impl Arrow {
    pub fn new(cells: &[Cell], peers: &[CellSet]) -> Self {
        let mut seen = [0; Cage::MAX_CELLS];
        for (at, cell) in cells.iter().enumerate() {
            for earlier in (0..at).filter(|&earlier| peers[cell.index()].contains(cells[earlier])) {
                seen[at] |= 1 << earlier;
            }
        }
        Self { seen }
    }

    /// Narrows the candidates of the circle, which comes first, and the shaft. A sum of at most nine can be
    /// made in so few ways that all are tried.
    pub fn narrow(&self, cells: &mut [DigitSet]) -> bool {
        let mut usable = Cells::default();
        self.fill(cells, 1, 0, &mut Cells::default(), &mut usable);
        cells.copy_from_slice(&usable[..cells.len()]);
        !cells[0].is_empty()
    }

    /// Tries each digit at this place of the shaft, after those `chosen`, which add up to `sum`.
    fn fill(&self, cells: &[DigitSet], at: usize, sum: usize, chosen: &mut Cells, usable: &mut Cells) {
        if at == cells.len() {
            chosen[0] = DigitSet::of(Digit::at(sum - 1)) & cells[0];
            let repeats_in_a_peer = at == 2 && self.seen[1] != 0;
            if !chosen[0].is_empty() && !repeats_in_a_peer {
                add_to(usable, chosen);
            }
            return;
        }
        let cells_after = cells.len() - at - 1;
        let most = cells[0].last().map_or(0, Digit::value).saturating_sub(sum + cells_after);
        let taken = bits(self.seen[at] & !1).fold(DigitSet::EMPTY, |taken, earlier| taken | chosen[earlier]);
        for digit in ((cells[at] & DigitSet::all(most)) - taken).iter() {
            chosen[at] = DigitSet::of(digit);
            self.fill(cells, at + 1, sum + digit.value(), chosen, usable);
        }
    }
}
