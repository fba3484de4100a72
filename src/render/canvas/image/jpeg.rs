//! Reads a JPEG, which a PDF can hold without decoding it.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::exif::{self, Orientation};
use super::limits::{MAX_SIDE, check_size, damaged, decoder_error};
use super::pixels::Pixels;
use crate::base::{Error, Result, message};

pub(super) const SIGNATURE: &[u8] = b"\xff\xd8\xff";

// A marker is the byte after 0xff, and says what kind of segment follows.
const START: u8 = 0xd8;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const EXIF: u8 = 0xe1;
const ADOBE: u8 = 0xee;
const COMMENT: u8 = 0xfe;
const EXIF_LABEL: &[u8] = b"Exif\0\0";

pub(crate) struct Jpeg {
    /// The file without the camera's metadata, such as its location.
    pub bytes: Vec<u8>,
    /// The width and height as they are stored, before any turning.
    pub size: [usize; 2],
    pub channels: usize,
    pub orientation: Orientation,
}

impl Jpeg {
    /// Parses the file's segments. Only [`Self::decode`] finds out whether their contents are valid.
    pub(super) fn read(name: &str, file: &[u8]) -> Result<Self> {
        let mut jpeg =
            Self { bytes: vec![0xff, START], size: [0; 2], channels: 0, orientation: Orientation::default() };
        let mut rest = &file[2..];
        loop {
            let (marker, segment) =
                next_segment(&mut rest).ok_or_else(|| damaged(name, message!("picture.cut-short")))?;
            let body = segment.get(4..).unwrap_or_default();
            match marker {
                0xc0..=0xc2 => jpeg.read_frame_header(name, body)?,
                0xc3 | 0xc5..=0xc7 | 0xc9..=0xcf => return Err(unsupported_kind(name)),
                EXIF if body.starts_with(EXIF_LABEL) => {
                    jpeg.orientation = exif::orientation(&body[EXIF_LABEL.len()..]);
                }
                _ => {}
            }
            if !matches!(marker, EXIF..=0xef | COMMENT) || marker == ADOBE {
                jpeg.bytes.extend(segment);
            }
            if marker == END {
                check_size(name, jpeg.size)?;
                return Ok(jpeg);
            }
        }
    }

    fn read_frame_header(&mut self, name: &str, body: &[u8]) -> Result<()> {
        let Some(&[bits, high, low, wide, narrow, channels]) =
            body.first_chunk().filter(|_| self.channels == 0)
        else {
            return Err(damaged(name, message!("picture.unknown-size")));
        };
        self.size = [[wide, narrow], [high, low]].map(|side| u16::from_be_bytes(side).into());
        self.channels = channels.into();
        check_size(name, self.size)?;
        if bits == 8 && matches!(channels, 1 | 3 | 4) { Ok(()) } else { Err(unsupported_kind(name)) }
    }

    /// Decodes the pixels as they are stored, before any turning.
    pub(super) fn decode(&self, name: &str) -> Result<Pixels> {
        let (channels, colors) =
            if self.channels == 1 { (1, ColorSpace::Luma) } else { (3, ColorSpace::RGB) };
        // Processor-specific instructions are turned off, so that every machine gets the same pixels.
        let options = DecoderOptions::default()
            .set_use_unsafe(false)
            .set_strict_mode(true)
            .set_max_width(MAX_SIDE)
            .set_max_height(MAX_SIDE)
            .jpeg_set_out_colorspace(colors);
        let decoded = JpegDecoder::new_with_options(Cursor::new(&self.bytes), options).decode();
        let samples = decoded.map_err(|cause| decoder_error(name, cause))?;
        let [width, height] = self.size;
        if samples.len() != width * height * channels {
            return Err(damaged(name, message!("picture.missing-pixels")));
        }
        Ok(Pixels { width, height, channels, samples })
    }
}

/// Takes the next segment off `rest`, and returns its marker and its bytes from the 0xff on. A scan's segment
/// includes the image data that follows it.
fn next_segment<'a>(rest: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let from = &rest[next_marker(rest)?..];
    let marker = from[1];
    let mut length = 2;
    if marker != END {
        length += usize::from(u16::from_be_bytes(*from[2..].first_chunk()?));
    }
    if marker == SCAN {
        length += next_marker(from.get(length..)?)?;
    }
    let segment;
    (segment, *rest) = from.split_at_checked(length)?;
    Some((marker, segment))
}

/// Returns the offset of the next marker, skipping padding and the escapes and restarts within a scan.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    let begins_segment =
        |&at: &usize| bytes.get(at + 1).is_some_and(|next| !matches!(next, 0 | 0xd0..=0xd7 | 0xff));
    memchr::memchr_iter(0xff, bytes).find(begins_segment)
}

fn unsupported_kind(name: &str) -> Error {
    Error::request(message!("picture.rare-jpeg", name)).with_hint(message!("picture.save-as-ordinary"))
}
