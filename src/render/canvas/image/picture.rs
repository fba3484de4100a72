//! Reads a PNG, JPEG or SVG picture. The file's content decides its format, and its name does not.

use std::fmt;
use std::sync::Arc;

use super::exif::Orientation;
use super::jpeg::{self, Jpeg};
use super::pixels::Pixels;
use super::png;
use super::svg::{FilledPath, Svg};
use crate::base::{Error, Result, message};
use crate::render::canvas::{Color, Extent, Length, Point, Rect};

/// The limit, in pixels, on the longer side of the copy that is kept for screens.
const PREVIEW_SIDE: usize = 1280;
/// The limit on the pixels that an SVG is rendered to.
const MAX_RENDERED_PIXELS: f32 = 24e6;
/// The limit on the ratio of the longer side to the shorter.
const MAX_ASPECT: f32 = 200.0;
/// How many bytes at the start of a file are searched for the `<svg` tag.
const SVG_HEADER_BYTES: usize = 4096;

enum Source {
    Raster(Raster),
    Svg(Box<Svg>),
}

enum Raster {
    Png(Vec<u8>),
    Jpeg(Jpeg),
}

/// A user's picture, turned upright. It is kept encoded, since its pixels take many times the memory.
pub(crate) struct Image {
    /// The name that messages use.
    pub name: String,
    source: Source,
    /// The size in pixels, or `None` for an SVG, which is sharp at any size.
    size: Option<[usize; 2]>,
    aspect: f32,
    preview: Pixels,
    has_color: bool,
    is_greyed: bool,
}

impl Image {
    /// Returns whether a file begins like a picture. It may still be damaged.
    pub fn is_picture(bytes: &[u8]) -> bool {
        bytes.starts_with(png::SIGNATURE) || bytes.starts_with(jpeg::SIGNATURE) || is_svg(bytes)
    }

    /// Reads and checks a picture. The caller has checked its size against
    /// [`MAX_PICTURE_SIZE`](super::MAX_PICTURE_SIZE).
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let source = if bytes.starts_with(png::SIGNATURE) {
            Source::Raster(Raster::Png(bytes))
        } else if bytes.starts_with(jpeg::SIGNATURE) {
            Source::Raster(Raster::Jpeg(Jpeg::read(name, &bytes)?))
        } else if is_svg(&bytes) {
            Source::Svg(Box::new(Svg::read(name, &bytes)?))
        } else {
            let reason = if bytes.is_empty() {
                message!("picture.empty-file", name)
            } else {
                message!("picture.unknown-format", name)
            };
            return Err(Error::request(reason).with_hint(message!("picture.export-as-known")));
        };
        let (size, aspect, preview) = match &source {
            Source::Svg(drawing) => {
                check_aspect(name, drawing.aspect())?;
                let width = PREVIEW_SIDE as f32 * drawing.aspect().min(1.0);
                (None, drawing.aspect(), drawing.render(size_to_render(width, drawing.aspect())))
            }
            Source::Raster(raster) => {
                let (stored, orientation) = raster.decode(name)?;
                let [width, height] = orientation.size([stored.width, stored.height]);
                let preview = stored.reduced(width.max(height).div_ceil(PREVIEW_SIDE)).upright(orientation);
                check_aspect(name, width as f32 / height as f32)?;
                (Some([width, height]), width as f32 / height as f32, preview)
            }
        };
        let has_color = preview.has_color();
        Ok(Self { name: name.into(), source, size, aspect, preview, has_color, is_greyed: false })
    }

    /// Converts the picture to shades of grey, for printing with black ink alone.
    pub fn into_grey(self) -> Self {
        Self { preview: self.preview.into_grey(), has_color: false, is_greyed: true, ..self }
    }

    /// Returns the width divided by the height.
    pub fn aspect(&self) -> f32 {
        self.aspect
    }

    pub fn has_color(&self) -> bool {
        self.has_color
    }

    /// Returns the width and height in pixels, or `None` for an SVG.
    pub fn size(&self) -> Option<[usize; 2]> {
        self.size
    }

    /// Returns the largest size at which the picture fits in `room`.
    pub fn fitted(&self, room: Extent) -> Extent {
        let width = room.width.min(room.height * self.aspect);
        Extent::new(width, width / self.aspect)
    }

    /// Returns the pixels per inch when the picture is printed this wide, or `None` for an SVG.
    pub fn resolution(&self, width: Length) -> Option<f32> {
        self.size.map(|[pixels, _]| pixels as f32 / width.inches())
    }

    /// Returns a copy that is just large enough for a screen.
    pub fn preview(&self) -> &Pixels {
        &self.preview
    }

    /// Returns the pixels, reduced to a width between `across` and twice that. A narrower picture keeps its
    /// width.
    pub fn pixels(&self, across: f32) -> Result<Pixels> {
        let factor = |width: usize| (width as f32 / across.max(1.0)) as usize;
        let pixels = match &self.source {
            _ if factor(self.preview.width) >= 1 => self.preview.clone().reduced(factor(self.preview.width)),
            Source::Svg(drawing) => drawing.render(size_to_render(across, self.aspect)),
            Source::Raster(raster) => {
                let (stored, orientation) = raster.decode(&self.name)?;
                let [width, _] = orientation.size([stored.width, stored.height]);
                stored.reduced(factor(width)).upright(orientation)
            }
        };
        Ok(if self.is_greyed { pixels.into_grey() } else { pixels })
    }

    /// Returns the picture's JPEG, if it has one that prints correctly without conversion.
    pub fn jpeg(&self) -> Option<&Jpeg> {
        let Source::Raster(Raster::Jpeg(jpeg)) = &self.source else { return None };
        (jpeg.channels == 1 || jpeg.channels == 3 && !self.is_greyed).then_some(jpeg)
    }

    /// Returns each path with the colour that it prints in, if the picture is an SVG of solid shapes alone.
    pub fn filled_paths(&self) -> Option<impl Iterator<Item = (&FilledPath, Color)>> {
        let Source::Svg(drawing) = &self.source else { return None };
        let printed = |color: Color| if self.is_greyed { color.in_grey() } else { color };
        Some(drawing.filled_paths.as_ref()?.iter().map(move |filled| (filled, printed(filled.color))))
    }
}

impl Raster {
    fn decode(&self, name: &str) -> Result<(Pixels, Orientation)> {
        match self {
            Self::Png(bytes) => png::decode(name, bytes),
            Self::Jpeg(jpeg) => Ok((jpeg.decode(name)?, jpeg.orientation)),
        }
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    // Zero bytes are dropped, since UTF-16 has one beside each ASCII character.
    let opening: Vec<u8> = bytes.iter().take(SVG_HEADER_BYTES).copied().filter(|&byte| byte != 0).collect();
    let opening = String::from_utf8_lossy(&opening);
    let mut tags = opening.trim_start_matches(['\u{feff}', '\u{fffd}']).trim_start().split('<');
    tags.next() == Some("")
        && tags.find(|tag| !tag.starts_with(['?', '!'])).is_some_and(|tag| tag.starts_with("svg"))
}

fn check_aspect(name: &str, aspect: f32) -> Result<()> {
    if (1.0 / MAX_ASPECT..=MAX_ASPECT).contains(&aspect) {
        return Ok(());
    }
    Err(Error::request(message!("picture.too-narrow", name, ratio = MAX_ASPECT))
        .with_hint(message!("picture.crop")))
}

fn size_to_render(width: f32, aspect: f32) -> [usize; 2] {
    let width = width.min((MAX_RENDERED_PIXELS * aspect).sqrt());
    [width, width / aspect].map(|side| (side.ceil() as usize).max(1))
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image").field("name", &self.name).finish_non_exhaustive()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct PlacedImage {
    pub image: Arc<Image>,
    /// The area that the whole picture covers.
    pub area: Rect,
    /// The part of `area` that is visible.
    pub window: Rect,
    /// The colour that transparent parts get in a file that allows no transparency.
    pub ground: Color,
}

impl PlacedImage {
    /// Centres the whole picture in `room`, as large as it fits.
    pub fn within(image: &Arc<Image>, room: Rect) -> Self {
        let area = centred(image.fitted(Extent::new(room.width(), room.height())), room);
        Self { image: image.clone(), area, window: area, ground: Color::WHITE }
    }

    /// Fills `window` with the picture, cropping the excess equally from both sides.
    pub fn covering(image: &Arc<Image>, window: Rect) -> Self {
        let width = window.width().max(window.height() * image.aspect());
        let area = centred(Extent::new(width, width / image.aspect()), window);
        Self { image: image.clone(), area, window, ground: Color::WHITE }
    }
}

fn centred(extent: Extent, room: Rect) -> Rect {
    let left = room.left + (room.width() - extent.width) / 2.0;
    Rect::new(Point::new(left, room.top + (room.height() - extent.height) / 2.0), extent)
}
