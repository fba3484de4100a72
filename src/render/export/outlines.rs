//! Flattens a frame to paths and pictures for the SVG writer. Text becomes paths, so that no font is
//! needed to show it.

use crate::render::canvas::{Fonts, Frame, Paint, Path, PlacedImage, Placing, Primitive};

pub(super) enum Outline<'a> {
    Path(Path, Paint),
    Image(Placing, &'a PlacedImage),
}

pub(super) fn outlines<'a>(frame: &'a Frame, fonts: &Fonts) -> Vec<Outline<'a>> {
    let mut outlines = Vec::new();
    frame.walk(&mut |placing, primitive| {
        let placed = |path: &Path| path.map(|point| placing.point(point));
        match primitive {
            Primitive::Path(path, paint) => outlines.push(Outline::Path(placed(path), *paint)),
            Primitive::Text(run) => {
                outlines.push(Outline::Path(placed(&fonts.outline(run)), Paint::Fill(run.style.color)))
            }
            Primitive::Image(image) => outlines.push(Outline::Image(placing, image)),
            Primitive::Link(..) => {}
        }
    });
    outlines
}

/// What lies behind an exported picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Background {
    White,
    Transparent,
}
