//! Writes a frame as a PNG.

use png::ColorType;
use tiny_skia::{PremultipliedColorU8, Transform};

use super::background::Background;
use super::coverage::Surface;
use super::raster::{RasterCache, Rasteriser, failure, too_large};
use super::zlib::{QUICK, RowCompressor};
use crate::base::{Error, Message, Monitor, Result, check_cancelled};
use crate::render::canvas::{Fonts, Frame, Placing, Primitive};

const METRES_PER_INCH: f32 = 0.0254;

/// Returns a PNG on white, which records its resolution so that it prints at the frame's size. It is
/// greyscale unless the frame has colour.
pub(crate) fn png(frame: &Frame, fonts: &Fonts, dpi: f32, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    png_on(Background::White, frame, fonts, dpi, &RasterCache::default(), monitor)
}

pub(crate) fn png_on(
    background: Background,
    frame: &Frame,
    fonts: &Fonts,
    dpi: f32,
    cache: &RasterCache,
    monitor: &dyn Monitor,
) -> Result<Vec<u8>> {
    let (mut has_color, mut has_images) = (false, false);
    frame.walk(&mut |_, primitive| {
        has_color |= primitive.has_color();
        has_images |= matches!(primitive, Primitive::Image(_));
    });
    let (color_type, blank) = match background {
        Background::Transparent => (ColorType::Rgba, 0),
        Background::White if has_color => (ColorType::Rgb, u8::MAX),
        Background::White => (ColorType::Grayscale, u8::MAX),
    };
    let channels = if color_type == ColorType::Grayscale && !has_images { 1 } else { 4 };
    let [width, height] =
        [frame.extent.width, frame.extent.height].map(|side| ((side.inches() * dpi).round() as usize).max(1));
    let bytes = width.checked_mul(height).and_then(|pixels| pixels.checked_mul(channels));
    let bytes = bytes.filter(|&bytes| i32::try_from(bytes).is_ok()).ok_or_else(too_large)?;
    let surface = Surface { width, height, channels, samples: vec![blank; bytes] };
    let scale = Transform::from_scale(
        width as f32 / frame.extent.width.pt(),
        height as f32 / frame.extent.height.pt(),
    );
    let mut rasteriser = Rasteriser { surface, scale, fonts, cache, monitor };
    rasteriser.frame(frame, Placing::default())?;
    encode(rasteriser.surface, color_type, dpi, monitor)
}

fn encoder_error(cause: impl std::fmt::Display) -> Error {
    failure(Message::verbatim(cause))
}

fn encode(mut surface: Surface, color_type: ColorType, dpi: f32, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    let per_metre = (dpi / METRES_PER_INCH).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, surface.width as u32, surface.height as u32);
    encoder.set_color(color_type);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header().map_err(encoder_error)?;
    let row_length = surface.width * color_type.samples();
    let mut rows = RowCompressor::new(row_length, QUICK);
    // Cancellation is checked for each row, since the largest pictures take seconds.
    for row in surface.samples.chunks_mut(surface.width * surface.channels) {
        check_cancelled(monitor)?;
        match color_type {
            ColorType::Rgba => row.as_chunks_mut().0.iter_mut().for_each(demultiply),
            ColorType::Rgb => keep_channels::<3>(row),
            _ if surface.channels > 1 => keep_channels::<1>(row),
            _ => {}
        }
        rows.push(&row[..row_length]);
    }
    writer.write_chunk(png::chunk::IDAT, &rows.finish()).map_err(encoder_error)?;
    writer.finish().map_err(encoder_error)?;
    Ok(bytes)
}

fn demultiply(pixel: &mut [u8; 4]) {
    if let [red, green, blue, opacity @ 1..=254] = *pixel
        && let Some(color) = PremultipliedColorU8::from_rgba(red, green, blue, opacity)
    {
        let color = color.demultiply();
        *pixel = [color.red(), color.green(), color.blue(), opacity];
    }
}

/// Moves the first `N` of each pixel's four channels to the front of the row.
fn keep_channels<const N: usize>(row: &mut [u8]) {
    for pixel in 0..row.len() / 4 {
        row.copy_within(pixel * 4..pixel * 4 + N, pixel * N);
    }
}
