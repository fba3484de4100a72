//! Defines digits, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A cell's value, from 1 to at most 25.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Digit(NonZeroU8);

impl Digit {
    /// The number of digits of the largest grid.
    pub const MAX_COUNT: usize = 25;
    const SYMBOLS: &[u8; Self::MAX_COUNT] = b"123456789ABCDEFGHIJKLMNOP";

    /// Returns the digit at this position, counting from 0.
    pub fn at(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[cfg(test)]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            digit @ '1'..='9' => Some(Self::at(digit as usize - '1' as usize)),
            letter @ 'A'..='P' => Some(Self::at(letter as usize - 'A' as usize + 9)),
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        self.value() - 1
    }

    pub fn value(self) -> usize {
        self.0.get().into()
    }

    pub fn symbol(self) -> char {
        Self::SYMBOLS[self.index()].into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A set of digits, a bit for each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct DigitSet(pub u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// Returns every digit of a grid with this side.
    pub fn all(side: usize) -> Self {
        Self((1 << side) - 1)
    }

    pub fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.intersects(Self::of(digit))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn without(self, digit: Digit) -> Self {
        self - Self::of(digit)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::at(index as usize))
    }

    /// Returns the digit, if there is exactly one.
    pub fn only(self) -> Option<Digit> {
        if self.has_several() { None } else { self.first() }
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0).map(Digit::at)
    }

    pub fn sum(self) -> usize {
        self.iter().map(Digit::value).sum()
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

/// Returns the positions of a word's set bits, lowest first.
pub(crate) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}
