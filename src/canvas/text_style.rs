//! The font, size and colour of text.

use super::{Color, FontRole, Length};

// As shares of the type size.
const TRACKING_OF_CAPITALS: f32 = 0.1;
const ASCENT: f32 = 0.95;
const LINE_HEIGHT: f32 = 1.2;

/// How text is set.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TextStyle {
    pub role: FontRole,
    pub size: Length,
    pub color: Color,
    /// Space added after every letter.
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

    /// Letter-spaced, as capitals want to be.
    pub fn spaced(self) -> Self {
        Self { tracking: self.size * TRACKING_OF_CAPITALS, ..self }
    }

    /// Room above the baseline, enough for an accented capital.
    pub fn ascent(self) -> Length {
        self.size * ASCENT
    }

    /// The height of one line.
    pub fn height(self) -> Length {
        self.size * LINE_HEIGHT
    }
}
