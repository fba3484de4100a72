//! Samurai and 25x25 grids. Their rows, gaps and symbols fit none of the rules for other grids, and no other
//! text has their shape, so they are looked for first.

mod cells;
mod five;
mod lines;
mod rows;

pub(super) use cells::grid_of_cells;
pub(super) use five::join_in_fives;
pub(super) use lines::{grid_of_text, split_off};
pub(super) use rows::grid_at;

#[cfg(test)]
mod tests;
