//! The generator's version.

/// Raised whenever a seed is made to give other puzzles than before. Records note it.
pub(crate) const VERSION: u32 = 4;
