//! PNG, rasterised by tiny-skia.

use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::canvas::{Color, Extent, Fonts, Frame, Length, Paint, Path, Point, Rect, Segment, inches};
use crate::error::{Error, Result};

/// A greyscale picture that notes its resolution, so that it prints at the frame's size.
pub(crate) fn png(frame: &Frame, fonts: &Fonts, dpi: f32) -> Result<Vec<u8>> {
    let failed = |cause: &dyn std::fmt::Display| Error::failure(format!("cannot make the picture: {cause}"));
    let pixels = |length: Length| ((length.inches() * dpi).round() as u32).max(1);
    let (width, height) = (pixels(frame.extent.width), pixels(frame.extent.height));
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| failed(&"it is too large"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let scale = Transform::from_scale(
        width as f32 / frame.extent.width.pt(),
        height as f32 / frame.extent.height.pt(),
    );
    let paths = super::outlines(frame, fonts);
    paths.iter().for_each(|(path, paint)| draw(&mut pixmap, path, *paint, scale));

    let is_grey = paths.iter().all(|&(_, paint)| matches!(color_of(paint), Color::Grey(_)));
    let (color_type, channels) =
        if is_grey { (png::ColorType::Grayscale, 1) } else { (png::ColorType::Rgb, 3) };
    let samples: Vec<u8> = pixmap.data().chunks(4).flat_map(|pixel| &pixel[..channels]).copied().collect();
    let per_metre = (dpi / 0.0254).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color_type);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples).and(writer.finish()));
    written.map_err(|cause| failed(&cause))?;
    Ok(bytes)
}

/// The pages side by side on a grey ground, about 2,000 pixels across.
pub(crate) fn contact_sheet(pages: &[Frame], fonts: &Fonts) -> Result<Vec<u8>> {
    let first = pages.first().map_or(Extent::new(inches(1.0), inches(1.0)), |page| page.extent);
    let (gap, columns) = (first.width * 0.05, pages.len().div_ceil(pages.len().div_ceil(5).max(1)).max(1));
    let full_width = (first.width + gap) * columns as f32 + gap;
    let (mut sheet, mut next, mut placed) = (Frame::default(), Point::new(gap, gap), Vec::new());
    for page in pages {
        if next.x > gap && full_width.falls_short_of(next.x + page.extent.width + gap) {
            next = Point::new(gap, sheet.extent.height);
        }
        placed.push((Rect::new(next, page.extent), page));
        next.x += page.extent.width + gap;
        sheet.extent = Extent::new(
            sheet.extent.width.max(next.x),
            sheet.extent.height.max(next.y + page.extent.height + gap),
        );
    }
    sheet.fill(Path::rect(Rect::of(sheet.extent)), Color::Grey(0.82));
    for (area, page) in placed {
        sheet.fill(Path::rect(area), Color::WHITE);
        sheet.place(area.corner(), page.clone());
    }
    let dpi = (2000.0 / sheet.extent.width.inches()).min(6000.0 / sheet.extent.height.inches());
    png(&sheet, fonts, dpi.min(150.0))
}

fn color_of(paint: Paint) -> Color {
    match paint {
        Paint::Fill(color) => color,
        Paint::Stroke(pen) => pen.color,
    }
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
    let (mut ink, [red, green, blue]) = (tiny_skia::Paint::default(), color_of(paint).rgb());
    ink.set_color_rgba8(red, green, blue, u8::MAX);
    match paint {
        Paint::Fill(_) => pixmap.fill_path(&path, &ink, FillRule::Winding, scale, None),
        Paint::Stroke(pen) => {
            let (line_cap, line_join) =
                if pen.round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Butt, LineJoin::Miter) };
            let dash = pen.dashes.and_then(|lengths| StrokeDash::new(lengths.map(Length::pt).to_vec(), 0.0));
            let stroke = Stroke { width: pen.width.pt(), line_cap, line_join, dash, ..Stroke::default() };
            pixmap.stroke_path(&path, &ink, &stroke, scale, None);
        }
    }
}
