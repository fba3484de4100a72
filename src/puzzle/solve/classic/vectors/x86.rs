//! Defines the vector types for x86-64: SSE2, which every processor has, and the wider AVX2 and AVX-512.

use std::arch::x86_64::*;

use crate::puzzle::solve::classic::lane_words::{LaneWords, Vector};
use crate::puzzle::solve::classic::sweep::{LaneBitboards, SweepOutcome, sweep};

vector!(pub(super) Portable(__m128i; 4),
    and: _mm_and_si128, or: _mm_or_si128, xor: _mm_xor_si128,
    add: _mm_add_epi32, sub: _mm_sub_epi32, splat: _mm_set1_epi32,
    load: _mm_loadu_si128, store: _mm_storeu_si128,
    |value, bits, then| {
        left: _mm_sll_epi32(value, _mm_cvtsi32_si128(bits as i32)),
        right: _mm_srl_epi32(value, _mm_cvtsi32_si128(bits as i32)),
        zero_lanes: _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(value, _mm_setzero_si128()))) as u32,
        if_zero: _mm_and_si128(_mm_cmpeq_epi32(value, _mm_setzero_si128()), then),
    }
);

vector!(Avx2(__m256i; 8),
    and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256,
    add: _mm256_add_epi32, sub: _mm256_sub_epi32, splat: _mm256_set1_epi32,
    load: _mm256_loadu_si256, store: _mm256_storeu_si256,
    |value, bits, then| {
        left: _mm256_sll_epi32(value, _mm_cvtsi32_si128(bits as i32)),
        right: _mm256_srl_epi32(value, _mm_cvtsi32_si128(bits as i32)),
        zero_lanes: _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(value, _mm256_setzero_si256()))) as u32,
        if_zero: _mm256_and_si256(_mm256_cmpeq_epi32(value, _mm256_setzero_si256()), then),
    }
);

vector!(Avx512(__m512i; 16),
    and: _mm512_and_si512, or: _mm512_or_si512, xor: _mm512_xor_si512,
    add: _mm512_add_epi32, sub: _mm512_sub_epi32, splat: _mm512_set1_epi32,
    load: _mm512_loadu_si512, store: _mm512_storeu_si512,
    |value, bits, then| {
        left: _mm512_sll_epi32(value, _mm_cvtsi32_si128(bits as i32)),
        right: _mm512_srl_epi32(value, _mm_cvtsi32_si128(bits as i32)),
        zero_lanes: u32::from(_mm512_testn_epi32_mask(value, value)),
        if_zero: _mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(value, value), then),
    }
);

#[target_feature(enable = "avx2")]
pub(super) fn sweep_avx2(boards: &mut LaneBitboards, busy: u32) -> SweepOutcome {
    sweep::<Avx2>(boards, busy)
}

#[target_feature(enable = "avx512f")]
pub(super) fn sweep_avx512(boards: &mut LaneBitboards, busy: u32) -> SweepOutcome {
    sweep::<Avx512>(boards, busy)
}
