//! Stores sets of cells as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

use super::{Cell, bits};

/// The number of 64-bit words that hold a 9x9 grid's cells.
pub(crate) const NARROW: usize = 2;
pub(crate) const WIDE: usize = Cell::MAX_COUNT.div_ceil(64);

/// A set of cells of any board.
pub(crate) type CellSet = CellBits<WIDE>;

/// A set of cells, with a bit for each. The hottest loops use fewer words than [`CellSet`] if the board allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "errands",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "[u64; WORDS]: serde::Serialize + serde::de::DeserializeOwned")
)]
pub(crate) struct CellBits<const WORDS: usize>([u64; WORDS]);

impl CellSet {
    /// Returns every cell of a grid with this side.
    pub fn all(side: usize) -> Self {
        let cells = side * side;
        let mut set = Self::EMPTY;
        set.0[..cells / 64].fill(u64::MAX);
        set.0[cells / 64] = (1 << (cells % 64)) - 1;
        set
    }

    /// Returns the first 128 cells as bits, which is all of a 9x9 grid.
    pub fn low_bits(&self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    /// Returns a bit for each cell, where cells that are 128 apart share one.
    pub fn folded_bits(&self) -> u128 {
        self.0
            .chunks_exact(NARROW)
            .fold(0, |bits, pair| bits | u128::from(pair[0]) | u128::from(pair[1]) << 64)
    }

    pub fn from_low_bits(bits: u128) -> Self {
        let mut set = Self::EMPTY;
        set.0[..NARROW].copy_from_slice(&[bits as u64, (bits >> 64) as u64]);
        set
    }

    /// Returns whether one can walk from any cell to any other across shared edges.
    pub fn is_connected(self, side: usize) -> bool {
        if side * side <= 64 * NARROW {
            self.resized::<NARROW>().is_one_piece(side)
        } else {
            self.is_one_piece(side)
        }
    }
}

impl<const WORDS: usize> CellBits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    fn is_one_piece(self, side: usize) -> bool {
        let Some(start) = self.first() else { return true };
        let mut unseen = self.without(start);
        let mut frontier = Self::of(start);
        while let Some(cell) = frontier.first() {
            frontier.remove(cell);
            for next in cell.neighbours(side) {
                if unseen.contains(next) {
                    unseen.remove(next);
                    frontier.insert(next);
                }
            }
        }
        unseen.is_empty()
    }

    /// Returns the same cells in another number of words, which must be enough for them.
    #[inline]
    pub fn resized<const OTHER: usize>(&self) -> CellBits<OTHER> {
        CellBits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    pub fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Like an `if` around [`Self::insert`], but with no branch for the processor to mispredict.
    pub fn insert_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] |= u64::from(condition) << (cell.index() % 64);
    }

    /// Returns the cells that pass the test, without a branch on its result.
    #[inline]
    pub fn filter(mut self, test: impl Fn(Cell) -> bool) -> Self {
        let used = self.words_in_use();
        for (index, word) in self.0[..used].iter_mut().enumerate() {
            *word =
                bits(*word).fold(0, |kept, bit| kept | u64::from(test(Cell::at(index * 64 + bit))) << bit);
        }
        self
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Returns how many of the words can hold a cell. Most boards leave all but the first few empty.
    #[inline]
    fn words_in_use(&self) -> usize {
        if self.0[NARROW..].iter().fold(0, |any, word| any | word) == 0 { NARROW } else { WORDS }
    }

    pub fn len(&self) -> usize {
        self.0[..self.words_in_use()].iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Cell::at(word * 64 + self.0[word].trailing_zeros() as usize))
    }

    /// Returns the first 64 cells as bits.
    pub fn first_word(&self) -> u64 {
        self.0[0]
    }

    /// Returns the cell that has this many before it.
    #[inline]
    pub fn nth(&self, mut before: usize) -> Option<Cell> {
        for (index, &word) in self.0.iter().enumerate() {
            match before.checked_sub(word.count_ones() as usize) {
                Some(rest) => before = rest,
                None => return Some(Cell::at(index * 64 + nth_bit(word, before))),
            }
        }
        None
    }

    /// Avoids branches, for use in loops where the processor cannot predict the answer.
    #[inline]
    pub fn has_at_most_one(&self) -> bool {
        let beyond_the_first = self.0.iter().fold(0, |any, word| any | word & word.wrapping_sub(1));
        (beyond_the_first == 0) & (self.0.iter().filter(|&&word| word != 0).count() <= 1)
    }

    /// Returns the cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        let mut cells = self.iter();
        let first = cells.next()?;
        if cells.next().is_none() { Some(first) } else { None }
    }

    #[inline]
    pub fn iter(self) -> Cells<WORDS> {
        Cells { rest: self.0, bits: self.0[0], word: 0, end: self.words_in_use() }
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

/// Returns the position of the set bit that has this many below it. It halves the word each time, without a branch.
#[inline]
fn nth_bit(word: u64, mut before: usize) -> usize {
    let mut start = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let in_lower_half = (word >> start & ((1 << width) - 1)).count_ones() as usize;
        let is_above = usize::from(before >= in_lower_half);
        before -= is_above * in_lower_half;
        start += is_above * width;
    }
    start
}

impl<const WORDS: usize> Default for CellBits<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// An iterator over the cells of a set, in order.
#[derive(Clone)]
pub(crate) struct Cells<const WORDS: usize> {
    rest: [u64; WORDS],
    bits: u64,
    word: usize,
    end: usize,
}

impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            self.word += 1;
            if self.word >= self.end {
                return None;
            }
            self.bits = *self.rest.get(self.word)?;
        }
        let cell = Cell::at(self.word * 64 + self.bits.trailing_zeros() as usize);
        self.bits &= self.bits - 1;
        Some(cell)
    }
}

impl<const WORDS: usize> BitAnd for CellBits<WORDS> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for CellBits<WORDS> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> BitOrAssign for CellBits<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitXor for CellBits<WORDS> {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

impl<const WORDS: usize> Sub for CellBits<WORDS> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// Moves each cell on by 1 to 63 places.
impl<const WORDS: usize> Shl<usize> for CellBits<WORDS> {
    type Output = Self;
    fn shl(self, places: usize) -> Self {
        let carry = |word: usize| word.checked_sub(1).map_or(0, |lower| self.0[lower] >> (64 - places));
        Self(std::array::from_fn(|word| self.0[word] << places | carry(word)))
    }
}

/// Moves each cell back by 1 to 63 places.
impl<const WORDS: usize> Shr<usize> for CellBits<WORDS> {
    type Output = Self;
    fn shr(self, places: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |higher| higher << (64 - places));
        Self(std::array::from_fn(|word| self.0[word] >> places | carry(word)))
    }
}

impl<const WORDS: usize> FromIterator<Cell> for CellBits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        // `for_each` runs through chained and flattened iterators faster than a loop does.
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
