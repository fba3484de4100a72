//! How large a picture may be, and the refusals that all formats share.

use std::fmt::Display;

use crate::base::{Error, Result, SizeLimit};

pub(crate) const LARGEST_PICTURE: SizeLimit = SizeLimit { megabytes: 64 };
/// More than a phone's camera gives, and than a page of A2 needs.
const MOST_MEGAPIXELS: u64 = 64;
pub(super) const LONGEST_SIDE: usize = 30_000;
const LONGEST_CAUSE: usize = 120;

/// To be called with the size that a file's header claims, before any pixel is decoded.
pub(super) fn check_size(name: &str, [width, height]: [usize; 2]) -> Result<()> {
    if width == 0 || height == 0 {
        return Err(damaged(name, "it has no pixels"));
    }
    if width.max(height) > LONGEST_SIDE || width as u64 * height as u64 > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Error::request(format!("{name} has {width} x {height} pixels, which is past the limit"))
            .with_detail(format!("a picture may have {MOST_MEGAPIXELS} million, and {LONGEST_SIDE} a side"))
            .with_hint("scale it down; 300 pixels for each printed inch are enough"));
    }
    Ok(())
}

pub(super) fn damaged(name: &str, cause: impl Display) -> Error {
    // It may quote the file at any length.
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(LONGEST_CAUSE).collect();
    Error::request(format!("the picture {name} is damaged: {}", cause.trim_matches(['"', ' ', '.'])))
        .with_hint("copy it again, or open it and save it anew as PNG or JPEG")
}
