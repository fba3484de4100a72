//! Chooses and draws the small solved grid that comes with a section's rules.

mod choice;
mod grids;
mod marks;
mod placing;

pub(super) use placing::add_with_example;

#[cfg(test)]
mod tests;
