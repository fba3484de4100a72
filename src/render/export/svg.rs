//! Writes a frame as an SVG, with its text as outlines.

use std::collections::HashMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use foldhash::fast::RandomState;

use super::background::Background;
use super::decimal::{nearest, push_decimal};
use crate::render::canvas::{
    Color, Extent, Fonts, Frame, GlyphRun, Image, Paint, Path, Pixels, PlacedImage, Placing, Point,
    Primitive, Segment,
};

/// Returns an SVG on white. `title` is what a screen reader says.
pub(crate) fn svg(frame: &Frame, fonts: &Fonts, title: &str) -> String {
    svg_on(Background::White, frame, fonts, title)
}

pub(crate) fn svg_on(background: Background, frame: &Frame, fonts: &Fonts, title: &str) -> String {
    let Extent { width, height } = frame.extent;
    let [across, down, wide, high] = [width.mm(), height.mm(), width.pt(), height.pt()].map(rounded);
    let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut out = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" viewBox="0 0 {wide} {high}" role="img">
<title>{title}</title>
"#
    )
    .into_bytes();
    if background == Background::White {
        out.extend(format!("<rect width=\"{wide}\" height=\"{high}\" fill=\"#ffffff\"/>\n").bytes());
    }
    let (mut images, mut outlines) = (Vec::new(), Outlines { fonts, known: HashMap::default() });
    frame.walk(&mut |placing, primitive| match primitive {
        Primitive::Path(path, paint) => push_path(&mut out, *paint, |out| push_absolute(out, path, placing)),
        Primitive::Text(run) => {
            push_path(&mut out, Paint::Fill(run.style.color), |out| outlines.push(out, run, placing))
        }
        Primitive::Image(placed) => out.extend((image(placing, placed, &mut images) + "\n").bytes()),
        Primitive::Link(..) => {}
    });
    out.extend(b"</svg>\n");
    String::from_utf8(out).expect("the markup is made of whole strings and digits")
}

fn push_path(out: &mut Vec<u8>, paint: Paint, push_data: impl FnOnce(&mut Vec<u8>)) {
    out.extend(format!(r#"<path {} d=""#, attributes(paint)).bytes());
    push_data(out);
    out.extend(b"\"/>\n");
}

/// The glyphs that have been written so far.
struct Outlines<'a> {
    fonts: &'a Fonts,
    /// Each glyph's path data, which is relative to its origin and so serves wherever the glyph stands.
    known: HashMap<[u32; 5], RelativePath, RandomState>,
}

impl Outlines<'_> {
    fn push(&mut self, out: &mut Vec<u8>, run: &GlyphRun, placing: Placing) {
        let [size, slant] = [run.style.size.pt(), run.style.slant].map(f32::to_bits);
        for glyph in &run.glyphs {
            let key = [glyph.font.into(), glyph.id.into(), size, slant, placing.turn as u32];
            let outline = self.known.entry(key).or_insert_with(|| {
                let turned = Placing { origin: Point::ORIGIN, ..placing };
                RelativePath::of(
                    &self.fonts.glyph_outline(glyph, Point::ORIGIN, run.style).map(|it| turned.point(it)),
                )
            });
            if let Some(start) = outline.start {
                push_command(out, b'M', [thousandths(placing.point(glyph.origin) + start)]);
                out.extend(&outline.data);
            }
        }
    }
}

struct RelativePath {
    /// The path's first point. A space has none.
    start: Option<Point>,
    /// The commands that follow the move to that point.
    data: Vec<u8>,
}

impl RelativePath {
    fn of(path: &Path) -> Self {
        let start = path.0.iter().flat_map(Segment::points).next().copied();
        // The points are rounded before they are subtracted, so that no error builds up.
        let mut at = start.map_or([0; 2], thousandths);
        let (mut data, mut beginning) = (Vec::new(), at);
        for segment in path.0.iter().skip(1) {
            let points = segment.points().iter().copied().map(thousandths);
            let moves = points.map(|[x, y]| [x.saturating_sub(at[0]), y.saturating_sub(at[1])]);
            push_command(&mut data, command(segment).to_ascii_lowercase(), moves);
            at = segment.points().last().copied().map_or(beginning, thousandths);
            if matches!(segment, Segment::Move(_)) {
                beginning = at;
            }
        }
        Self { start, data }
    }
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

fn command(segment: &Segment) -> u8 {
    match segment {
        Segment::Move(_) => b'M',
        Segment::Line(_) => b'L',
        Segment::Curve(_) => b'C',
        Segment::Close => b'Z',
    }
}

fn thousandths(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|length| nearest(length.pt() * 1000.0))
}

fn push_absolute(out: &mut Vec<u8>, path: &Path, placing: Placing) {
    for segment in &path.0 {
        push_command(
            out,
            command(segment),
            segment.points().iter().map(|&it| thousandths(placing.point(it))),
        );
    }
}

/// Appends a path's command with its points, which are in thousandths.
fn push_command(out: &mut Vec<u8>, command: u8, points: impl IntoIterator<Item = [i32; 2]>) {
    out.push(command);
    for (place, number) in points.into_iter().flatten().enumerate() {
        // A minus sign separates two numbers too.
        if place > 0 && number >= 0 {
            out.push(b' ');
        }
        push_decimal::<3>(out, number);
    }
}
