//! Measures a puzzle's *annex*: the room under or beside its grid that holds its cut-outs and the answer to the
//! previous puzzle.

use super::board::{GridRole, GridStyle};
use super::style::Style;
use crate::render::canvas::{Extent, Length, Point, Rect, mm};
use crate::typeset::spec::Answers;

/// The previous answer's width, as a share of the puzzle's.
const ANSWER_SHARE: f32 = 0.36;
const MIN_ANSWER_CELL: Length = mm(2.9);
// These lengths are multiples of the small type size.
const GAP: f32 = 1.1;
const GAP_TO_CUT_IN: f32 = 2.4;
/// The room for the answer's label, which stands at its side or above it. [`Place`] is the index.
const LABEL: [f32; 2] = [8.0, 6.0];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Place {
    #[default]
    Under,
    Beside,
}

/// The room that a puzzle needs for its cut-outs and the previous answer. The default takes no room.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Annex {
    pub place: Place,
    /// The depth of the cut-outs as a share of the grid's width, if there are any.
    cut_outs: Option<f32>,
    /// The smallest width at which the previous answer can be read, if there is one to show.
    min_answer_width: Option<Length>,
    small_type: Length,
}

impl Annex {
    pub fn of(style: &Style, section: usize) -> Self {
        let spec = style.spec;
        let least_for = |section| {
            let grid_style = GridStyle::of(section, GridRole::Answer);
            grid_style.width_for(spec, grid_style.cell_for_type(spec).max(MIN_ANSWER_CELL))
        };
        // A section's first puzzle shows the last answer of the previous section.
        let shown = spec.sections[section.saturating_sub(1)..=section]
            .iter()
            .filter(|_| spec.answers == Answers::Next);
        let own = &spec.sections[section];
        let across = own.kind.extent();
        let cut_outs = (own.cut_outs && !spec.is_blank)
            .then(|| own.max_empty_cells.div_ceil(across) as f32 / across as f32);
        Self {
            cut_outs,
            place: Place::Under,
            min_answer_width: shown.map(least_for).reduce(Length::max),
            small_type: style.small().size,
        }
    }

    pub fn is_empty(self) -> bool {
        self.min_answer_width.is_none() && !self.has_cut_outs()
    }

    pub fn has_cut_outs(self) -> bool {
        self.cut_outs.is_some()
    }

    pub fn without_cut_outs(self) -> Self {
        Self { cut_outs: None, ..self }
    }

    /// Returns the depth of the cut-outs, including a gap before them that has room for scissors.
    fn cut_outs_depth(self, grid: Length) -> Length {
        self.cut_outs.map_or(Length::ZERO, |share| grid * share + self.small_type * GAP_TO_CUT_IN)
    }

    /// Returns this annex in each place that it may take.
    pub fn choices(self) -> impl Iterator<Item = Self> {
        let places = if self.is_empty() { &[Place::Under][..] } else { &[Place::Under, Place::Beside] };
        places.iter().map(move |&place| Self { place, ..self })
    }

    pub fn gap(self) -> Length {
        self.small_type * GAP
    }

    /// Returns the width of the previous answer, for a grid of this width.
    pub fn answer_width(self, grid: Length) -> Option<Length> {
        self.min_answer_width.map(|least| least.max(grid * ANSWER_SHARE))
    }

    /// Returns what the annex adds to the width and the height of a grid.
    pub fn room(self, grid: Length) -> Extent {
        let depth = self.answer_width(grid).map_or(Length::ZERO, |answer| answer + self.gap())
            + self.cut_outs_depth(grid);
        match self.place {
            Place::Under => Extent::new(Length::ZERO, depth),
            Place::Beside => Extent::new(depth, Length::ZERO),
        }
    }

    /// Returns the width of the largest grid that fits in `room` together with the annex.
    pub fn grid_within(self, room: Extent) -> Length {
        let (along, across) = match self.place {
            Place::Under => (room.height, room.width),
            Place::Beside => (room.width, room.height),
        };
        let along = along - self.cut_outs_depth(Length::ZERO);
        let grids = 1.0 + self.cut_outs.unwrap_or(0.0);
        let grid = match self.min_answer_width {
            Some(least) => {
                ((along - self.gap()) / (grids + ANSWER_SHARE)).min((along - self.gap() - least) / grids)
            }
            None => along / grids,
        };
        grid.min(across)
    }

    /// Returns whether the answer and its label fit along a grid of this width.
    pub fn suits(self, grid: Length) -> bool {
        self.answer_width(grid)
            .is_none_or(|answer| answer + self.small_type * LABEL[self.place as usize] <= grid)
    }

    /// Returns the area for the cut-outs. `below` is the height of what stands between the grid and an annex under
    /// it.
    pub fn cut_outs_area(self, grid: Rect, below: Length) -> Option<Rect> {
        let (depth, gap) = (grid.width() * self.cut_outs?, self.cut_outs_depth(Length::ZERO));
        Some(match self.place {
            Place::Under => {
                Rect::new(Point::new(grid.left, grid.bottom + below + gap), Extent::new(grid.width(), depth))
            }
            Place::Beside => {
                Rect::new(Point::new(grid.right + gap, grid.top), Extent::new(depth, grid.height()))
            }
        })
    }

    /// Returns the area for the answer and its label. `below` is as for [`Self::cut_outs_area`].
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
