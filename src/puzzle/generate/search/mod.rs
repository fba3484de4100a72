//! Searches for one puzzle: makes attempts until one succeeds, and verifies the result.

pub(super) mod replacement;
pub(super) mod run;
mod stages;
pub(super) mod verify;
