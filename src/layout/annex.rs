//! The room that a puzzle has under it or beside it, for the answer to the one before.

use super::board::{GridRole, GridStyle};
use super::style::Style;
use crate::canvas::{Extent, Length, Point, Rect, mm};
use crate::settings::Answers;

/// The answer's width, as a share of the puzzle's.
const ANSWER_SHARE: f32 = 0.36;
const LEAST_ANSWER_CELL: Length = mm(2.9);
// In sizes of small type.
const GAP: f32 = 1.1;
/// For the words at an answer's side, or above it.
const LABEL: [f32; 2] = [8.0, 6.0];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Place {
    #[default]
    Under,
    Beside,
}

/// By default it takes no room.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Annex {
    pub place: Place,
    /// The width at which the answer can still be read, if there is one to show.
    least_answer: Option<Length>,
    small_type: Length,
}

impl Annex {
    pub fn of(style: &Style, section: usize) -> Self {
        let spec = style.spec;
        let least_for = |section| {
            let grid_style = GridStyle::of(section, GridRole::Answer);
            grid_style.width_for(spec, grid_style.cell_for_type(spec).max(LEAST_ANSWER_CELL))
        };
        // A section's first puzzle has the last answer of the one before.
        let shown = spec.sections[section.saturating_sub(1)..=section]
            .iter()
            .filter(|_| spec.answers == Answers::Next);
        Self {
            place: Place::Under,
            least_answer: shown.map(least_for).reduce(Length::max),
            small_type: style.small().size,
        }
    }

    pub fn is_empty(self) -> bool {
        self.least_answer.is_none()
    }

    /// The places that it may have.
    pub fn choices(self) -> impl Iterator<Item = Self> {
        let places = if self.is_empty() { &[Place::Under][..] } else { &[Place::Under, Place::Beside] };
        places.iter().map(move |&place| Self { place, ..self })
    }

    pub fn gap(self) -> Length {
        self.small_type * GAP
    }

    /// With a grid of this width.
    pub fn answer_width(self, grid: Length) -> Option<Length> {
        self.least_answer.map(|least| least.max(grid * ANSWER_SHARE))
    }

    /// What it adds to the width and the height of a grid.
    pub fn room(self, grid: Length) -> Extent {
        let depth = self.answer_width(grid).map_or(Length::ZERO, |answer| answer + self.gap());
        match self.place {
            Place::Under => Extent::new(Length::ZERO, depth),
            Place::Beside => Extent::new(depth, Length::ZERO),
        }
    }

    /// The widest grid that fits in this room together with the annex.
    pub fn grid_within(self, room: Extent) -> Length {
        let (along, across) = match self.place {
            Place::Under => (room.height, room.width),
            Place::Beside => (room.width, room.height),
        };
        let grid = match self.least_answer {
            Some(least) => ((along - self.gap()) / (1.0 + ANSWER_SHARE)).min(along - self.gap() - least),
            None => along,
        };
        grid.min(across)
    }

    /// Whether the answer and its words fit along a grid of this width.
    pub fn suits(self, grid: Length) -> bool {
        self.answer_width(grid)
            .is_none_or(|answer| answer + self.small_type * LABEL[self.place as usize] <= grid)
    }

    /// For the answer and its words. `below` is what stands between the grid and an annex under it.
    pub fn answer_area(self, grid: Rect, below: Length) -> Option<Rect> {
        let answer = self.answer_width(grid.width())?;
        let room = self.room(grid.width());
        Some(match self.place {
            Place::Under => Rect::new(
                Point::new(grid.left, grid.bottom + below + room.height - answer),
                Extent::new(grid.width(), answer),
            ),
            Place::Beside => Rect::new(
                Point::new(grid.right + room.width - answer, grid.top),
                Extent::new(answer, grid.height()),
            ),
        })
    }
}
