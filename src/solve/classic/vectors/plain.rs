//! A vector of plain words.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::solve::classic::lane_words::{LaneWords, Vector};

/// Four plain words, which the compiler may keep in whatever vector register the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let Self(a) = self;
        let Self(b) = other;
        Self([combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])])
    }
}

operators!(Portable, a, b,
    BitAnd bitand a.zip(b, u32::bitand),
    BitOr bitor a.zip(b, u32::bitor),
    BitXor bitxor a.zip(b, u32::bitxor),
    Add add a.zip(b, u32::wrapping_add),
    Sub sub a.zip(b, u32::wrapping_sub)
);

impl Vector for Portable {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn load(words: &LaneWords, first_lane: usize) -> Self {
        Self(words.0.as_chunks().0[first_lane / 4])
    }

    #[inline(always)]
    fn store(self, words: &mut LaneWords, first_lane: usize) {
        words.0.as_chunks_mut().0[first_lane / 4] = self.0;
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        self.zip(self, |word, _| word << bits)
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        self.zip(self, |word, _| word >> bits)
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        (0..4).fold(0, |lanes, lane| lanes | u32::from(self.0[lane] == 0) << lane)
    }

    #[inline(always)]
    fn if_zero(self, then: Self) -> Self {
        self.zip(then, |word, then| if word == 0 { then } else { 0 })
    }
}
