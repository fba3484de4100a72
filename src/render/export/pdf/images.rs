//! Embeds pictures in a PDF, each once however often it is shown. This bypasses printpdf, which would decode
//! a JPEG and encode it again.

use std::fmt::Write;
use std::sync::Arc;

use lopdf::{Dictionary, Stream, dictionary};

use super::cmyk::{inks_of, inks_of_pixel};
use super::conventions::rounded;
use super::deflate::{deflated, deflated_rows};
use crate::base::{Monitor, Result, check_cancelled};
use crate::render::canvas::{
    Color, ColorModel, Document, FilledPath, Jpeg, Length, Pixels, PlacedImage, Segment,
};
use crate::render::export::zlib::QUICK;

// A picture with at least twice this resolution is reduced towards it. CMYK files use the lower one.
const LINE_ART_DPI: f32 = 600.0;
const CMYK_DPI: f32 = 300.0;
/// The zlib level for a drawing, from 0 to 9.
const DRAWING_COMPRESSION: u8 = 6;

/// The pictures of a document, each with the greatest width that it is shown at.
pub(super) struct Images<'a> {
    document: &'a Document,
    shown: Vec<(PlacedImage, Length)>,
}

/// An XObject that fills the unit square.
pub(super) struct EmbeddedImage {
    pub stream: Stream,
    pub opacity: Option<Stream>,
}

impl<'a> Images<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, shown: Vec::new() }
    }

    pub fn add(&mut self, placed: &PlacedImage) {
        match self.index_of(placed) {
            Some(index) => self.shown[index].1 = self.shown[index].1.max(placed.area.width()),
            None => self.shown.push((placed.clone(), placed.area.width())),
        }
    }

    pub fn index_of(&self, placed: &PlacedImage) -> Option<usize> {
        self.shown.iter().position(|(known, _)| {
            Arc::ptr_eq(&known.image, &placed.image)
                && (!self.document.is_flat || known.ground == placed.ground)
        })
    }

    /// Returns the matrix that maps the unit square to the picture's area, in a space whose `y` runs up.
    pub fn matrix(&self, placed: &PlacedImage) -> [Length; 6] {
        let area = placed.area;
        let corner = |stored: [f32; 2]| {
            let [x, y] = self.embeddable_jpeg(placed).map_or(stored, |jpeg| jpeg.orientation.shown(stored));
            [area.left + area.width() * x, -(area.top + area.height() * y)]
        };
        let [origin, right, top] = [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]].map(corner);
        let from_origin = |[x, y]: [Length; 2]| [x - origin[0], y - origin[1]];
        let ([a, b], [c, d]) = (from_origin(right), from_origin(top));
        [a, b, c, d, origin[0], origin[1]]
    }

    /// Encodes the pictures one at a time, since decoded pixels take much memory.
    pub fn embed(&self, monitor: &dyn Monitor) -> Result<Vec<EmbeddedImage>> {
        let mut embedded = Vec::new();
        for &(ref placed, width) in &self.shown {
            check_cancelled(monitor)?;
            embedded.push(if let Some(jpeg) = self.embeddable_jpeg(placed) {
                let mut stream = Stream::new(dictionary! { "Filter" => "DCTDecode" }, jpeg.bytes.clone());
                stream.dict.extend(&image_entries(jpeg.size, jpeg.channels));
                EmbeddedImage { stream, opacity: None }
            } else if let Some(filled_paths) = placed.image.filled_paths() {
                EmbeddedImage { stream: form(filled_paths, self.document.colors), opacity: None }
            } else {
                let resolution =
                    if self.document.colors == ColorModel::Cmyk { CMYK_DPI } else { LINE_ART_DPI };
                self.raster(placed.image.pixels(width.inches() * resolution)?, placed.ground)
            });
        }
        Ok(embedded)
    }

    /// Returns the picture's JPEG, if this document can hold it without conversion.
    fn embeddable_jpeg<'b>(&self, placed: &'b PlacedImage) -> Option<&'b Jpeg> {
        placed.image.jpeg().filter(|jpeg| jpeg.channels == 1 || self.document.colors == ColorModel::AsDrawn)
    }

    fn raster(&self, pixels: Pixels, ground: Color) -> EmbeddedImage {
        let mut opacity = None;
        let pixels = if self.document.is_flat || pixels.is_opaque() {
            pixels.flattened(ground)
        } else {
            opacity = Some(stream_of(&pixels.converted(1, |pixel, samples| samples.push(pixel[3]))));
            let channels = pixels.color_channels();
            pixels.converted(channels, |pixel, samples| samples.extend(&pixel[..channels]))
        };
        let pixels = match self.document.colors {
            ColorModel::Grey => pixels.into_grey(),
            ColorModel::Cmyk if pixels.channels > 1 => pixels
                .converted(4, |[red, green, blue, _], samples| {
                    samples.extend(inks_of_pixel([red, green, blue]))
                }),
            ColorModel::Cmyk | ColorModel::AsDrawn => pixels,
        };
        EmbeddedImage { stream: stream_of(&pixels), opacity }
    }
}

fn image_entries([width, height]: [usize; 2], channels: usize) -> Dictionary {
    let colors = match channels {
        1 => "DeviceGray",
        3 => "DeviceRGB",
        _ => "DeviceCMYK",
    };
    dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => width as i64,
        "Height" => height as i64,
        "BitsPerComponent" => 8,
        "ColorSpace" => colors,
    }
}

/// Encodes pixels as an image stream. Here a fourth channel is black ink, not opacity.
fn stream_of(pixels: &Pixels) -> Stream {
    let mut stream = deflated_rows(&pixels.samples, pixels.width, pixels.channels, QUICK);
    stream.dict.extend(&image_entries([pixels.width, pixels.height], pixels.channels));
    stream
}

/// Encodes an SVG's solid paths as a form that fills the unit square.
fn form<'a>(filled_paths: impl Iterator<Item = (&'a FilledPath, Color)>, colors: ColorModel) -> Stream {
    let mut text = String::new();
    let mut emit = |numbers: &mut dyn Iterator<Item = f32>, operator: &str| {
        for number in numbers {
            // Writing to a string cannot fail.
            write!(text, "{} ", (number * 1000.0).round() / 1000.0).ok();
        }
        text.extend([operator, "\n"]);
    };
    for (filled, color) in filled_paths {
        match (colors, colors.printed(color)) {
            (_, Color::Grey(level)) => emit(&mut [level].into_iter(), "g"),
            (ColorModel::Cmyk, _) => emit(&mut inks_of(color).into_iter(), "k"),
            _ => emit(&mut color.rgb().into_iter().map(|channel| f32::from(channel) / 255.0), "rg"),
        }
        for segment in &filled.path.0 {
            let operator = match segment {
                Segment::Move(_) => "m",
                Segment::Line(_) => "l",
                Segment::Curve(_) => "c",
                Segment::Close => "h",
            };
            emit(&mut segment.points().iter().flat_map(|point| [point.x, point.y].map(rounded)), operator);
        }
        emit(&mut std::iter::empty(), if filled.is_even_odd { "f*" } else { "f" });
    }
    let mut stream = deflated(text.as_bytes(), DRAWING_COMPRESSION);
    let side = FilledPath::SQUARE;
    stream.dict.extend(&dictionary! {
        "Type" => "XObject",
        "Subtype" => "Form",
        "Resources" => Dictionary::new(),
        "BBox" => [0.0, 0.0, side, side].map(Into::into).to_vec(),
        "Matrix" => [1.0 / side, 0.0, 0.0, -1.0 / side, 0.0, 1.0].map(Into::into).to_vec(),
    });
    stream
}
