//! How a path is filled or stroked.

use super::{Color, Length};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Pen {
    pub width: Length,
    pub color: Color,
    /// The length of a dash and the length of a gap, if the line is dashed.
    pub dashes: Option<[Length; 2]>,
    /// Whether ends and corners are round, rather than square and sharp.
    pub round: bool,
}

impl Pen {
    pub fn new(width: Length) -> Self {
        Self { width, color: Color::BLACK, dashes: None, round: false }
    }

    pub fn round(self) -> Self {
        Self { round: true, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Paint {
    Fill(Color),
    Stroke(Pen),
}

impl Paint {
    pub fn color(self) -> Color {
        match self {
            Self::Fill(color) => color,
            Self::Stroke(pen) => pen.color,
        }
    }
}
