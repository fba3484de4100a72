//! Holds the number and size of a page's grids, once `arranger.rs` has chosen them.

use super::annex::Annex;
use super::caption::CaptionLayout;
use super::qr_code::CodeRoom;
use crate::render::canvas::{Extent, Length, Point, Rect};

/// The space above the first row, as a share of that below each row. It is less, since what is exactly centred
/// looks too low.
pub(super) const SPACE_ABOVE: f32 = 0.6;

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
    /// Returns the room that a grid takes with its caption, its code and its annex.
    pub fn block(&self) -> Extent {
        let (annex, code) = (self.annex.room(self.width), self.code.room());
        Extent::new(
            self.width + annex.width + code.width,
            self.width + annex.height + code.height + self.caption.height(),
        )
    }

    /// Returns the grids' corners, spread evenly over `area`, which must be as large as the one that the
    /// arrangement was made for.
    pub fn corners(&self, area: Rect) -> impl Iterator<Item = Point> + '_ {
        let (columns, rows) = (self.columns as f32, self.grids.div_ceil(self.columns) as f32);
        let least = Extent::new(self.block().width + self.gap, self.block().height + self.gap);
        let beside = (area.width() + self.gap - least.width * columns) / (columns + 1.0);
        let under = (area.height() + self.gap - least.height * rows) / (rows + SPACE_ABOVE);
        let first = area.corner() + Point::new(beside, under * SPACE_ABOVE + self.caption.above());
        (0..self.grids).map(move |slot| {
            let (column, row) = ((slot % self.columns) as f32, (slot / self.columns) as f32);
            first + Point::new((least.width + beside) * column, (least.height + under) * row)
        })
    }
}
