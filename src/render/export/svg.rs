//! Writes a frame as an SVG, with its text as outlines.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::outlines::{Background, Outline, outlines};
use crate::render::canvas::{
    Color, Extent, Fonts, Frame, Image, Paint, Path, Pixels, PlacedImage, Placing, Segment,
};

/// Returns an SVG on white. `title` is what a screen reader says.
pub(crate) fn svg(frame: &Frame, fonts: &Fonts, title: &str) -> String {
    svg_on(Background::White, frame, fonts, title)
}

pub(crate) fn svg_on(background: Background, frame: &Frame, fonts: &Fonts, title: &str) -> String {
    let Extent { width, height } = frame.extent;
    let [across, down, wide, high] = [width.mm(), height.mm(), width.pt(), height.pt()].map(rounded);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_string(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" viewBox="0 0 {wide} {high}" role="img">"#
        ),
        format!("<title>{}</title>", title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")),
    ];
    if background == Background::White {
        lines.push(format!(r##"<rect width="{wide}" height="{high}" fill="#ffffff"/>"##));
    }
    let mut images = Vec::new();
    for outline in outlines(frame, fonts) {
        lines.push(match outline {
            Outline::Path(path, paint) => format!(r#"<path {} d="{}"/>"#, attributes(paint), data(&path)),
            Outline::Image(placing, placed) => image(placing, placed, &mut images),
        });
    }
    lines.push("</svg>\n".into());
    lines.join("\n")
}

/// Returns the markup for a picture. A picture is defined once, as a unit square, where it first appears.
/// `known` lists those that are defined already.
fn image<'a>(placing: Placing, placed: &'a PlacedImage, known: &mut Vec<&'a Arc<Image>>) -> String {
    const XLINK: &str = r#"xmlns:xlink="http://www.w3.org/1999/xlink""#;
    const STRETCHED: &str = r#"preserveAspectRatio="none""#;
    let PlacedImage { image, area, window, .. } = placed;
    let mut markup = String::new();
    let id = known.iter().position(|it| Arc::ptr_eq(it, image)).unwrap_or(known.len());
    if id == known.len() {
        known.push(image);
        let data = BASE64_STANDARD.encode(as_png(image.preview()).unwrap_or_default());
        markup += &format!(
            r#"<defs><image id="p{id}" width="1" height="1" {STRETCHED} {XLINK} xlink:href="data:image/png;base64,{data}"/></defs>"#
        );
    }
    let (cos, sin) = placing.turn.cos_and_sin();
    let [across, down] = [placing.origin.x, placing.origin.y].map(|length| rounded(length.pt()));
    let [x, y, width, height] =
        [window.left, window.top, window.width(), window.height()].map(|length| rounded(length.pt()));
    let [left, top] = [(window.left - area.left) / area.width(), (window.top - area.top) / area.height()];
    let [wide, high] = [window.width() / area.width(), window.height() / area.height()];
    markup += &format!(r#"<g transform="matrix({cos} {sin} {} {cos} {across} {down})">"#, 0.0 - sin);
    markup += &format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {wide} {high}" {STRETCHED}>"#
    );
    markup + &format!(r##"<use {XLINK} xlink:href="#p{id}"/></svg></g>"##)
}

/// Encodes pixels as a PNG. This cannot fail for pixels that were read from a picture.
fn as_png(pixels: &Pixels) -> Option<Vec<u8>> {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height as u32);
    encoder.set_color([Grayscale, GrayscaleAlpha, Rgb, Rgba][pixels.channels - 1]);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().ok()?.write_image_data(&pixels.samples).ok()?;
    Some(bytes)
}

fn rounded(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

fn hex(color: Color) -> String {
    let [red, green, blue] = color.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn attributes(paint: Paint) -> String {
    let pen = match paint {
        Paint::Fill(color) => return format!(r#"fill="{}""#, hex(color)),
        Paint::Stroke(pen) => pen,
    };
    let width = rounded(pen.width.pt());
    let mut attributes = format!(r#"fill="none" stroke="{}" stroke-width="{width}""#, hex(pen.color));
    if let Some(dashes) = pen.dashes {
        let [dash, gap] = dashes.map(|length| rounded(length.pt()));
        attributes += &format!(r#" stroke-dasharray="{dash} {gap}""#);
    }
    if pen.round {
        attributes += r#" stroke-linecap="round" stroke-linejoin="round""#;
    }
    attributes
}

fn data(path: &Path) -> String {
    let mut data = String::new();
    for segment in &path.0 {
        data.push(match segment {
            Segment::Move(_) => 'M',
            Segment::Line(_) => 'L',
            Segment::Curve(_) => 'C',
            Segment::Close => 'Z',
        });
        for (place, length) in segment.points().iter().flat_map(|point| [point.x, point.y]).enumerate() {
            if place > 0 {
                data.push(' ');
            }
            push_thousandths(&mut data, (length.pt() * 1000.0).round() as i32);
        }
    }
    data
}

/// Appends `number / 1000` as a decimal. A page has tens of thousands of numbers, and formatting them as
/// floats would take most of a preview's time.
fn push_thousandths(data: &mut String, number: i32) {
    if number < 0 {
        data.push('-');
    }
    let number = number.unsigned_abs();
    for power in (0..=number.max(1000).ilog10()).rev() {
        let unit = 10u32.pow(power);
        if power < 3 && number.is_multiple_of(unit * 10) {
            break;
        }
        if power == 2 {
            data.push('.');
        }
        data.extend(char::from_digit(number / unit % 10, 10));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousandths_are_written_as_a_float_would_be() {
        for number in (-12_000..12_000).chain([595_276, 1_000_000]) {
            let mut text = String::new();
            super::push_thousandths(&mut text, number);
            assert_eq!(text, (f64::from(number) / 1000.0).to_string());
        }
    }
}
