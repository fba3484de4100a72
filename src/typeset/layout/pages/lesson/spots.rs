//! Decides where each digit of a lesson's picture stands.
//!
//! A cell's few pencil marks go to its corners, and not each to a fixed place. That lets them be large, and leaves
//! room for a link both between two of them and past the written digits.

use crate::puzzle::sudoku::{Candidate, MarkForm};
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
        let side = |is_far: bool| if is_far { CORNER } else { -CORNER };
        let (across, down, ring) = match count {
            _ if self.is_caged() => {
                let across = CAGED_WIDTH * ((place as f32 + 0.5) / count as f32 - 0.5);
                (across, CAGED_DROP, if count > 2 { CROWDED_RING } else { RING })
            }
            1 => (-LONE_CORNER, -LONE_CORNER, RING),
            2 => (side(place == 1), side(place == 1), RING),
            3 | 4 => (side(place % 2 == 1), side(place > 1), RING),
            _ => (THREE_ACROSS * ((place % 3) as f32 - 1.0), side(place > 2), CROWDED_RING),
        };
        let has_circles = self.diagram.rules.marks.iter().any(|mark| mark.kind.form() == MarkForm::Corner);
        // Circles take a cell's corners, so the marks turn towards its edges.
        let (across, down) = match has_circles && count <= 4 {
            true => ((across + down) * TURNED, (down - across) * TURNED),
            false => (across, down),
        };
        Spot {
            centre: centre.moved(cell, across, down),
            radius: (self.mark_size() * ring).min(cell * MAX_RING),
        }
    }
}
