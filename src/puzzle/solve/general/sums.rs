//! Lists and applies a killer's known sums: its cages, and those that the rule of 45 derives from them.
//!
//! An *area* is a few houses that share no cell, so its total is known. Its *innies* are its cells that no cage
//! wholly inside it covers, and its *outies* are the cells by which cages stick out of it.

use crate::puzzle::sudoku::{
    CAGE_WORDS, Cage, Cell, CellBits, CellSet, Digit, DigitSet, HouseKind, NARROW, Shape, narrow_to_sets,
};

/// A sum of more cells than this, which need not all differ, seldom strikes anything.
const MAX_LOOSE_CELLS: usize = 7;

pub(super) struct Sum {
    /// The cells that are added, followed by those that are subtracted.
    pub cells: Vec<Cell>,
    added: usize,
    total: usize,
    all_differ: bool,
    /// The highest digit. A subtracted digit counts as `highest + 1 - digit`, so that every term is positive.
    highest: usize,
}

impl Sum {
    /// Creates the sum `added - taken = difference`, or returns `None` if it is too weak to be useful.
    fn new(shape: &Shape, added: CellSet, taken: CellSet, difference: isize) -> Option<Self> {
        let count = added.len() + taken.len();
        if count == 0 || count > Cage::MAX_CELLS {
            return None;
        }
        if added.is_empty() {
            return Self::new(shape, taken, added, -difference);
        }
        let all_differ =
            taken.is_empty() && added.iter().all(|it| added.without(it).is_within(shape.peers(it)));
        let highest = shape.side().max(9);
        // A negative total becomes 0, which no cells can add up to either.
        let total = ((highest + 1) * taken.len()).saturating_add_signed(difference);
        // The totals of loose cells are bits of one word.
        (all_differ || count <= MAX_LOOSE_CELLS && count * highest < u64::BITS as usize).then(|| Self {
            cells: added.iter().chain(taken.iter()).collect(),
            added: added.len(),
            total,
            all_differ,
            highest,
        })
    }

    /// Narrows the cells' candidates to those that can make the total, like `Constraint::narrow`.
    pub fn narrow(&self, cells: &mut [DigitSet]) -> Option<DigitSet> {
        if self.all_differ {
            return narrow_to_sets(
                cells,
                DigitSet::combinations_for(self.highest, cells.len(), self.total).iter().copied(),
            );
        }
        let term = |at: usize, digit: Digit| {
            if at < self.added { digit.value() } else { self.highest + 1 - digit.value() }
        };
        // `before` has a bit for each sum that the cells before a given one can make.
        let mut before = [1u64; MAX_LOOSE_CELLS];
        for at in 1..cells.len() {
            before[at] =
                cells[at - 1].iter().fold(0, |sums, digit| sums | before[at - 1] << term(at - 1, digit));
        }
        // `needed` has a bit for each sum of the cells so far from which the later cells can reach the total.
        let mut needed = 1u64.checked_shl(self.total as u32)?;
        for at in (0..cells.len()).rev() {
            cells[at] =
                cells[at].iter().filter(|&digit| before[at] << term(at, digit) & needed != 0).collect();
            needed = cells[at].iter().fold(0, |sums, digit| sums | needed >> term(at, digit));
        }
        (needed & 1 != 0).then_some(DigitSet::EMPTY)
    }
}

pub(super) fn sums_of(shape: &Shape) -> Vec<Sum> {
    let of_cage = |cage: &Cage| Sum::new(shape, cage.cells, CellSet::EMPTY, cage.sum as isize);
    let mut sums: Vec<Sum> = shape.cages().filter_map(of_cage).collect();
    if sums.is_empty() {
        return sums;
    }
    if shape.is_narrow() {
        add_area_sums::<NARROW>(shape, &mut sums);
    } else {
        add_area_sums::<CAGE_WORDS>(shape, &mut sums);
    }
    sums
}

/// Adds the sums that the rule of 45 gives, working on sets of so many words.
fn add_area_sums<const WORDS: usize>(shape: &Shape, sums: &mut Vec<Sum>) {
    let cages = Vec::from_iter(shape.cages().map(|cage| (cage.cells.resized::<WORDS>(), cage.sum)));
    for area in areas(shape) {
        for sum in rule_of_45(shape, &cages, area).into_iter().flatten() {
            let is_same =
                |known: &Sum| (known.total, known.added, &known.cells) == (sum.total, sum.added, &sum.cells);
            if !sums.iter().any(is_same) {
                sums.push(sum);
            }
        }
    }
}

/// Returns the areas to apply the rule of 45 to: each house, each run of rows or columns up to the whole
/// grid, and each two blocks that touch.
fn areas(shape: &Shape) -> Vec<CellSet> {
    let houses = shape.houses();
    let mut areas: Vec<CellSet> = houses.iter().map(|house| house.set).collect();
    for lines in shape.lines().flatten() {
        for first in lines.clone() {
            areas.extend((first + 1..lines.end).map(|last| shape.cells_of((first..=last).collect())));
        }
    }
    let blocks = houses.iter().filter(|house| matches!(house.kind, HouseKind::Box | HouseKind::Region));
    for (nth, block) in blocks.clone().enumerate() {
        let beside: CellSet = block.cells.iter().flat_map(|cell| cell.neighbours(shape.extent())).collect();
        areas.extend(
            blocks.clone().skip(nth + 1).filter(|it| it.set.intersects(beside)).map(|it| it.set | block.set),
        );
    }
    areas
}

/// Returns three sums of the form innies minus outies. They differ in which cages across the area's border
/// count as inside: none, those that are mostly inside, and all.
fn rule_of_45<const WORDS: usize>(
    shape: &Shape,
    cages: &[(CellBits<WORDS>, usize)],
    area: CellSet,
) -> [Option<Sum>; 3] {
    let total = area.len() / shape.side() * shape.digits().sum();
    let area = area.resized::<WORDS>();
    // For each of the three sums, this holds the cells of the cages that count, and their total.
    let mut counted = [(CellBits::EMPTY, 0); 3];
    for &(cells, cage_sum) in cages {
        let first = match (cells & area, cells - area) {
            (inside, _) if inside.is_empty() => continue,
            (_, outside) if outside.is_empty() => 0,
            (inside, outside) if inside.len() > outside.len() => 1,
            _ => 2,
        };
        // Of cages that overlap, only the first counts, or their shared cells would be added twice.
        for (covered, sum) in counted[first..].iter_mut().filter(|(covered, _)| !covered.intersects(cells)) {
            *covered |= cells;
            *sum += cage_sum;
        }
    }
    counted.map(|(covered, sum)| {
        let (innies, outies) = (area - covered, covered - area);
        let is_of_use = !covered.is_empty() && (innies | outies).len() <= Cage::MAX_CELLS;
        is_of_use
            .then(|| Sum::new(shape, innies.resized(), outies.resized(), total as isize - sum as isize))?
    })
}
