//! Lays equal pieces out on a larger sheet, and marks where that is to be cut.

use super::marks::MARK_PEN;
use crate::render::canvas::{Extent, Flip, Frame, Length, Path, Point, Rect, mm};

/// A strip of waste that is narrower than this is not worth cutting off. Two A6 pages are a millimetre short of A4.
const MIN_WASTE: Length = mm(1.5);
/// How far a mark reaches in from the sheet's edge at least, since a home printer leaves the outer 6 mm blank.
const MIN_REACH: Length = mm(10.0);
/// The distance from the pieces' bleed to a mark that lies in the waste.
const MARK_GAP: Length = mm(2.0);

/// Rows and columns of pieces, in the middle of a sheet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Tiling {
    pub sheet: Extent,
    /// The size of a piece once it is cut out.
    pub piece: Extent,
    /// The width that is cut off all round each piece.
    pub bleed: Length,
    pub columns: usize,
    pub rows: usize,
}

impl Tiling {
    /// Returns the tiling of a sheet that is one piece.
    pub fn whole(sheet: Extent) -> Self {
        Self { sheet, piece: sheet, bleed: Length::ZERO, columns: 1, rows: 1 }
    }

    /// Fits as many pieces as it can, with the sheet turned either way. Returns `None` if not even one fits.
    pub fn densest(sheet: Extent, piece: Extent, bleed: Length) -> Option<Self> {
        let count = |room: Length, side: Length| {
            (1..).take_while(|&count| !room.falls_short_of((side + bleed * 2.0) * count as f32)).count()
        };
        let wide = Extent::new(sheet.width.max(sheet.height), sheet.width.min(sheet.height));
        let tilings = [wide.turned(), wide].map(|sheet| {
            let (columns, rows) = (count(sheet.width, piece.width), count(sheet.height, piece.height));
            Self { sheet, piece, bleed, columns, rows }
        });
        tilings.into_iter().filter(|it| it.places() > 0).max_by_key(|it| it.places())
    }

    pub fn places(self) -> usize {
        self.columns * self.rows
    }

    /// Returns the edge about which the sheet turns like a page of a book, so that its back stays upright.
    pub fn upright_flip(self) -> Flip {
        if self.sheet.width < self.sheet.height { Flip::Long } else { Flip::Short }
    }

    /// Returns the area of a piece. `place` counts from 0 in reading order.
    pub fn area(self, place: usize) -> Rect {
        let start = |room: Length, side: Length, count: usize, index: usize| {
            let pitch = side + self.bleed * 2.0;
            (room - pitch * count as f32) / 2.0 + pitch * index as f32 + self.bleed
        };
        let left = start(self.sheet.width, self.piece.width, self.columns, place % self.columns);
        let top = start(self.sheet.height, self.piece.height, self.rows, place / self.columns);
        Rect::new(Point::new(left, top), self.piece)
    }

    /// Returns the place on the back of the sheet that lies behind this place on its front.
    pub fn behind(self, place: usize) -> usize {
        let column = place % self.columns;
        place - column + (self.columns - 1 - column)
    }

    /// Returns whether anything is cut off and thrown away.
    pub fn has_waste(self) -> bool {
        let Point { x, y } = self.area(0).corner();
        x.max(y) >= MIN_WASTE || self.bleed > Length::ZERO
    }

    /// Draws a short line at each end of each cut.
    pub fn draw_cut_marks(self, side: &mut Frame) {
        let Extent { width, height } = self.sheet;
        let waste = self.area(0).inset(-self.bleed - MARK_GAP).corner();
        let columns = (0..self.columns).map(|column| self.area(column)).flat_map(|it| [it.left, it.right]);
        let rows = (0..self.rows).map(|row| self.area(row * self.columns)).flat_map(|it| [it.top, it.bottom]);
        let down =
            cuts(columns, width).flat_map(|x| ends(height, waste.y).map(|it| it.map(|y| Point::new(x, y))));
        let across =
            cuts(rows, height).flat_map(|y| ends(width, waste.x).map(|it| it.map(|x| Point::new(x, y))));
        side.stroke(down.chain(across).map(Path::through).collect(), MARK_PEN);
    }
}

/// Returns those of the pieces' edges that need a cut, each once.
fn cuts(edges: impl Iterator<Item = Length>, room: Length) -> impl Iterator<Item = Length> {
    let mut cuts = Vec::from_iter(edges.filter(|&edge| edge.min(room - edge) >= MIN_WASTE));
    cuts.dedup_by(|next, last| !last.falls_short_of(*next));
    cuts.into_iter()
}

/// Returns where the two marks of a cut across `room` start and end.
fn ends(room: Length, waste: Length) -> [[Length; 2]; 2] {
    let reach = waste.max(MIN_REACH);
    [[reach - MIN_REACH, reach], [room - reach, room - reach + MIN_REACH]]
}
