//! What a PDF calls the things in it. The same book gets the same names, whenever it is made.

use printpdf::FontId;

use crate::base::digest;

/// Fixed, since printpdf would draw a new name from a process-wide counter.
pub(super) fn font_id(place: usize) -> FontId {
    FontId(format!("F{place}"))
}

pub(super) fn stamp_name(index: usize) -> String {
    format!("G{index}")
}

pub(super) fn image_name(index: usize) -> String {
    format!("I{index}")
}

/// Six capitals that differ between subsets of a font, and mark it as one.
pub(super) fn subset_tag(glyphs: &[u16]) -> String {
    let digest = digest(glyphs.iter().flat_map(|id| id.to_be_bytes()));
    digest.to_be_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
