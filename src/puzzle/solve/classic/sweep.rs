//! Does one round of candidate elimination, in every lane at once and without a branch.
//!
//! A *triad* is the three cells that a line shares with a box. In a band, a digit takes one triad in each
//! row and each box: a permutation in a 3x3 matrix. Striking the triads that are in no permutation does
//! pointing and claiming, and clears a placed digit's box. The same goes for the columns of a stack.
//!
//! Do not use closures here: they would not inherit the caller's target features, and would not be inlined.

use super::bitboard::{BAND, Bitboard, WORDS};
use super::lane_words::{LANES, LaneWords, Vector};

/// The masks of the first cell of each triad, and of each row.
const TRIAD_STARTS: u32 = 0o111_111_111;
const ROW_STARTS: u32 = 0o001_001_001;
const ALL_BUT_ROW_ENDS: u32 = 0o377_377_377;
const FIRST_ROW: u32 = 0o777;
const FIRST_BOX: u32 = 0o007_007_007;
/// How many digits are processed together. Each step for one digit waits for the step before, so it takes
/// several digits to keep a processor busy.
const INTERLEAVED_DIGITS: usize = 3;
/// A lane counts as slowed if a sweep solves no more than about this many cells.
const FEW_CELLS: usize = 4;

/// A [`Bitboard`] in each lane.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct LaneBitboards {
    pub words: [LaneWords; WORDS],
    /// For each band, cells that may have more than one candidate.
    pub unsolved: [LaneWords; 3],
    /// For each band, the cell to guess in if the lane has stalled. Two of the three are zero.
    pub guess_cell: [LaneWords; 3],
}

impl LaneBitboards {
    #[inline]
    pub fn get(&self, lane: usize) -> Bitboard {
        Bitboard(std::array::from_fn(|word| self.words[word].0[lane % LANES]))
    }

    #[inline]
    pub fn set(&mut self, lane: usize, board: &Bitboard, unsolved: [u32; 3]) {
        for (words, word) in self.words.iter_mut().zip(board.0) {
            words.0[lane % LANES] = word;
        }
        for (words, cells) in self.unsolved.iter_mut().zip(unsolved) {
            words.0[lane % LANES] = cells;
        }
    }
}

/// What a sweep did. Each field has a bit for each lane.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct SweepOutcome {
    pub failed: u32,
    pub solved: u32,
    pub stalled: u32,
    /// The lanes that have stalled, and those in which few cells were solved and some are left.
    pub slowed: u32,
}

#[inline(always)]
pub(super) fn sweep<V: Vector>(boards: &mut LaneBitboards, busy: u32) -> SweepOutcome {
    let mut outcome = SweepOutcome::default();
    for lane in (0..LANES).step_by(V::WIDTH) {
        if busy >> lane & ((1 << V::WIDTH) - 1) != 0 {
            let part = sweep_lanes::<V>(boards, lane);
            outcome.failed |= part.failed << lane;
            outcome.solved |= part.solved << lane;
            outcome.stalled |= part.stalled << lane;
            outcome.slowed |= part.slowed << lane;
        }
    }
    outcome
}

#[inline(always)]
fn sweep_lanes<V: Vector>(boards: &mut LaneBitboards, lane: usize) -> SweepOutcome {
    let zero = V::splat(0);
    let mut before = [zero; 3];
    for (cells, words) in before.iter_mut().zip(&boards.unsolved) {
        *cells = V::load(words, lane);
    }

    let mut lone = [zero; WORDS];
    let mut claimed = [zero; 3];
    let mut coverage = V::splat(BAND);
    for first_digit in (0..9).step_by(INTERLEAVED_DIGITS) {
        let mut places = [[zero; 3]; INTERLEAVED_DIGITS];
        for (nth, cells) in places.iter_mut().enumerate() {
            for band in 0..3 {
                let all = V::load(&boards.words[9 * band + first_digit + nth], lane);
                // A cell with only this digit left takes it from the rest of its row.
                let taken = whole_rows(all & !before[band]) & before[band];
                // Applying the earlier digits' claims at once saves sweeps.
                cells[band] = all & !(taken | claimed[band]);
            }
        }
        for cells in &mut places {
            *cells = keep_permutations_across(*cells);
        }
        for cells in &mut places {
            *cells = keep_permutations_down(*cells, &mut coverage);
        }
        for (nth, cells) in places.into_iter().enumerate() {
            for band in 0..3 {
                let word = 9 * band + first_digit + nth;
                cells[band].store(&mut boards.words[word], lane);
                lone[word] = cells[band] & !whole_rows(cells[band] & (cells[band] - V::splat(ROW_STARTS)));
                claimed[band] = claimed[band] | lone[word];
            }
        }
    }

    let mut unsolved = [zero; 3];
    let mut pairs = [zero; 3];
    let mut changes = zero;
    for band in 0..3 {
        let [mut once, mut twice, mut thrice] = [zero; 3];
        for digit in 0..9 {
            // A digit's only place in a row belongs to no other digit.
            let word = 9 * band + digit;
            let cells = V::load(&boards.words[word], lane) & !claimed[band] | lone[word];
            cells.store(&mut boards.words[word], lane);
            thrice = thrice | twice & cells;
            twice = twice | once & cells;
            once = once | cells;
        }
        coverage = coverage & once;
        changes = changes | twice ^ before[band];
        twice.store(&mut boards.unsolved[band], lane);
        unsolved[band] = twice;
        pairs[band] = twice & !thrice;
    }
    choose_guess_cell(boards, lane, unsolved, pairs);

    // A board is solved if every cell had one candidate before the sweep, and the sweep found no
    // contradiction.
    let sound = (coverage ^ V::splat(BAND)).zero_lanes();
    let solved = sound & (before[0] | before[1] | before[2]).zero_lanes();
    let mut beyond_a_few = changes;
    for _ in 0..FEW_CELLS {
        beyond_a_few = beyond_a_few & (beyond_a_few - V::splat(1));
    }
    SweepOutcome {
        failed: !sound & ((1 << V::WIDTH) - 1),
        solved,
        stalled: sound & !solved & changes.zero_lanes(),
        slowed: sound & beyond_a_few.zero_lanes() & !(unsolved[0] | unsolved[1] | unsolved[2]).zero_lanes(),
    }
}

/// Chooses the first cell with two candidates, or else the first unsolved cell.
#[inline(always)]
fn choose_guess_cell<V: Vector>(boards: &mut LaneBitboards, lane: usize, unsolved: [V; 3], pairs: [V; 3]) {
    let any_pair = pairs[0] | pairs[1] | pairs[2];
    let mut chosen = V::splat(0);
    for band in 0..3 {
        let options = chosen.if_zero(pairs[band] | any_pair.if_zero(unsolved[band]));
        (options & (V::splat(0) - options)).store(&mut boards.guess_cell[band], lane);
        chosen = chosen | options;
    }
}

/// Returns all the cells of the rows that hold any of these cells.
#[inline(always)]
fn whole_rows<V: Vector>(cells: V) -> V {
    // Adding carries into a row's last cell from any cell before it, and subtracting fills the row from there.
    let low = V::splat(ALL_BUT_ROW_ENDS);
    let ends = (((cells & low) + low) | cells) & V::splat(ROW_STARTS << 8);
    (ends + ends) - ends.right(8)
}

/// Returns the bits of `low` where `mask` is set, and those of `high` elsewhere.
#[inline(always)]
fn blend<V: Vector>(mask: u32, low: V, high: V) -> V {
    low & V::splat(mask) | high & V::splat(!mask)
}

/// Keeps the entries of 3x3 matrices that lie on a permutation. A matrix's rows are nine bits apart and its
/// columns `step` bits apart. `first` is the mask of the first column.
#[inline(always)]
fn on_permutations<V: Vector>(matrix: V, step: u32, first: u32) -> V {
    let next = blend(first | first << step, matrix.right(step), matrix.left(2 * step)) & V::splat(BAND);
    let last = blend(first, matrix.right(2 * step), matrix.left(step)) & V::splat(BAND);
    matrix & row_below(next & row_below(last) | last & row_below(next))
}

/// Rotates a matrix's rows, so that each gets the one below it and the last gets the first. Bits above the
/// matrix are not cleared.
#[inline(always)]
fn row_below<V: Vector>(matrix: V) -> V {
    matrix.right(9) | matrix.left(18)
}

/// Removes a digit's triads that are on no permutation of a band's rows and boxes. Each band's matrix needs
/// only every third bit, so the three share one word.
#[inline(always)]
fn keep_permutations_across<V: Vector>(cells: [V; 3]) -> [V; 3] {
    let [a, b, c] = cells;
    let first = a | a.right(1) | a.right(2);
    let second = b | b.right(1) | b.left(1);
    let third = c | c.left(1) | c.left(2);
    let triads = blend(TRIAD_STARTS, first, blend(TRIAD_STARTS << 1, second, third));
    let kept = on_permutations(triads, 3, FIRST_BOX);
    let first = kept & V::splat(TRIAD_STARTS);
    let second = kept & V::splat(TRIAD_STARTS << 1);
    let third = kept & V::splat(TRIAD_STARTS << 2);
    [
        a & (first.left(3) - first),
        b & (second.left(2) - second.right(1)),
        c & (third.left(1) - third.right(2)),
    ]
}

/// Removes a digit's triads that are on no permutation of a stack's bands and columns. Clears bits of
/// `coverage` if a box is left without the digit.
#[inline(always)]
fn keep_permutations_down<V: Vector>(cells: [V; 3], coverage: &mut V) -> [V; 3] {
    let [a, b, c] = cells;
    let first = a | a.right(9) | a.right(18);
    let second = b | b.right(9) | b.left(9);
    let third = c | c.left(9) | c.left(18);
    let columns = blend(FIRST_ROW, first, blend(FIRST_ROW << 9, second, third));
    let kept = on_permutations(columns, 1, TRIAD_STARTS);
    *coverage = *coverage & (kept | kept.right(1) | kept.right(2) | V::splat(!TRIAD_STARTS));
    let first = kept & V::splat(FIRST_ROW);
    let second = kept & V::splat(FIRST_ROW << 9);
    let third = kept & V::splat(FIRST_ROW << 18);
    [
        a & (first | first.left(9) | first.left(18)),
        b & (second | second.left(9) | second.right(9)),
        c & (third | third.right(9) | third.right(18)),
    ]
}
