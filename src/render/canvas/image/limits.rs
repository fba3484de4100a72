//! Holds the size limits for pictures, and the errors that all picture formats share.

use std::fmt::Display;

use crate::base::{Error, Message, Result, SizeLimit, message};

pub(crate) const MAX_PICTURE_SIZE: SizeLimit = SizeLimit { megabytes: 64 };
/// This is more than a phone's camera gives, and more than an A2 page needs.
const MAX_MEGAPIXELS: u64 = 64;
pub(super) const MAX_SIDE: usize = 30_000;
const MAX_CAUSE_LENGTH: usize = 120;

/// Checks the size that a file's header claims. Call this before decoding any pixel.
pub(super) fn check_size(name: &str, [width, height]: [usize; 2]) -> Result<()> {
    if width == 0 || height == 0 {
        return Err(damaged(name, message!("picture.no-pixels")));
    }
    if width.max(height) > MAX_SIDE || width as u64 * height as u64 > MAX_MEGAPIXELS * 1_000_000 {
        return Err(Error::request(message!("picture.too-many-pixels", name, width, height))
            .with_detail(message!("picture.pixel-limit", millions = MAX_MEGAPIXELS, side = MAX_SIDE))
            .with_hint(message!("picture.scale-down")));
    }
    Ok(())
}

pub(super) fn damaged(name: &str, cause: Message) -> Error {
    Error::request(message!("picture.damaged", name, cause)).with_hint(message!("picture.save-again"))
}

/// Reports a picture as damaged, with a decoder's own error as the cause.
pub(super) fn decoder_error(name: &str, cause: impl Display) -> Error {
    // The decoder's error may quote the file at any length.
    let cause: String =
        cause.to_string().chars().filter(|c| !c.is_control()).take(MAX_CAUSE_LENGTH).collect();
    damaged(name, Message::verbatim(cause.trim_matches(['"', ' ', '.'])))
}
