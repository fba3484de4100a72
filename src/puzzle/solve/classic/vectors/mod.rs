//! Wraps the vector instructions, which are chosen at run time. All of the crate's `unsafe` is here.
//!
//! `Portable` has the instructions that the build's target always has. The wider x86 types are private, and
//! only the `#[target_feature]` functions beside them name them. Those are reached only through a
//! [`Vectors`], which exists only once the processor has reported the feature.

#[macro_use]
mod definition;
mod instructions;
#[cfg(test)]
mod plain;
#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), path = "arm.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
#[cfg_attr(
    not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128")
    )),
    path = "plain.rs"
)]
mod processor;
#[cfg(test)]
mod tests;

pub(crate) use instructions::Vectors;
