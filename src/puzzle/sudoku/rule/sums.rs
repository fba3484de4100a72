//! Implements the marks whose digits make a sum: a little killer, a frame, an arrow with a two-digit ring, and a
//! region sum line.

use super::distinct::{Cells, add_to, narrow_to_sets};
use super::terms::{Fit, MAX_CELLS, Surroundings, Terms, Trail, WholeRule};
use crate::puzzle::sudoku::{Cell, DigitSet, bits};

/// A set of sums, with a bit for each. No mark has a sum that is too high for it.
type Sums = u128;

const ANY_SUM: Sums = Sums::MAX;
/// With more cells than this, it is quicker to go through the sets of digits than through their orders.
const MAX_CELLS_ORDERED: usize = 3;

/// The digits make the mark's sum. They may repeat unless their cells are peers.
pub(crate) const STATED: WholeRule = WholeRule { cost: 100, ..WholeRule::new(narrow_stated) };
/// The first two digits, read as one number, are the sum of the others.
pub(crate) const TWO_DIGIT_ARROW: WholeRule =
    WholeRule { cost: 100, ..WholeRule::new(narrow_two_digit_arrow) };
/// The walls cut the line into pieces of equal sum.
pub(crate) const EQUAL_PIECES: WholeRule =
    WholeRule { cost: 100, split: Some(split_by_pieces), fit: fit_pieces, ..WholeRule::new(narrow_pieces) };

fn only(sum: usize) -> Sums {
    Sums::checked_shl(1, sum as u32).unwrap_or(0)
}

fn each(sums: Sums) -> impl Iterator<Item = usize> {
    bits(sums as u64).chain(bits((sums >> 64) as u64).map(|sum| sum + 64))
}

/// Narrows cells that all differ to the fillings whose sums are `wanted`, and returns those sums.
fn narrow_group(cells: &mut [DigitSet], wanted: Sums) -> Sums {
    let mut usable = Cells::default();
    let mut reached = 0;
    if cells.len() <= MAX_CELLS_ORDERED {
        reached = fill(cells, DigitSet::EMPTY, wanted, &mut usable);
    } else {
        for sum in bits(wanted as u64).take_while(|&sum| sum <= DigitSet::all(9).sum()) {
            let mut trial = Cells::default();
            let trial = &mut trial[..cells.len()];
            trial.copy_from_slice(cells);
            if narrow_to_sets(trial, DigitSet::combinations(cells.len(), sum).iter().copied()).is_some() {
                add_to(&mut usable, trial);
                reached |= only(sum);
            }
        }
    }
    cells.copy_from_slice(&usable[..cells.len()]);
    reached
}

/// Tries each digit that is not `taken` in the first cell, and so on. Returns the wanted sums that can be made.
fn fill(cells: &[DigitSet], taken: DigitSet, wanted: Sums, usable: &mut [DigitSet]) -> Sums {
    let free = cells[0] - taken;
    if cells.len() == 1 {
        let reached = Sums::from(free.0) << 1 & wanted;
        usable[0] |= DigitSet((reached >> 1) as u32);
        return reached;
    }
    let mut reached = 0;
    for digit in free.iter() {
        let rest = fill(&cells[1..], taken | DigitSet::of(digit), wanted >> digit.value(), &mut usable[1..]);
        if rest != 0 {
            usable[0] |= DigitSet::of(digit);
            reached |= rest << digit.value();
        }
    }
    reached
}

/// Narrows the cells from `start` on to the fillings whose sums are `wanted`, and returns those sums.
fn narrow_to_sums(cells: &mut [DigitSet], terms: &Terms, start: usize, wanted: Sums) -> Sums {
    // For each run of peers, this holds its places, its own sums, and the sums of the runs before it.
    let mut runs = [(0, 0, 0, 0); MAX_CELLS];
    let (mut count, mut so_far) = (0, only(0));
    for run in terms.runs_of_peers(start..cells.len()) {
        if run == (start..cells.len()) {
            return narrow_group(&mut cells[run], wanted);
        }
        let own = narrow_group(&mut cells[run.clone()], ANY_SUM);
        runs[count] = (run.start, run.end, own, so_far);
        so_far = each(own).fold(0, |sums, sum| sums | so_far << sum);
        count += 1;
    }
    let mut needed = so_far & wanted;
    for &(start, end, own, before) in runs[..count].iter().rev() {
        let useful =
            each(own).filter(|&sum| before << sum & needed != 0).fold(0, |sums, sum| sums | only(sum));
        if useful != own {
            narrow_group(&mut cells[start..end], useful);
        }
        needed = each(useful).fold(0, |sums, sum| sums | needed >> sum);
    }
    so_far & wanted
}

fn narrow_stated(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    if terms.runs_of_peers(0..cells.len()).count() == 1 {
        return narrow_to_sets(cells, DigitSet::combinations(cells.len(), terms.number()).iter().copied());
    }
    (narrow_to_sums(cells, terms, 0, only(terms.number())) != 0).then_some(DigitSet::EMPTY)
}

fn narrow_two_digit_arrow(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let (tens, ones) = (cells[0], cells[1]);
    let numbers = tens.iter().flat_map(|first| ones.without(first).iter().map(move |second| (first, second)));
    let numbers = numbers.map(|(first, second)| (only(10 * first.value() + second.value()), first, second));
    let reached = narrow_to_sums(cells, terms, 2, numbers.clone().fold(0, |sums, (sum, ..)| sums | sum));
    cells[..2].fill(DigitSet::EMPTY);
    for (_, first, second) in numbers.filter(|(sum, ..)| sum & reached != 0) {
        add_to(cells, &[first, second].map(DigitSet::of));
    }
    (reached != 0).then_some(DigitSet::EMPTY)
}

fn narrow_pieces(cells: &mut [DigitSet], terms: &Terms) -> Option<DigitSet> {
    let pieces = terms.pieces(cells.len());
    let shared = pieces.clone().fold(ANY_SUM, |shared, piece| narrow_group(&mut cells[piece], shared));
    for piece in pieces {
        narrow_group(&mut cells[piece], shared);
    }
    (shared != 0).then_some(DigitSet::EMPTY)
}

/// Splits a long line into stretches of whole pieces, each of which starts with the last piece of the one before.
fn split_by_pieces(cells: &[Cell], surroundings: &Surroundings) -> Vec<Vec<Cell>> {
    let in_one_block = |a: &Cell, b: &Cell| (surroundings.block_of)(*a) == (surroundings.block_of)(*b);
    let mut cells = cells.to_vec();
    if cells.first() == cells.last() {
        // A loop is opened at a wall, so that its first and last cells make one piece.
        cells.pop();
        let first_piece = cells.chunk_by(in_one_block).next().map_or(0, <[Cell]>::len);
        cells.rotate_left(first_piece);
    }
    let pieces = Vec::from_iter(cells.chunk_by(in_one_block));
    let mut stretches: Vec<Vec<Cell>> = Vec::new();
    for pair in pieces.windows(2) {
        match stretches.last_mut().filter(|stretch| stretch.len() + pair[1].len() <= MAX_CELLS) {
            Some(stretch) => stretch.extend(pair[1]),
            None => stretches.push(pair.concat()),
        }
    }
    stretches
}

fn fit_pieces(Trail { digits, blocks, .. }: &Trail) -> Fit {
    let mut values = digits.iter();
    let sums = blocks.chunk_by(u8::eq).map(|piece| values.by_ref().take(piece.len()).sum());
    match Vec::<usize>::from_iter(sums)[..] {
        [first, ref between @ .., last] => {
            Fit::of(last <= first && between.iter().all(|&sum| sum == first), last == first)
        }
        _ => Fit::NotYet,
    }
}
