//! Chooses and draws the small solved grid that comes with a section's rules.

mod choice;
mod grids;
mod marks;
mod placing;

pub(crate) use placing::example_alone;
pub(super) use placing::{add_with_example, example_within};

#[cfg(test)]
mod tests;
