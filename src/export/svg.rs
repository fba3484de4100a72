//! SVG, with text as outlines.

use crate::canvas::{Color, Fonts, Frame, Paint, Path, Point, Segment};

/// `title` is what a screen reader says.
pub(crate) fn svg(frame: &Frame, fonts: &Fonts, title: &str) -> Vec<u8> {
    let (width, height) = (frame.extent.width, frame.extent.height);
    let [across, down, wide, high] = [width.mm(), height.mm(), width.pt(), height.pt()].map(rounded);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_string(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" viewBox="0 0 {wide} {high}" role="img">"#
        ),
        format!("<title>{}</title>", title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")),
        format!(r##"<rect width="{wide}" height="{high}" fill="#ffffff"/>"##),
    ];
    let element =
        |(path, paint): (Path, Paint)| format!(r#"<path {} d="{}"/>"#, attributes(paint), data(&path));
    lines.extend(super::outlines(frame, fonts).into_iter().map(element));
    lines.push("</svg>\n".into());
    lines.join("\n").into_bytes()
}

fn rounded(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

fn attributes(paint: Paint) -> String {
    let hex = |color: Color| format!("#{}", color.rgb().map(|channel| format!("{channel:02x}")).concat());
    match paint {
        Paint::Fill(color) => format!(r#"fill="{}""#, hex(color)),
        Paint::Stroke(pen) => {
            let dashes = pen.dashes.map(|lengths| lengths.map(|length| rounded(length.pt())));
            format!(
                r#"fill="none" stroke="{}" stroke-width="{}"{}{}"#,
                hex(pen.color),
                rounded(pen.width.pt()),
                dashes.map(|[dash, gap]| format!(r#" stroke-dasharray="{dash} {gap}""#)).unwrap_or_default(),
                if pen.round { r#" stroke-linecap="round" stroke-linejoin="round""# } else { "" },
            )
        }
    }
}

fn data(path: &Path) -> String {
    let pair = |point: Point| format!("{} {}", rounded(point.x.pt()), rounded(point.y.pt()));
    let command = |segment: &Segment| match *segment {
        Segment::Move(point) => format!("M{}", pair(point)),
        Segment::Line(point) => format!("L{}", pair(point)),
        Segment::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Segment::Close => "Z".into(),
    };
    path.0.iter().map(command).collect()
}
