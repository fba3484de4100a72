//! Solves classic 9x9 grids on bitboards, with sixteen separate searches side by side in vector lanes.
//!
//! One search is a long chain of small dependent steps, which vector instructions cannot speed up. But
//! sixteen searches can take the same steps at the same time, for the cost of one.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Band, stack | A row of three boxes, and a column of three boxes |
//! | Lane | One element of a vector, which holds one search |
//! | Question | A bitboard for a lane to solve |
//! | Sweep | One round of elimination in all lanes |
//! | Stall | A sweep that changes nothing in a lane, which must then guess |
//! | Reach | The candidates that some clues leave at the first stall |
//! | Doubt | How many candidates a reach has beyond one for each cell |
//! | Completion | An addition of clues that leaves a grid exactly one solution |

mod bitboard;
mod completions;
mod lane_words;
mod lanes;
mod questions;
mod quick_check;
mod reach;
mod sweep;
mod vector_choice;
#[allow(unsafe_code)]
mod vectors;

pub(crate) use completions::completions;
pub(super) use questions::{solve_all, test_clues};
pub(crate) use reach::Reach;
pub(crate) use vector_choice::check_vector_choice;
pub(super) use vector_choice::chosen_vectors;
pub(crate) use vectors::Vectors;
