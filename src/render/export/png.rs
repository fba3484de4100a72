//! Writes a frame as a PNG, rasterised by tiny-skia.

use std::io::Write;

use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineCap, LineJoin, PathBuilder, Pattern, Pixmap, SpreadMode, Stroke,
    StrokeDash, Transform,
};

use super::outlines::{Background, Outline, outlines};
use crate::base::{Error, Message, Monitor, Result, Setting, check_cancelled, message};
use crate::render::canvas::{Color, Fonts, Frame, Length, Paint, Path, PlacedImage, Placing, Rect, Segment};

const METRES_PER_INCH: f32 = 0.0254;

/// Returns a PNG on white, which records its resolution so that it prints at the frame's size. It is
/// greyscale unless the frame has colour.
pub(crate) fn png(frame: &Frame, fonts: &Fonts, dpi: f32, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    png_on(Background::White, frame, fonts, dpi, monitor)
}

pub(crate) fn png_on(
    background: Background,
    frame: &Frame,
    fonts: &Fonts,
    dpi: f32,
    monitor: &dyn Monitor,
) -> Result<Vec<u8>> {
    let [width, height] =
        [frame.extent.width, frame.extent.height].map(|side| ((side.inches() * dpi).round() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| failure(message!("render.too-large")))?;
    if background == Background::White {
        pixmap.fill(tiny_skia::Color::WHITE);
    }
    let scale = Transform::from_scale(
        width as f32 / frame.extent.width.pt(),
        height as f32 / frame.extent.height.pt(),
    );
    let mut color_type = png::ColorType::Grayscale;
    for outline in outlines(frame, fonts) {
        check_cancelled(monitor)?;
        let has_color = match outline {
            Outline::Path(path, paint) => {
                draw(&mut pixmap, &path, paint, scale);
                !matches!(paint.color(), Color::Grey(_))
            }
            Outline::Image(placing, placed) => {
                draw_image(&mut pixmap, placing, placed, scale)?;
                placed.image.has_color()
            }
        };
        if has_color {
            color_type = png::ColorType::Rgb;
        }
    }
    if background == Background::Transparent {
        color_type = png::ColorType::Rgba;
    }
    encode(&pixmap, color_type, dpi, monitor)
}

fn failure(cause: Message) -> Error {
    Error::failure(message!("render.png-failed", cause))
        .about(Setting::Dpi)
        .with_hint(message!("render.use-smaller"))
}

fn encoder_error(cause: impl std::fmt::Display) -> Error {
    failure(Message::verbatim(cause))
}

fn encode(pixmap: &Pixmap, color_type: png::ColorType, dpi: f32, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    let per_metre = (dpi / METRES_PER_INCH).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(color_type);
    // This is the only level that does not use flate2, whose output depends on the other crates in a program.
    encoder.set_compression(png::Compression::Fast);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header().map_err(encoder_error)?;
    let mut rows = writer.stream_writer().map_err(encoder_error)?;
    // Cancellation is checked for each row, since the largest pictures take seconds.
    for row in pixmap.pixels().chunks(pixmap.width() as usize) {
        check_cancelled(monitor)?;
        let pixels = row
            .iter()
            .map(|pixel| pixel.demultiply())
            .map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
        let samples: Vec<u8> =
            pixels.flat_map(|pixel| pixel.into_iter().take(color_type.samples())).collect();
        rows.write_all(&samples).map_err(encoder_error)?;
    }
    rows.finish().map_err(encoder_error)?;
    writer.finish().map_err(encoder_error)?;
    Ok(bytes)
}

fn draw_image(pixmap: &mut Pixmap, placing: Placing, placed: &PlacedImage, scale: Transform) -> Result<()> {
    let PlacedImage { image, area, window, .. } = placed;
    let pixels = image.pixels(area.width().pt() * scale.sx)?;
    let mut source = Pixmap::new(pixels.width as u32, pixels.height as u32)
        .ok_or_else(|| failure(message!("render.too-large")))?;
    for (target, [red, green, blue, opacity]) in source.pixels_mut().iter_mut().zip(pixels.rgba()) {
        *target = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
    }
    let to_area = Transform::from_scale(
        area.width().pt() / pixels.width as f32,
        area.height().pt() / pixels.height as f32,
    )
    .post_translate(area.left.pt(), area.top.pt());
    let shader = Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, to_area);
    let (cos, sin) = placing.turn.cos_and_sin();
    let placing = Transform::from_row(cos, sin, -sin, cos, placing.origin.x.pt(), placing.origin.y.pt());
    let Rect { left, top, right, bottom } = *window;
    if let Some(window) = tiny_skia::Rect::from_ltrb(left.pt(), top.pt(), right.pt(), bottom.pt()) {
        let paint = tiny_skia::Paint { shader, ..Default::default() };
        pixmap.fill_rect(window, &paint, scale.pre_concat(placing), None);
    }
    Ok(())
}

fn draw(pixmap: &mut Pixmap, path: &Path, paint: Paint, scale: Transform) {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x.pt(), to.y.pt()),
            Segment::Line(to) => builder.line_to(to.x.pt(), to.y.pt()),
            Segment::Curve([a, b, to]) => {
                builder.cubic_to(a.x.pt(), a.y.pt(), b.x.pt(), b.y.pt(), to.x.pt(), to.y.pt())
            }
            Segment::Close => builder.close(),
        }
    }
    let Some(path) = builder.finish() else { return };
    let [red, green, blue] = paint.color().rgb();
    let mut ink = tiny_skia::Paint::default();
    ink.set_color_rgba8(red, green, blue, u8::MAX);
    match paint {
        Paint::Fill(_) => pixmap.fill_path(&path, &ink, FillRule::Winding, scale, None),
        Paint::Stroke(pen) => {
            let line_cap = if pen.round { LineCap::Round } else { LineCap::Butt };
            let line_join = if pen.round { LineJoin::Round } else { LineJoin::Miter };
            let dash = pen.dashes.and_then(|lengths| StrokeDash::new(lengths.map(Length::pt).to_vec(), 0.0));
            let stroke = Stroke { width: pen.width.pt(), line_cap, line_join, dash, ..Stroke::default() };
            pixmap.stroke_path(&path, &ink, &stroke, scale, None);
        }
    }
}
