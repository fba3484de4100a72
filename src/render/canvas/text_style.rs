//! Describes the font, size and colour of text.

use super::{Color, FontRole, Length};

// These four are shares of the type size.
const TRACKING_OF_CAPITALS: f32 = 0.1;
const ASCENT: f32 = 0.95;
const FIGURE_HEIGHT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TextStyle {
    pub role: FontRole,
    pub size: Length,
    pub color: Color,
    /// The space that is added after every letter.
    pub tracking: Length,
    /// How far letters lean to the right, as a share of their height.
    pub slant: f32,
}

impl TextStyle {
    pub fn new(role: FontRole, size: Length) -> Self {
        Self { role, size, color: Color::BLACK, tracking: Length::ZERO, slant: 0.0 }
    }

    pub fn regular(size: Length) -> Self {
        Self::new(FontRole::Regular, size)
    }

    pub fn bold(size: Length) -> Self {
        Self::new(FontRole::Bold, size)
    }

    pub fn sized(self, size: Length) -> Self {
        Self { size, tracking: self.tracking * (size / self.size), ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Adds the letter spacing that suits capitals.
    pub fn spaced(self) -> Self {
        Self { tracking: self.size * TRACKING_OF_CAPITALS, ..self }
    }

    /// Returns the room above the baseline, which is enough for an accented capital.
    pub fn ascent(self) -> Length {
        self.size * ASCENT
    }

    /// Returns the height of a digit above the baseline.
    pub fn figure_height(self) -> Length {
        self.size * FIGURE_HEIGHT
    }

    /// Returns the height of one line.
    pub fn height(self) -> Length {
        self.size * LINE_HEIGHT
    }
}
