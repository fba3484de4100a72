//! Defines the *lattice* of a page of answers: rows and columns of equal squares, which grids of any kind may fill.

use crate::render::canvas::{Extent, Length, Point, Rect};

/// Columns reach from margin to margin unless that opens gaps of more than this share of a grid.
const MAX_FLUSH_GAP: f32 = 0.4;
/// The most that is added to the gap between rows, as a share of a grid.
const MAX_EXTRA_GAP: f32 = 0.3;
/// A lattice has at least this many quarters of the rows that its page has room for.
const MIN_FILLED_QUARTERS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Lattice {
    pub columns: usize,
    pub rows: usize,
}

/// The room for a page's answers.
#[derive(Debug, Clone, Copy)]
pub(super) struct Room {
    pub extent: Extent,
    /// The smallest gap between grids.
    pub gap: Length,
}

impl Lattice {
    pub const SINGLE: Self = Self { columns: 1, rows: 1 };

    pub fn places(self) -> usize {
        self.columns * self.rows
    }

    /// Returns every lattice with just enough rows for so many grids.
    pub fn holding(grids: usize) -> impl Iterator<Item = Self> {
        (1..=grids).map(move |columns| Self { columns, rows: grids.div_ceil(columns) })
    }

    /// Returns the lattices that fill the room well and have at most `max_places`, the densest first.
    pub fn filling(room: Room, caption: Length, max_places: usize) -> Vec<Self> {
        let mut lattices = Vec::new();
        for columns in 1..=max_places {
            let pitch = (room.extent.width + room.gap) / columns as f32 + caption;
            let full_rows = ((room.extent.height + room.gap) / pitch) as usize;
            let rows = (full_rows * MIN_FILLED_QUARTERS).div_ceil(4).max(1)..=full_rows + 1;
            lattices.extend(rows.map(|rows| Self { columns, rows }).filter(|it| it.places() <= max_places));
        }
        lattices.push(Self::SINGLE);
        lattices.sort_by(|a, b| {
            let wider = b.width(room, caption).pt().total_cmp(&a.width(room, caption).pt());
            b.places().cmp(&a.places()).then(wider)
        });
        lattices
    }

    /// Returns the width of the largest grids that fit, each with a caption of this height.
    pub fn width(self, room: Room, caption: Length) -> Length {
        let share = |length: Length, count: usize| (length + room.gap) / count as f32 - room.gap;
        share(room.extent.width, self.columns).min(share(room.extent.height, self.rows) - caption)
    }

    /// Returns the corners of blocks of this size, in reading order, spread over `area` from its top.
    pub fn corners(self, area: Rect, gap: Length, block: Extent) -> impl Iterator<Item = Point> {
        let spare = |length: Length, size: Length, count: usize| length + gap - (size + gap) * count as f32;
        let between = |count: usize| (count - 1).max(1) as f32;
        let across = spare(area.width(), block.width, self.columns);
        let is_flush =
            self.columns > 1 && gap + across / between(self.columns) <= block.width * MAX_FLUSH_GAP;
        let (indent, wider) = match is_flush {
            true => (Length::ZERO, across / between(self.columns)),
            false => (across / (self.columns + 1) as f32, across / (self.columns + 1) as f32),
        };
        let down = spare(area.height(), block.height, self.rows) / between(self.rows);
        let pitch = Extent::new(
            block.width + gap + wider,
            block.height + gap + down.min(block.width * MAX_EXTRA_GAP),
        );
        (0..self.places()).map(move |place| {
            let (row, column) = (place / self.columns, place % self.columns);
            area.corner() + Point::new(indent + pitch.width * column as f32, pitch.height * row as f32)
        })
    }
}
