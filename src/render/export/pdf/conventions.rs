//! Names the resources of a PDF, and converts its colours and coordinates, so that the same book always gives the
//! same bytes.

use printpdf::{Cmyk, FontId, Greyscale, Pt, Rgb};

use super::cmyk::inks_of;
use crate::base::digest;
use crate::render::canvas::{Color, ColorModel, Length, Point, Rect};
use crate::render::export::decimal::nearest;

pub(super) const FONT_PREFIX: &str = "F";
pub(super) const FORM_PREFIX: &str = "G";
pub(super) const IMAGE_PREFIX: &str = "I";

/// Returns a fixed name for a font, since printpdf would take a new one from a process-wide counter.
pub(super) fn font_id(font_index: usize) -> FontId {
    FontId(format!("{FONT_PREFIX}{font_index}"))
}

pub(super) fn form_name(index: usize) -> String {
    format!("{FORM_PREFIX}{index}")
}

pub(super) fn image_name(index: usize) -> String {
    format!("{IMAGE_PREFIX}{index}")
}

/// Returns the six capitals that mark a font as a subset. They differ between subsets of one font.
pub(super) fn subset_tag(glyphs: &[u16]) -> String {
    let digest = digest(glyphs.iter().flat_map(|id| id.to_be_bytes()));
    digest.to_be_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}

/// Rounds a length to a hundredth of a point, which no press can show, to keep the numbers short.
pub(super) fn rounded(length: Length) -> f32 {
    hundredths(length) as f32 / 100.0
}

pub(super) fn hundredths(length: Length) -> i32 {
    nearest(length.pt() * 100.0)
}

pub(super) fn point(point: Point) -> printpdf::Point {
    printpdf::Point { x: Pt(rounded(point.x)), y: Pt(0.0 - rounded(point.y)) }
}

pub(super) fn color(color: Color, colors: ColorModel) -> printpdf::Color {
    match colors.printed(color) {
        Color::Grey(level) => printpdf::Color::Greyscale(Greyscale::new(level, None)),
        Color::Rgb(_) if colors == ColorModel::Cmyk => {
            let [cyan, magenta, yellow, black] = inks_of(color);
            printpdf::Color::Cmyk(Cmyk::new(cyan, magenta, yellow, black, None))
        }
        Color::Rgb(channels) => {
            let [red, green, blue] = channels.map(|channel| f32::from(channel) / 255.0);
            printpdf::Color::Rgb(Rgb::new(red, green, blue, None))
        }
    }
}

/// Converts an area of a page to PDF coordinates, which start at the lower left corner of the sheet.
pub(super) fn on_sheet(area: Rect, sheet: Rect) -> [Length; 4] {
    [area.left - sheet.left, sheet.bottom - area.bottom, area.right - sheet.left, sheet.bottom - area.top]
}
