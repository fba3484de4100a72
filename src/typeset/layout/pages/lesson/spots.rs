//! Decides where each digit of a lesson's picture stands.
//!
//! A cell's few pencil marks go to its corners, and not each to a fixed place. That lets them be large, and leaves
//! room for a link both between two of them and past the written digits.

use crate::puzzle::sudoku::{Candidate, Cell, Mark, MarkForm, MarkKind};
use crate::render::canvas::{Length, Point};
use crate::typeset::layout::board::GridMetrics;
use crate::typeset::teach::Diagram;

// These lengths are shares of a cell.
const MARK: f32 = 0.3;
pub(super) const CAGED_MARK: f32 = 0.27;
/// The largest size to which `--min-type` may raise a pencil mark.
pub(super) const MAX_MARK: f32 = 0.43;
pub(super) const MAX_CAGED_MARK: f32 = 0.3;
/// The distance from the cell's middle to a mark in a corner, both across and down.
const CORNER: f32 = 0.24;
const LONE_CORNER: f32 = 0.26;
const THREE_ACROSS: f32 = 0.3;
/// The width of the single row in which a caged cell's marks stand, below the sum.
const CAGED_WIDTH: f32 = 0.78;
const CAGED_DROP: f32 = 0.13;
// Within an arrow's ring, two marks stand this far apart. More stand in two rows of this width, this far from the middle.
const RING_PITCH: f32 = 0.36;
const RING_WIDTH: f32 = 0.6;
const RING_DROP: f32 = 0.14;
const WHOLE_RING: f32 = 0.39;
const MAX_RING: f32 = 0.215;
/// The scale of the corners' places when they are turned by half a right angle.
const TURNED: f32 = 0.56;
// These radii are shares of a mark's type size.
pub(super) const RING: f32 = 0.6;
const CROWDED_RING: f32 = 0.48;

/// A digit's middle, and the ring that would go round it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub centre: Point,
    pub radius: Length,
}

pub(super) struct Spots<'a> {
    pub metrics: &'a GridMetrics<'a>,
    pub diagram: &'a Diagram,
}

impl Spots<'_> {
    fn is_caged(&self) -> bool {
        !self.diagram.rules.cages.is_empty()
    }

    pub fn mark_size(&self) -> Length {
        (self.metrics.cell * if self.is_caged() { CAGED_MARK } else { MARK }).max(self.metrics.spec.min_type)
    }

    /// Returns a candidate's spot. One that is not shown as a pencil mark has its whole cell.
    pub fn of(&self, candidate: Candidate) -> Spot {
        let cell = self.metrics.cell;
        let centre = self.metrics.centre(candidate.cell);
        let own = Vec::from_iter(self.diagram.shown.iter().filter(|mark| mark.cell == candidate.cell));
        let Some(place) = own.iter().position(|&&mark| mark == candidate) else {
            return Spot { centre, radius: cell * WHOLE_RING };
        };
        let count = own.len();
        let is_in_ring = self.diagram.rules.marks.iter().any(|mark| has_ring_in(mark, candidate.cell));
        let side = |is_far: bool| if is_far { CORNER } else { -CORNER };
        let (across, down, ring) = match count {
            _ if self.is_caged() => {
                let across = CAGED_WIDTH * ((place as f32 + 0.5) / count as f32 - 0.5);
                (across, CAGED_DROP, if count > 2 { CROWDED_RING } else { RING })
            }
            1 | 2 if is_in_ring => (RING_PITCH * (place as f32 - (count - 1) as f32 / 2.0), 0.0, RING),
            _ if is_in_ring => {
                let columns = count.div_ceil(2);
                let column = (place % columns) as f32 - (columns - 1) as f32 / 2.0;
                let down = if place < columns { -RING_DROP } else { RING_DROP };
                (column * RING_WIDTH / columns as f32, down, CROWDED_RING)
            }
            1 => (-LONE_CORNER, -LONE_CORNER, RING),
            2 => (side(place == 1), side(place == 1), RING),
            3 | 4 => (side(place % 2 == 1), side(place > 1), RING),
            _ => (THREE_ACROSS * ((place % 3) as f32 - 1.0), side(place > 2), CROWDED_RING),
        };
        let has_circles = self.diagram.rules.marks.iter().any(|mark| mark.kind.form() == MarkForm::Corner);
        // Circles take a cell's corners, so the marks turn towards its edges.
        let (across, down) = match has_circles && count <= 4 && !is_in_ring {
            true => ((across + down) * TURNED, (down - across) * TURNED),
            false => (across, down),
        };
        Spot {
            centre: centre.moved(cell, across, down),
            radius: (self.mark_size() * ring).min(cell * MAX_RING),
        }
    }
}

/// Returns whether a mark has a ring in this cell, which a pencil mark in a corner would touch.
fn has_ring_in(mark: &Mark, cell: Cell) -> bool {
    let [is_first, is_last] = [mark.cells.first(), mark.cells.last()].map(|end| end == Some(&cell));
    mark.kind == MarkKind::Arrow && is_first || mark.kind == MarkKind::Between && (is_first || is_last)
}
