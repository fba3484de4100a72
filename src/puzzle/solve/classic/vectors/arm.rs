//! Defines the vector type for 64-bit Arm, using NEON.

use std::arch::aarch64::*;

use crate::puzzle::solve::classic::lane_words::{LaneWords, Vector};

/// NEON cannot gather a bit from each lane, so each lane is masked with its own bit and the lanes are added
/// up.
static LANE_BITS: [u32; 4] = [1, 2, 4, 8];

vector!(pub(super) Portable(uint32x4_t; 4),
    and: vandq_u32, or: vorrq_u32, xor: veorq_u32,
    add: vaddq_u32, sub: vsubq_u32, splat: vdupq_n_u32,
    load: vld1q_u32, store: vst1q_u32,
    |value, bits, then| {
        left: vshlq_u32(value, vdupq_n_s32(bits as i32)),
        right: vshlq_u32(value, vdupq_n_s32(-(bits as i32))),
        zero_lanes: vaddvq_u32(vandq_u32(vceqzq_u32(value), vld1q_u32(LANE_BITS.as_ptr()))),
        if_zero: vandq_u32(vceqzq_u32(value), then),
    }
);
