//! Reads users' pictures. Each is checked in full as it is read, so that no export can fail on one.

mod exif;
mod jpeg;
mod limits;
mod picture;
mod pixels;
mod png;
mod svg;
mod svg_checks;
mod svg_values;

pub(crate) use jpeg::Jpeg;
pub(crate) use limits::MAX_PICTURE_SIZE;
pub(crate) use picture::{Image, PlacedImage};
pub(crate) use pixels::Pixels;
pub(crate) use svg::FilledPath;
