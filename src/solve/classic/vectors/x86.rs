//! The vectors of x86-64.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::solve::classic::lane_words::{LaneWords, Vector};
use crate::solve::classic::sweep::{LaneBitboards, SweepOutcome, sweep};

/// Calls intrinsics of the type being implemented.
macro_rules! intrinsic {
    ($call:expr) => {
        // SAFETY: this runs only inside the `#[target_feature]` function for the type (see the
        // module's note). The only pointers passed come from slices of the vector's exact width.
        unsafe { $call }
    };
}

/// Implements a vector type from the intrinsics for one register width.
macro_rules! vector {
        ($name:ident($register:ty; $width:literal),
         $and:ident $or:ident $xor:ident $add:ident $sub:ident $splat:ident $load:ident $store:ident $left:ident $right:ident,
         |$value:ident| $zero_lanes:expr, |$then:ident| $if_zero:expr) => {
            #[derive(Clone, Copy)]
            struct $name($register);

            operators!($name, a, b,
                BitAnd bitand Self(intrinsic!($and(a.0, b.0))),
                BitOr bitor Self(intrinsic!($or(a.0, b.0))),
                BitXor bitxor Self(intrinsic!($xor(a.0, b.0))),
                Add add Self(intrinsic!($add(a.0, b.0))),
                Sub sub Self(intrinsic!($sub(a.0, b.0)))
            );

            impl Vector for $name {
                const WIDTH: usize = $width;

                #[inline(always)]
                fn splat(word: u32) -> Self {
                    Self(intrinsic!($splat(word as i32)))
                }

                #[inline(always)]
                fn load(words: &LaneWords, first_lane: usize) -> Self {
                    let first = words.0[first_lane..first_lane + $width].as_ptr();
                    Self(intrinsic!($load(first.cast())))
                }

                #[inline(always)]
                fn store(self, words: &mut LaneWords, first_lane: usize) {
                    let first = words.0[first_lane..first_lane + $width].as_mut_ptr();
                    intrinsic!($store(first.cast(), self.0))
                }

                #[inline(always)]
                fn left(self, bits: u32) -> Self {
                    Self(intrinsic!($left(self.0, Self::splat(bits).0)))
                }

                #[inline(always)]
                fn right(self, bits: u32) -> Self {
                    Self(intrinsic!($right(self.0, Self::splat(bits).0)))
                }

                #[inline(always)]
                fn zero_lanes(self) -> u32 {
                    let $value = self.0;
                    intrinsic!($zero_lanes)
                }

                #[inline(always)]
                fn if_zero(self, then: Self) -> Self {
                    let $value = self.0;
                    let $then = then.0;
                    Self(intrinsic!($if_zero))
                }
            }
        };
    }

vector!(Avx2(__m256i; 8),
    _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_add_epi32 _mm256_sub_epi32
    _mm256_set1_epi32 _mm256_loadu_si256 _mm256_storeu_si256 _mm256_sllv_epi32 _mm256_srlv_epi32,
    |value| _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(value, _mm256_setzero_si256()))) as u32,
    |then| _mm256_and_si256(_mm256_cmpeq_epi32(value, _mm256_setzero_si256()), then)
);

vector!(Avx512(__m512i; 16),
    _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_add_epi32 _mm512_sub_epi32
    _mm512_set1_epi32 _mm512_loadu_si512 _mm512_storeu_si512 _mm512_sllv_epi32 _mm512_srlv_epi32,
    |value| u32::from(_mm512_testn_epi32_mask(value, value)),
    |then| _mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(value, value), then)
);

#[target_feature(enable = "avx2")]
pub(super) fn sweep_avx2(boards: &mut LaneBitboards, busy: u32) -> SweepOutcome {
    sweep::<Avx2>(boards, busy)
}

#[target_feature(enable = "avx512f")]
pub(super) fn sweep_avx512(boards: &mut LaneBitboards, busy: u32) -> SweepOutcome {
    sweep::<Avx512>(boards, busy)
}
