//! Reads JSON and XML. Both become a tree of [`Node`]s, in which any value that has a grid's shape is a grid.
//! The names of the keys say which grids are puzzles, and what their rules are.

mod grids;
mod json;
mod node;
mod rules;
mod saves;
mod search;
mod xml;

pub(super) use json::is_json;
pub(super) use node::{Field, Node, Value};
pub(super) use search::{Search, read_json, read_xml};
pub(super) use xml::is_xml;
