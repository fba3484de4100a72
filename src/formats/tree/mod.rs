//! Puzzles among named values: JSON, XML and the rows of a CSV file all become one kind of [`Node`].
//!
//! A value's shape says whether it is a grid ([`grids`]), and its name what part it plays ([`roles`]).
//! [`search`] gathers the grids, [`game`] tells a puzzle from its solution and from a player's progress, and
//! [`conditions`] hands each the rules that stand beside or above it, or refuses it for them.

mod candidate;
mod cell_objects;
mod conditions;
mod game;
mod grids;
mod lists;
mod names;
mod node;
mod opensudoku;
mod roles;
mod search;
mod setters;
mod texts;

pub(super) use conditions::{KnownRoles, is_beyond_classic, names_cells};
pub(super) use grids::resembles_cells;
pub(super) use node::{DEEPEST, Node, Value};
pub(super) use roles::Role;
pub(super) use search::Search;
