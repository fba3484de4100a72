//! The classic 9x9 back end: bitboards, with sixteen separate searches side by side in vector lanes.
//!
//! One search is a long chain of small dependent steps, which a wide processor cannot hurry. Sixteen
//! searches take the same steps at the same time for the price of one.
//!
//! A *band* is a row of three boxes, and a *stack* a column of them. A *lane* holds one search, and a
//! *question* is a bitboard for it to solve. A *sweep* is one round of elimination in all lanes; a lane has
//! *stalled* when a sweep changes nothing, and then it guesses. The *reach* of some clues is the candidates
//! left at the first stall, and its *doubt* is how many they are beyond one a cell. A *completion* is an
//! *addition* of clues that leaves a grid exactly one solution.

mod bitboard;
mod completions;
mod glance;
mod lane_words;
mod lanes;
mod questions;
mod reach;
mod sweep;
mod vector_choice;
#[allow(unsafe_code)]
mod vectors;

pub(crate) use completions::completions;
pub(super) use questions::{judge_clues, solve_all};
pub(crate) use reach::Reach;
pub(crate) use vector_choice::check_vector_choice;
pub(super) use vector_choice::chosen_vectors;
pub(crate) use vectors::Vectors;
