//! Implements sandwiches. The *crusts* are a line's lowest and highest digit, and the *filling* between them
//! has a stated sum.

use super::distinct::{Cells, add_to, narrow_by_singles};
use super::terms::{Terms, WholeRule};
use crate::puzzle::sudoku::DigitSet;

/// A person first asks only where the crusts can go.
pub(crate) const RULE: WholeRule =
    WholeRule { cost: 200, overlooked: Some(|_, side| inner_digits(side)), ..WholeRule::new(narrow) };

/// Returns a bit for the place of each digit between the crusts.
pub(crate) fn filling(line: &[usize]) -> u32 {
    let [lowest, highest] = [1, line.len()].map(|crust| line.iter().position(|&it| it == crust).unwrap_or(0));
    (lowest.min(highest) + 1..lowest.max(highest)).fold(0, |places, at| places | 1 << at)
}

fn inner_digits(side: usize) -> DigitSet {
    DigitSet::all(side - 1) - DigitSet::all(1)
}

fn narrow(line: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let (side, sum) = (line.len(), terms.number());
    let inner = inner_digits(side);
    let crusts = DigitSet::all(side) - inner;
    let mut usable = Cells::default();
    let settled = |digits: DigitSet| if digits.has_several() { DigitSet::EMPTY } else { digits & inner };
    let all_settled = line.iter().fold(DigitSet::EMPTY, |all, &digits| all | settled(digits));
    for first in (0..side).filter(|&first| line[first].intersects(crusts)) {
        // These are the digits that the cells between the crusts may hold, and those that they are known to
        // hold.
        let mut possible = DigitSet::EMPTY;
        let mut known = DigitSet::EMPTY;
        for last in first + 1..side {
            if line[last].intersects(crusts) {
                for &filling in DigitSet::combinations(last - first - 1, sum) {
                    if filling.is_within(possible) && filling & all_settled == known {
                        try_filling(line, first, last, filling, &mut usable);
                    }
                }
            }
            possible |= line[last] & inner;
            known |= settled(line[last]);
            if !line[last].intersects(inner) || known.sum() > sum {
                break;
            }
        }
    }
    line.copy_from_slice(&usable[..side]);
    (!line[0].is_empty()).then_some(DigitSet::EMPTY)
}

/// Adds to `usable` what the line may hold if its crusts are at `first` and `last`, with `filling` between
/// them.
fn try_filling(line: &[DigitSet], first: usize, last: usize, filling: DigitSet, usable: &mut Cells) {
    let all = DigitSet::all(line.len());
    let inner = inner_digits(line.len());
    let mut trial = Cells::default();
    for (at, &digits) in line.iter().enumerate() {
        trial[at] = match at {
            _ if at == first || at == last => digits - inner,
            _ if at > first && at < last => digits & filling,
            _ => digits & (inner - filling),
        };
    }
    let adds_candidates = trial.iter().zip(&*usable).any(|(&digits, &usable)| !digits.is_within(usable));
    if adds_candidates && narrow_by_singles(&mut trial[..line.len()], all) {
        add_to(usable, &trial);
    }
}
