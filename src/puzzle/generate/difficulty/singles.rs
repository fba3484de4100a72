//! Solves singles without the grader. These first steps are where a search for a level spends most of its time.
//!
//! The grader takes a house's last cell, or else a hidden single in a block, whenever there is one. These steps
//! lead to the same position in any order, so they need no pencil marks and no ordering.

use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::grade::{Rating, Technique};
use crate::puzzle::sudoku::{Candidate, Cell, CellBits, CellSet, Digit, NARROW, Shape, WIDE};

/// The position once no last cell and no hidden single in a block is left.
pub(crate) struct HeadStart {
    pub unsolved: CellSet,
    pub hardest: Option<(Rating, Technique)>,
}

/// Takes all last cells and hidden singles in blocks. The draft must have no cages or marks, since the grader
/// ranks a step on those between these two.
pub(crate) fn head_start(draft: &Draft) -> HeadStart {
    if draft.shape.is_narrow() { head_start_with::<NARROW>(draft) } else { head_start_with::<WIDE>(draft) }
}

/// In this file, `W` is the number of 64-bit words in a set of cells.
fn head_start_with<const W: usize>(draft: &Draft) -> HeadStart {
    let empty = (draft.shape.cells() - draft.clues).resized::<W>();
    let after_last_cells = without_last_cells(&draft.shape, empty);
    let unsolved = match draft.shape.is_classic_nine() {
        true => without_classic_singles(draft, after_last_cells),
        false => without_singles(draft, after_last_cells),
    };
    let hardest = if unsolved != after_last_cells {
        Some(Technique::HiddenSingle)
    } else if unsolved != empty {
        Some(Technique::LastCell)
    } else {
        None
    };
    HeadStart {
        unsolved: unsolved.resized(),
        hardest: hardest.map(|technique| (technique.lowest(), technique)),
    }
}

fn without_last_cells<const W: usize>(shape: &Shape, mut empty: CellBits<W>) -> CellBits<W> {
    loop {
        let before = empty;
        for house in shape.houses() {
            let left = house.set.resized() & empty;
            if left.has_at_most_one() {
                empty = empty - left;
            }
        }
        if empty == before {
            return empty;
        }
    }
}

fn without_classic_singles<const W: usize>(draft: &Draft, mut empty: CellBits<W>) -> CellBits<W> {
    let cells = draft.shape.cells().resized::<W>();
    let with_digit = |cell: Cell| Some((cell, draft.solution[cell]?));
    loop {
        let after_boxes =
            cells - BoxSingles::of((cells - empty).iter().filter_map(with_digit)).filled().resized();
        empty = without_last_cells(&draft.shape, after_boxes);
        if empty == after_boxes {
            return empty;
        }
    }
}

fn without_singles<const W: usize>(draft: &Draft, mut empty: CellBits<W>) -> CellBits<W> {
    let shape = &draft.shape;
    let peers = shape.all_peers();
    let digit_at = |cell: Cell| draft.solution[cell].map_or(0, |digit| digit.index());
    // For each digit, these are the cells that see it.
    let mut barred = [CellBits::<W>::EMPTY; Digit::MAX_COUNT];
    for cell in (shape.cells().resized() - empty).iter() {
        barred[digit_at(cell)] |= peers[cell.index()].resized();
    }
    loop {
        let before = empty;
        for cell in before.iter() {
            let others = empty.without(cell);
            let other_places = others - barred[digit_at(cell)];
            let is_forced = shape.house_positions(cell).iter().any(|at| {
                let house = &shape.houses()[usize::from(at.house)];
                !house.set.resized().intersects(if house.kind.is_block() { other_places } else { others })
            });
            if is_forced {
                empty = others;
                barred[digit_at(cell)] |= peers[cell.index()].resized();
            }
        }
        if empty == before {
            return empty;
        }
    }
}

/// Returns whether hidden and naked singles solve the draft, which makes it easy or medium.
pub(crate) fn is_solved_by_singles(draft: &Draft) -> bool {
    if draft.shape.is_narrow() {
        is_solved_by_singles_with::<NARROW>(draft)
    } else {
        is_solved_by_singles_with::<WIDE>(draft)
    }
}

fn is_solved_by_singles_with<const W: usize>(draft: &Draft) -> bool {
    let shape = &draft.shape;
    let peers = shape.all_peers();
    let digit_at = |cell: Cell| draft.solution[cell].map_or(0, |digit| digit.index());
    let mut barred = [CellBits::<W>::EMPTY; Digit::MAX_COUNT];
    let barred = &mut barred[..shape.side()];
    for cell in draft.clues.iter() {
        barred[digit_at(cell)] |= peers[cell.index()].resized();
    }
    let mut empty = (shape.cells() - draft.clues).resized::<W>();
    loop {
        let before = empty;
        for cell in before.iter() {
            let other_places = empty.without(cell) - barred[digit_at(cell)];
            let is_hidden = shape
                .house_positions(cell)
                .iter()
                .any(|at| !shape.houses()[usize::from(at.house)].set.resized().intersects(other_places));
            if is_hidden || barred.iter().filter(|cells| !cells.contains(cell)).count() == 1 {
                empty.remove(cell);
                barred[digit_at(cell)] |= peers[cell.index()].resized();
            }
        }
        if empty == before {
            return empty.is_empty();
        }
    }
}

const BAND: u32 = 0o777_777_777;
const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_BOX: u32 = 0o007_007_007;

/// A classic 9x9 that is solved as far as hidden singles in boxes go. A puzzle that they finish is easy.
///
/// `places` holds, for each band and digit, a bit for each empty cell that may take the digit.
#[derive(Clone, Copy)]
pub(crate) struct BoxSingles {
    places: [[u32; 9]; 3],
    /// For each band, a bit for each filled cell.
    filled: [u32; 3],
}

impl BoxSingles {
    pub fn of(clues: impl Iterator<Item = (Cell, Digit)>) -> Self {
        let mut position = Self { places: [[BAND; 9]; 3], filled: [0; 3] };
        for (cell, digit) in clues {
            position.place(cell.index() / 27, digit.index(), cell.index() % 27);
        }
        position.finished()
    }

    pub fn with(mut self, Candidate { cell, digit }: Candidate) -> Self {
        self.place(cell.index() / 27, digit.index(), cell.index() % 27);
        self.finished()
    }

    /// Returns the number of candidates beyond one for each cell. It is 0 once the grid is solved.
    pub fn doubt(&self) -> usize {
        let candidates = self.places.as_flattened().iter().chain(&self.filled);
        (candidates.map(|cells| cells.count_ones()).sum::<u32>() as usize).saturating_sub(81)
    }

    pub fn filled(&self) -> CellSet {
        CellSet::from_low_bits(
            self.filled.iter().rev().fold(0, |cells, &band| cells << 27 | u128::from(band)),
        )
    }

    fn place(&mut self, band: usize, digit: usize, bit: usize) {
        self.places[band].iter_mut().for_each(|cells| *cells &= !(1 << bit));
        self.places.iter_mut().for_each(|band| band[digit] &= !(FIRST_COLUMN << (bit % 9)));
        self.places[band][digit] &= !(FIRST_ROW << (bit / 9 * 9) | FIRST_BOX << (bit % 9 / 3 * 3));
        self.filled[band] |= 1 << bit;
    }

    fn finished(mut self) -> Self {
        loop {
            let filled = self.filled;
            for band in 0..3 {
                for digit in 0..9 {
                    for first_column in [0, 3, 6] {
                        let in_box = self.places[band][digit] & FIRST_BOX << first_column;
                        if in_box.is_power_of_two() {
                            self.place(band, digit, in_box.trailing_zeros() as usize);
                        }
                    }
                }
            }
            if self.filled == filled {
                return self;
            }
        }
    }
}
