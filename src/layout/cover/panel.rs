//! The front or the back, in lengths from its own top left corner.

use crate::canvas::{Length, Rect, inches};

/// The distance between the words and any cut or fold.
const SAFETY: Length = inches(0.55);
/// That distance on a small cover, in multiples of [`Panel::unit`].
const SMALL_SAFETY: f32 = 9.5;
const LEAST_SAFETY: Length = inches(0.3);
/// On a wide, low cover, the unit is derived from this share of the height.
const SQUAT: f32 = 0.68;

/// The area of the front or the back, measured from its own top left corner.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    /// What shows flat on the closed book, without the bleed and without a hinge or a coil.
    pub face: Rect,
    /// The area with the bleed and the hinge, up to the fold.
    pub outer: Rect,
}

impl Panel {
    /// Returns a hundredth of the visible width. The designs are measured in this unit, so that they suit any size.
    pub fn unit(&self) -> Length {
        self.face.width().min(self.face.height() * SQUAT) / 100.0
    }

    /// Returns the area in which words may stand.
    pub fn safe(&self) -> Rect {
        let usual = SAFETY.min(self.unit() * SMALL_SAFETY).max(self.unit() * (SMALL_SAFETY - 1.0));
        self.face.inset(usual.max(LEAST_SAFETY))
    }
}
