//! Implements arrows: the ring is the sum of the shaft, where digits may repeat unless their cells are peers.

use super::distinct::{Cells, add_to};
use super::terms::{Fit, Terms, Trail, WholeRule};
use crate::puzzle::sudoku::{Digit, DigitSet};

pub(crate) const RULE: WholeRule = WholeRule { fit, ..WholeRule::new(narrow) };

/// Narrows the candidates of the ring, which comes first, and the shaft. A sum of at most nine can be made in so
/// few ways that all are tried.
fn narrow(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let mut usable = Cells::default();
    fill(cells, terms, 1, 0, &mut Cells::default(), &mut usable);
    cells.copy_from_slice(&usable[..cells.len()]);
    (!cells[0].is_empty()).then_some(DigitSet::EMPTY)
}

/// Tries each digit at this place of the shaft, after those `chosen`, which add up to `sum`.
fn fill(cells: &[DigitSet], terms: &Terms, at: usize, sum: usize, chosen: &mut Cells, usable: &mut Cells) {
    let seen = terms.seen_from(at).filter(|&earlier| earlier > 0);
    let taken = seen.fold(DigitSet::EMPTY, |taken, earlier| taken | chosen[earlier]);
    if at == cells.len() - 1 {
        // Shifting a set adds to each of its digits, so all of the last cell's are tried at once.
        chosen[0] = DigitSet((cells[at] - taken).0 << sum) & cells[0];
        chosen[at] = DigitSet(chosen[0].0 >> sum);
        let repeats_in_a_peer = at == 1 && terms.seen_from(1).next().is_some();
        if !chosen[0].is_empty() && !repeats_in_a_peer {
            add_to(usable, chosen);
        }
        return;
    }
    let cells_after = cells.len() - at - 1;
    let most = cells[0].last().map_or(0, Digit::value).saturating_sub(sum + cells_after);
    for digit in ((cells[at] & DigitSet::all(most)) - taken).iter() {
        chosen[at] = DigitSet::of(digit);
        fill(cells, terms, at + 1, sum + digit.value(), chosen, usable);
    }
}

fn fit(Trail { digits, .. }: &Trail) -> Fit {
    let shaft: usize = digits[1..].iter().sum();
    Fit::of(shaft <= digits[0], shaft == digits[0])
}
