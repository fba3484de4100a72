//! Searches for steps. `ladder.rs` orders the techniques, and each family of them has a file.

mod aligned;
mod areas;
mod bivalue_grave;
mod blocked;
mod cages;
mod chains;
mod choices;
mod constraints;
mod fillings;
mod fish;
mod forcing;
mod ladder;
mod limits;
mod locked;
mod mark_wing;
mod singles;
mod strong_links;
mod subsets;
mod sums;
mod uniqueness;
mod variant_pointing;
mod wings;

pub(super) use ladder::{RungId, next_step, rungs};
pub(super) use singles::easiest_single;
