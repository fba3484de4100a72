//! The front or the back, in lengths from its own top left corner.

use crate::canvas::{Length, Rect, inches};

/// Kept between the words and any cut or fold.
const SAFETY: Length = inches(0.55);
/// On a small cover, in units.
const SMALL_SAFETY: f32 = 9.5;
const LEAST_SAFETY: Length = inches(0.3);
/// On a squat cover, a unit goes by this share of the height.
const SQUAT: f32 = 0.68;

#[derive(Clone, Copy)]
pub(super) struct Panel {
    /// What shows flat on the closed book: without the bleed, and without a hinge or a coil.
    pub face: Rect,
    /// With those, up to the fold.
    pub outer: Rect,
}

impl Panel {
    /// A hundredth of the face's width. The designs are measured in it, so that they suit any size.
    pub fn unit(&self) -> Length {
        self.face.width().min(self.face.height() * SQUAT) / 100.0
    }

    /// Where words may stand.
    pub fn safe(&self) -> Rect {
        let usual = SAFETY.min(self.unit() * SMALL_SAFETY).max(self.unit() * (SMALL_SAFETY - 1.0));
        self.face.inset(usual.max(LEAST_SAFETY))
    }
}
