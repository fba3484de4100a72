//! A sandwich: the *filling*, between a line's lowest and highest digit, its *crusts*, has a stated sum.

use super::distinct::{Cells, add_to, deal};
use crate::sudoku::{Cage, DigitSet};

pub(super) fn narrow(line: &mut [DigitSet], sum: usize) -> bool {
    let side = line.len();
    let inner = DigitSet::all(side - 1) - DigitSet::all(1);
    let crusts = DigitSet::all(side) - inner;
    let mut usable = Cells::default();
    for first in (0..side).filter(|&first| line[first].meets(crusts)) {
        for last in (first + 1..side).filter(|&last| line[last].meets(crusts)) {
            for &filling in Cage::combinations(last - first - 1, sum).iter().filter(|it| it.is_within(inner))
            {
                let mut trial = Cells::default();
                for (at, &digits) in line.iter().enumerate() {
                    trial[at] = match at {
                        _ if at == first || at == last => digits & crusts,
                        _ if at > first && at < last => digits & filling,
                        _ => digits & (inner - filling),
                    };
                }
                if deal(&mut trial[..side], DigitSet::all(side)) {
                    add_to(&mut usable, &trial);
                }
            }
        }
    }
    line.copy_from_slice(&usable[..side]);
    !line[0].is_empty()
}
