//! Lengths and points as a PDF has them.

use printpdf::Pt;

use crate::canvas::{Length, Point};

/// Rounds a length to a hundredth of a point, which no press can show, to keep the numbers short.
pub(super) fn rounded(length: Length) -> f32 {
    (length.pt() * 100.0).round() / 100.0
}

pub(super) fn point(point: Point) -> printpdf::Point {
    printpdf::Point { x: Pt(rounded(point.x)), y: Pt(0.0 - rounded(point.y)) }
}
