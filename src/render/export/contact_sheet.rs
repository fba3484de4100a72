//! Draws pages side by side in one picture, as a preview.

use super::png::png;
use crate::base::{Monitor, Result};
use crate::render::canvas::{Color, Extent, Fonts, Frame, Path, Point, Rect, inches};

const MAX_COLUMNS: usize = 5;
/// The gap between pages, as a share of the first page's width.
const GAP: f32 = 0.05;
const BACKGROUND: Color = Color::Grey(0.82);
const MAX_PIXELS_ACROSS: f32 = 2000.0;
const MAX_PIXELS_DOWN: f32 = 6000.0;
const MAX_DPI: f32 = 150.0;

/// Returns a PNG of the pages on a grey background.
pub(crate) fn contact_sheet(pages: &[Frame], fonts: &Fonts, monitor: &dyn Monitor) -> Result<Vec<u8>> {
    let (extent, areas) = arrange(pages);
    let mut sheet = Frame::new(extent);
    sheet.fill(Path::rect(Rect::of(extent)), BACKGROUND);
    for (page, area) in pages.iter().zip(areas) {
        sheet.fill(Path::rect(area), Color::WHITE);
        sheet.place(area.corner(), page.clone());
    }
    let dpi = (MAX_PIXELS_ACROSS / extent.width.inches()).min(MAX_PIXELS_DOWN / extent.height.inches());
    png(&sheet, fonts, dpi.min(MAX_DPI), monitor)
}

/// Arranges the pages in rows of even length. Returns the size of the sheet and the area of each page.
fn arrange(pages: &[Frame]) -> (Extent, Vec<Rect>) {
    let Some(first) = pages.first() else { return (Extent::new(inches(1.0), inches(1.0)), Vec::new()) };
    let gap = first.extent.width * GAP;
    let rows = pages.len().div_ceil(MAX_COLUMNS);
    let full_width = (first.extent.width + gap) * pages.len().div_ceil(rows) as f32 + gap;
    let mut sheet = Extent::default();
    let mut areas = Vec::new();
    let mut next = Point::new(gap, gap);
    for page in pages {
        if next.x > gap && full_width.falls_short_of(next.x + page.extent.width + gap) {
            next = Point::new(gap, sheet.height);
        }
        areas.push(Rect::new(next, page.extent));
        next.x += page.extent.width + gap;
        sheet = Extent::new(sheet.width.max(next.x), sheet.height.max(next.y + page.extent.height + gap));
    }
    (sheet, areas)
}
