//! Defines the storage for one word in each lane, and the `Vector` trait that each instruction set
//! implements.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// How many searches run side by side.
pub(super) const LANES: usize = 16;

/// One 32-bit word for each lane.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct LaneWords(pub [u32; LANES]);

/// Some neighbouring lanes of a [`LaneWords`], in a register.
pub(super) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    const WIDTH: usize;
    fn splat(word: u32) -> Self;
    fn load(words: &LaneWords, first_lane: usize) -> Self;
    fn store(self, words: &mut LaneWords, first_lane: usize);
    fn left(self, bits: u32) -> Self;
    fn right(self, bits: u32) -> Self;
    /// Returns a bit for each lane that holds zero.
    fn zero_lanes(self) -> u32;
    /// Returns `then` in the lanes where this vector holds zero, and zero in the others.
    fn if_zero(self, then: Self) -> Self;
}
