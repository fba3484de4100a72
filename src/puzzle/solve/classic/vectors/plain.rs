//! Defines the fallback vector type for any other processor, which handles one word at a time.

use std::convert::identity;

use crate::puzzle::solve::classic::lane_words::{LaneWords, Vector};

vector!(pub(super) Portable(u32; 1),
    and: u32::bitand, or: u32::bitor, xor: u32::bitxor,
    add: u32::wrapping_add, sub: u32::wrapping_sub, splat: identity::<u32>,
    load: std::ptr::read, store: std::ptr::write,
    |value, bits, then| {
        left: value << bits,
        right: value >> bits,
        zero_lanes: u32::from(value == 0),
        if_zero: if value == 0 { then } else { 0 },
    }
);
