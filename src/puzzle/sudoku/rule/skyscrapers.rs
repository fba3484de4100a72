//! Implements skyscrapers: a count of the digits in a line that are higher than all before them.

use super::distinct::narrow_by_singles;
use super::terms::{Terms, WholeRule};
use crate::puzzle::sudoku::DigitSet;

const MAX_SIDE: usize = 9;

/// A person first asks only where the two highest digits can go.
pub(crate) const RULE: WholeRule =
    WholeRule { cost: 120, overlooked: Some(|_, side| DigitSet::all(side - 2)), ..WholeRule::new(narrow) };

/// The states in which a walk along the line can be. Each highest digit so far, or 0 for none, has a field, with a
/// bit for each number of digits that can have been visible.
type States = u128;
/// A field has a spare bit above the highest count, so that one addition can test all the fields.
const FIELD: usize = MAX_SIDE + 2;

/// For each set of digits, the fields of those digits.
static FIELDS: [States; 1 << MAX_SIDE] = {
    let mut fields = [0; 1 << MAX_SIDE];
    let mut set: usize = 1;
    while set < fields.len() {
        let lowest = set.trailing_zeros() as usize + 1;
        fields[set] = fields[set & (set - 1)] | ((1 << (FIELD - 1)) - 1) << (lowest * FIELD);
        set += 1;
    }
    fields
};

/// Returns a bit for the place of each visible digit.
pub(crate) fn visible(line: &[usize]) -> u32 {
    let is_visible = |&at: &usize| line[..at].iter().all(|&earlier| earlier < line[at]);
    (0..line.len()).filter(is_visible).fold(0, |places, at| places | 1 << at)
}

fn fields_of(digits: DigitSet) -> States {
    FIELDS[digits.0 as usize % FIELDS.len()]
}

/// Returns the digits whose fields hold a state.
fn digits_in(states: States) -> DigitSet {
    let carries = states + fields_of(DigitSet::all(MAX_SIDE));
    let has_carry = |digit: usize| (carries >> ((digit + 2) * FIELD - 1)) as u32 & 1;
    DigitSet((0..MAX_SIDE).fold(0, |digits, digit| digits | has_carry(digit) << digit))
}

/// Copies each field's states to all the fields on one side of it. `shift` gives the side.
fn spread(states: States, shift: impl Fn(States, usize) -> States) -> States {
    [1, 2, 4, 8].into_iter().fold(shift(states, FIELD), |all, fields| all | shift(all, fields * FIELD))
}

fn narrow(line: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let (side, all) = (line.len(), DigitSet::all(line.len()));
    (terms.number() <= side && narrow_by_singles(line, all)).then_some(())?;
    // The highest digit up to a cell is at least the number of cells so far.
    let visible = |at: usize, digits: DigitSet| fields_of(digits - DigitSet::all(at));
    // A digit can hide only if there is one left below the highest that the earlier cells have not used up.
    let hiding = |at: usize, digits: DigitSet| {
        fields_of(all - DigitSet::all(at.max(digits.0.trailing_zeros() as usize + 1)))
    };
    let mut before: [States; MAX_SIDE + 1] = [1; _];
    let mut risen: [States; MAX_SIDE] = [0; _];
    for (at, &digits) in line.iter().enumerate() {
        risen[at] = spread(before[at], |states, bits| states << bits) << 1 & visible(at, digits);
        before[at + 1] = risen[at] | before[at] & hiding(at, digits);
    }
    // `needed` holds the states after a cell from which the rest of the line can reach the clue.
    let mut needed = before[side] & 1 << (side * FIELD + terms.number());
    for (at, digits) in line.iter_mut().enumerate().rev() {
        let (rising, staying) = (needed & risen[at], needed & before[at] & hiding(at, *digits));
        let highest = staying.checked_ilog2().map_or(1, |bit| bit as usize / FIELD);
        *digits = digits_in(rising) | *digits & DigitSet::all(highest - 1);
        needed = staying | spread(rising >> 1, |states, bits| states >> bits) & before[at];
    }
    (!line[0].is_empty()).then_some(DigitSet::EMPTY)
}
