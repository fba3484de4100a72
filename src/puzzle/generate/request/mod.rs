//! Describes what a puzzle must be, refuses what is impossible, and suggests what to ask for instead.

pub(super) mod advice;
mod check;
pub(super) mod limits;
pub(super) mod recipe;
pub(super) mod strengths;
pub(super) mod style;
pub(super) mod variants;
