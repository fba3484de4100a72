//! Detects the processor's instruction sets, and runs a sweep with the chosen one.

#[cfg(target_arch = "x86_64")]
use super::processor;
use super::processor::Portable;
use crate::puzzle::solve::classic::sweep::{LaneBitboards, SweepOutcome, sweep};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// A set of instructions that this processor has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Vectors(Instructions);

impl Vectors {
    /// Returns the sets that this processor has, with the narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, is_x86_feature_detected!("avx512f")),
        ];
        sets.into_iter().filter(|&(_, present)| present).map(|(set, _)| Self(set))
    }

    /// The set that every processor has.
    pub(in crate::puzzle::solve::classic) const PORTABLE: Self = Self(Instructions::Portable);

    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
        }
    }

    /// Does one round of elimination in the `busy` lanes, and perhaps in others.
    pub(in crate::puzzle::solve::classic) fn sweep(
        self,
        boards: &mut LaneBitboards,
        busy: u32,
    ) -> SweepOutcome {
        match self.0 {
            Instructions::Portable => sweep::<Portable>(boards, busy),
            // SAFETY: `available` hands out this value only where the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { processor::sweep_avx2(boards, busy) },
            // SAFETY: `available` hands out this value only where the processor has AVX-512F.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { processor::sweep_avx512(boards, busy) },
        }
    }
}
