//! Marks for a solution.
//!
//! Some rules give *all* their marks, so a solution has just one set. The marks of the others are *chosen*.

mod all;
mod choice;
mod lines;
mod spots;

pub(super) use all::{all_marks, gives_all, is_chosen};
pub(super) use choice::{chosen_variants, lacking_marks, new_mark};
