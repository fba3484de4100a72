//! Adds the crop marks by which a copy shop trims its pages.

use crate::render::canvas::{Color, Document, Frame, Length, Path, Pen, Rect, mm, pt};

pub(super) const MARK_PEN: Pen = Pen::new(pt(0.25));
const MARK_LENGTH: Length = mm(5.0);
/// The least distance from a mark to the page, so that a cut that strays leaves none of the mark.
const MIN_OFFSET: Length = mm(3.0);
/// The paper beyond the end of a mark.
const BEYOND_MARKS: Length = mm(2.0);

/// Enlarges each page, and draws two marks at each of its corners, outside its bleed.
pub(crate) fn add_crop_marks(document: &mut Document) {
    let bleed = document.bleed.get_or_insert_default().outside;
    let offset = bleed.max(MIN_OFFSET);
    document.slug = offset + MARK_LENGTH + BEYOND_MARKS - bleed;
    for number in 0..document.pages.len() {
        let (kept, sheet) = (document.bleed_box(number), document.sheet(number));
        let page = &mut document.pages[number];
        blank_around(page, kept, sheet);
        let outwards = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let marks = Rect::of(page.extent).corners().into_iter().zip(outwards).flat_map(|(corner, (x, y))| {
            let mark = |x, y| Path::through([offset, offset + MARK_LENGTH].map(|by| corner.moved(by, x, y)));
            [mark(x, 0.0), mark(0.0, y)]
        });
        page.stroke(marks.collect(), MARK_PEN);
    }
}

/// Covers with white whatever has been drawn on `sheet` outside `kept`, as art that runs off a cover may be.
pub(super) fn blank_around(frame: &mut Frame, kept: Rect, sheet: Rect) {
    if frame.ink().is_some_and(|ink| ink.union(kept) != kept) {
        // The hole runs the other way round, and so stays unfilled.
        let hole = kept.corners();
        let ring = [Path::polygon(sheet.corners()), Path::polygon(hole.into_iter().rev())];
        frame.fill(ring.into_iter().collect(), Color::WHITE);
    }
}
