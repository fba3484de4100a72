//! Reads a PNG.

use std::io::Cursor;

use png::{Decoder, Limits, Transformations};

use super::exif::{self, Orientation};
use super::limits::{check_size, decoder_error};
use super::pixels::Pixels;
use crate::base::Result;

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";
/// The memory limit for the decoder's own buffers, not counting the pixels.
const WORKING_BYTES: usize = 16 << 20;

/// Decodes the pixels as they are stored, and returns them with their orientation.
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<(Pixels, Orientation)> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: WORKING_BYTES });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(|cause| decoder_error(name, cause))?;
    check_size(name, [header.width as usize, header.height as usize])?;
    let mut reader = decoder.read_info().map_err(|cause| decoder_error(name, cause))?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(|cause| decoder_error(name, cause))?;
    samples.truncate(frame.buffer_size());
    let orientation = reader.info().exif_metadata.as_deref().map(exif::orientation).unwrap_or_default();
    let (width, height) = (frame.width as usize, frame.height as usize);
    Ok((Pixels { width, height, channels: frame.color_type.samples(), samples }, orientation))
}
