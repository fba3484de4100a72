//! Implements X-sums: the first X digits of a line have a stated sum, where X is the first digit.

use super::distinct::{Cells, add_to, narrow_by_singles};
use super::terms::{Terms, WholeRule};
use crate::puzzle::sudoku::DigitSet;

/// A person first asks only what the first digit can be.
pub(crate) const RULE: WholeRule = WholeRule {
    cost: 100,
    overlooked: Some(|at, side| if at == 0 { DigitSet::EMPTY } else { DigitSet::all(side) }),
    ..WholeRule::new(narrow)
};

/// Returns a bit for the place of each digit that is added.
pub(crate) fn added(line: &[usize]) -> u32 {
    (1 << line[0]) - 1
}

fn narrow(line: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let (side, all) = (line.len(), DigitSet::all(line.len()));
    let union = |cells: &[DigitSet]| cells.iter().fold(DigitSet::EMPTY, |union, &digits| union | digits);
    let mut usable = Cells::default();
    for first in line[0].iter() {
        let count = first.value();
        let (near, far) = (union(&line[..count]), union(&line[count..]));
        let is_possible =
            |set: &&DigitSet| set.contains(first) && set.is_within(near) && (all - **set).is_within(far);
        for &set in DigitSet::combinations(count, terms.number()).iter().filter(is_possible) {
            let mut trial = Cells::default();
            trial[0] = DigitSet::of(first);
            for at in 1..side {
                trial[at] = if at < count { line[at] & set } else { line[at] - set };
            }
            if narrow_by_singles(&mut trial[..side], all) {
                add_to(&mut usable, &trial[..side]);
            }
        }
    }
    line.copy_from_slice(&usable[..side]);
    (!line[0].is_empty()).then_some(DigitSet::EMPTY)
}
