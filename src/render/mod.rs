//! Draws into frames, and writes frames as PDF, SVG and PNG. Nothing here knows what a sudoku is.

pub(crate) mod canvas;
pub(crate) mod export;
