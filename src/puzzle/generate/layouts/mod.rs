//! Makes a full grid, and the regions, cages and marks that go with it.
//!
//! Some variants show *all* the marks that fit, so a solution has just one set of them. For the other variants
//! the generator *chooses* a few marks.

pub(super) mod all_marks;
pub(super) mod cages;
pub(super) mod chosen_marks;
pub(super) mod fill;
mod lines;
pub(super) mod regions;
