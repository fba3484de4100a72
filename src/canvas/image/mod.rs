//! Reads users' pictures. Each is checked in full as it is read, so that no export can fail on one.

mod drawing;
mod exif;
mod jpeg;
mod limits;
mod orientation;
mod picture;
mod pixels;
mod placed;
mod png;
mod svg_values;
mod svg_vetting;

pub(crate) use drawing::Filling;
pub(crate) use jpeg::Jpeg;
pub(crate) use limits::LARGEST_PICTURE;
pub(crate) use picture::Image;
pub(crate) use pixels::Pixels;
pub(crate) use placed::PlacedImage;
