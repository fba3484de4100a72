//! Places a page's grids in rows and columns, once `arranger.rs` has chosen their number and size.

use super::annex::Annex;
use super::caption::CaptionLayout;
use super::qr_code::CodeRoom;
use crate::render::canvas::{Extent, Length, Point, Rect};

/// The space above the first row, as a share of that below each row. It is less, since what is exactly centred
/// looks too low.
const SPACE_ABOVE: f32 = 0.6;

/// The number and size of the grids on a page, and the room that each needs around it.
#[derive(Debug, Clone)]
pub(super) struct Arrangement {
    pub grids: usize,
    pub columns: usize,
    /// The width of a grid, including its outer walls.
    pub width: Length,
    /// The smallest gap between grids.
    pub gap: Length,
    pub caption: CaptionLayout,
    pub annex: Annex,
    pub code: CodeRoom,
}

impl Arrangement {
    /// Returns the smallest distance from the top of one row to the top of the next.
    pub fn row_pitch(&self) -> Length {
        self.width
            + self.annex.room(self.width).height
            + self.code.room().height
            + self.caption.height()
            + self.gap
    }

    fn width_with_annex(&self) -> Length {
        self.width + self.annex.room(self.width).width + self.code.room().width
    }

    /// Returns the spare room that each grid has under it and at its right. `area` must be at least as large as the
    /// one that the arrangement was made for.
    pub fn spare(&self, area: Rect) -> Extent {
        let columns = self.columns as f32;
        Extent::new(
            (area.width() - self.width_with_annex() * columns - self.gap * (columns - 1.0)) / (columns + 1.0),
            (area.height() + self.gap) / self.rows() - self.row_pitch(),
        )
    }

    /// Returns the grids' squares, spread evenly over `area`, with the extra height `under` kept free below each.
    pub fn slots(&self, area: Rect, under: Length) -> impl Iterator<Item = Rect> + '_ {
        let spare = (self.spare(area).height - under) * (self.rows() / (self.rows() + SPACE_ABOVE));
        let beside = self.spare(area).width;
        let first = Point::new(area.left + beside, area.top + spare * SPACE_ABOVE);
        self.slots_from(
            first,
            Extent::new(self.width_with_annex() + self.gap + beside, self.row_pitch() + under + spare),
        )
    }

    fn slots_from(&self, corner: Point, pitch: Extent) -> impl Iterator<Item = Rect> + '_ {
        (0..self.grids).map(move |slot| {
            let across = pitch.width * (slot % self.columns) as f32;
            let down = pitch.height * (slot / self.columns) as f32 + self.caption.above();
            Rect::square(corner + Point::new(across, down), self.width)
        })
    }

    fn rows(&self) -> f32 {
        self.grids.div_ceil(self.columns) as f32
    }
}
