//! Makes a full grid, and the regions, cages and marks that go with it.
//!
//! Some variants show *all* the marks that fit, so a solution has just one set of them. For the other variants
//! the generator *chooses* a few marks.
//!
//! `cages`, `regions`, `lines` and `chosen_marks` serve the random style, and fit a layout to a solution. `masks`,
//! `figures` and `partitions` serve the crafted style, and draw a symmetric layout before there are digits. `figures`
//! takes its paths from `compositions`, which arranges `motifs`, some of them in `ranks`. `runs` gives some of a mask's clues their digits.

pub(super) mod all_marks;
pub(super) mod cages;
pub(super) mod chosen_marks;
pub(super) mod compositions;
pub(super) mod figures;
pub(super) mod fill;
pub(super) mod group;
pub(super) mod labelled_marks;
pub(super) mod lines;
pub(super) mod masks;
mod motifs;
pub(super) mod partitions;
mod ranks;
pub(super) mod regions;
pub(super) mod runs;
