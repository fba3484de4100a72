//! The rows and columns in which a page's grids stand.

use super::annex::Annex;
use super::caption::CaptionLayout;
use super::qr_code::CodeRoom;
use crate::canvas::{Extent, Length, Point, Rect};

/// The space above the first row, as a share of that below each. The middle of a page looks lower than it is.
const SPACE_ABOVE: f32 = 0.6;

#[derive(Debug, Clone)]
pub(super) struct Arrangement {
    pub grids: usize,
    pub columns: usize,
    /// Of a grid, outside to outside.
    pub width: Length,
    /// The least between grids.
    pub gap: Length,
    pub caption: CaptionLayout,
    pub annex: Annex,
    pub code: CodeRoom,
}

impl Arrangement {
    /// From one row to the next, at the least.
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

    /// What each grid has over, under it and at its right, in an area at least as large as the one that this was
    /// made for.
    pub fn spare(&self, area: Rect) -> Extent {
        let columns = self.columns as f32;
        Extent::new(
            (area.width() - self.width_with_annex() * columns - self.gap * (columns - 1.0)) / (columns + 1.0),
            (area.height() + self.gap) / self.rows() - self.row_pitch(),
        )
    }

    /// Where the grids go in such an area, with so much more under each.
    pub fn slots(&self, area: Rect, under: Length) -> impl Iterator<Item = Rect> + '_ {
        let spare = (self.spare(area).height - under) * (self.rows() / (self.rows() + SPACE_ABOVE));
        let beside = self.spare(area).width;
        let first = Point::new(area.left + beside, area.top + spare * SPACE_ABOVE);
        self.slots_from(
            first,
            Extent::new(self.width_with_annex() + self.gap + beside, self.row_pitch() + under + spare),
        )
    }

    /// From the top and from edge to edge, so that rows of different sizes line up.
    pub fn flush_slots(&self, area: Rect, row_pitch: Length) -> impl Iterator<Item = Rect> + '_ {
        let column_pitch = (area.width() - self.width) / (self.columns - 1).max(1) as f32;
        self.slots_from(area.corner(), Extent::new(column_pitch, row_pitch))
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
