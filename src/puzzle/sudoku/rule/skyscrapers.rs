//! Implements skyscrapers: a count of the digits in a line that are higher than all before them.

use super::distinct::narrow_by_singles;
use super::terms::{Terms, WholeRule};
use crate::puzzle::sudoku::DigitSet;

const MAX_SIDE: usize = 9;

/// A person first asks only where the two highest digits can go.
pub(crate) const RULE: WholeRule =
    WholeRule { cost: 120, overlooked: Some(|_, side| DigitSet::all(side - 2)), ..WholeRule::new(narrow) };

/// For each highest digit so far, or 0 for none, a bit for each number of digits that can have been visible.
type Counts = [u16; MAX_SIDE + 1];

/// Returns a bit for the place of each visible digit.
pub(crate) fn visible(line: &[usize]) -> u32 {
    let is_visible = |&at: &usize| line[..at].iter().all(|&earlier| earlier < line[at]);
    (0..line.len()).filter(is_visible).fold(0, |places, at| places | 1 << at)
}

fn narrow(line: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let side = line.len();
    narrow_by_singles(line, DigitSet::all(side)).then_some(())?;
    // A digit can hide only if there is one left below the highest that the earlier cells have not used up.
    let hidden = |at: usize, highest: usize, digits: DigitSet| {
        if highest > at { digits & DigitSet::all(highest - 1) } else { DigitSet::EMPTY }
    };
    let mut before = [Counts::default(); MAX_SIDE + 1];
    before[0][0] = 1;
    for at in 0..side {
        let mut below = 0;
        let earlier = before[at];
        for (highest, &counts) in earlier.iter().enumerate().take(side + 1) {
            let can_rise = highest > at && line[at].0 >> (highest - 1) & 1 != 0;
            let can_hide = !hidden(at, highest, line[at]).is_empty();
            before[at + 1][highest] =
                if can_rise { below << 1 } else { 0 } | if can_hide { counts } else { 0 };
            below |= counts;
        }
    }
    // `needed` holds the counts after a cell from which the rest of the line can reach the clue.
    let mut needed = Counts::default();
    needed[side] = 1u16.checked_shl(terms.number() as u32)?;
    for at in (0..side).rev() {
        let mut earlier = Counts::default();
        let mut usable = DigitSet::EMPTY;
        for highest in (0..=side).filter(|&highest| before[at][highest] != 0) {
            let mut allow = |digits: DigitSet, counts: u16| {
                if counts & before[at][highest] != 0 && !digits.is_empty() {
                    usable |= digits;
                    earlier[highest] |= counts;
                }
            };
            allow(hidden(at, highest, line[at]), needed[highest]);
            for digit in (line[at] - DigitSet::all(highest.max(at))).iter() {
                allow(DigitSet::of(digit), needed[digit.value()] >> 1);
            }
        }
        (line[at], needed) = (usable, earlier);
    }
    (!line[0].is_empty()).then_some(DigitSet::EMPTY)
}
