//! Searches for steps. `ladder.rs` orders the techniques, and each family of them has a file.

mod aligned;
mod cages;
mod chains;
mod choices;
mod constraints;
mod fillings;
mod fish;
mod forcing;
mod grave;
mod ladder;
mod locked;
mod mark_wing;
mod reach;
mod singles;
mod strong_links;
mod subsets;
mod uniqueness;
mod wings;

pub(super) use ladder::{RungId, next_step, rungs};
pub(super) use singles::plainest_single;
