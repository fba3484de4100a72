//! Measures how near a draft is to the wanted difficulty, and whether it needs all of its rules and marks.

pub(super) mod doubt;
pub(super) mod guessing;
pub(super) mod nearness;
pub(super) mod necessity;
pub(super) mod path;
pub(super) mod plain;
mod rivals;
pub(super) mod singles;
