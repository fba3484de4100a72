//! Defines the vector type for WebAssembly, using its 128-bit SIMD.

use std::arch::wasm32::*;

use crate::puzzle::solve::classic::lane_words::{LaneWords, Vector};

vector!(pub(super) Portable(v128; 4),
    and: v128_and, or: v128_or, xor: v128_xor,
    add: u32x4_add, sub: u32x4_sub, splat: u32x4_splat,
    load: v128_load, store: v128_store,
    |value, bits, then| {
        left: u32x4_shl(value, bits),
        right: u32x4_shr(value, bits),
        zero_lanes: u32::from(u32x4_bitmask(u32x4_eq(value, u32x4_splat(0)))),
        if_zero: v128_and(u32x4_eq(value, u32x4_splat(0)), then),
    }
);
