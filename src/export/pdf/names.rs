//! What a PDF calls the things in it. The same book gets the same names, whenever it is made.

use printpdf::FontId;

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

/// FNV-1a, which is the same on every platform and in every Rust release.
pub(super) fn digest(bytes: impl IntoIterator<Item = u8>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    bytes.into_iter().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
