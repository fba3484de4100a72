//! Names the resources of a PDF and rounds its coordinates, so that the same book always gives the same
//! bytes.

use printpdf::{FontId, Pt};

use crate::base::digest;
use crate::render::canvas::{Length, Point, Rect};

pub(super) const FONT_PREFIX: &str = "F";

/// Returns a fixed name for a font, since printpdf would take a new one from a process-wide counter.
pub(super) fn font_id(font_index: usize) -> FontId {
    FontId(format!("{FONT_PREFIX}{font_index}"))
}

pub(super) fn form_name(index: usize) -> String {
    format!("G{index}")
}

pub(super) fn image_name(index: usize) -> String {
    format!("I{index}")
}

/// Returns the six capitals that mark a font as a subset. They differ between subsets of one font.
pub(super) fn subset_tag(glyphs: &[u16]) -> String {
    let digest = digest(glyphs.iter().flat_map(|id| id.to_be_bytes()));
    digest.to_be_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}

/// Rounds a length to a hundredth of a point, which no press can show, to keep the numbers short.
pub(super) fn rounded(length: Length) -> f32 {
    (length.pt() * 100.0).round() / 100.0
}

pub(super) fn point(point: Point) -> printpdf::Point {
    printpdf::Point { x: Pt(rounded(point.x)), y: Pt(0.0 - rounded(point.y)) }
}

/// Converts an area of a page to PDF coordinates, which start at the lower left corner of the sheet.
pub(super) fn on_sheet(area: Rect, sheet: Rect) -> [Length; 4] {
    [area.left - sheet.left, sheet.bottom - area.bottom, area.right - sheet.left, sheet.bottom - area.top]
}
