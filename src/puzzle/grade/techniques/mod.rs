//! Searches for steps. `ladder.rs` orders the techniques, and each family of them has a file.

mod aligned;
mod bivalue_grave;
mod cages;
mod chains;
mod choices;
mod constraints;
mod fillings;
mod fish;
mod forcing;
mod ladder;
mod locked;
mod mark_wing;
mod singles;
mod strong_links;
mod subsets;
mod uniqueness;
mod variant_pointing;
mod wings;

pub(super) use ladder::{RungId, next_step, rungs};
pub(super) use singles::easiest_single;
