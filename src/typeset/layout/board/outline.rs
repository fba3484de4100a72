//! Traces the outline of a set of cells, for boxes, jigsaw regions and cages alike.

use crate::puzzle::sudoku::{Cell, CellSet};
use crate::render::canvas::{Length, Point};

/// A cell's place, on the grid or off it, or a step from one to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Offset {
    across: isize,
    down: isize,
}

const EAST: Offset = Offset { across: 1, down: 0 };

impl Offset {
    fn plus(self, step: Self) -> Self {
        Self { across: self.across + step.across, down: self.down + step.down }
    }

    fn turned_left(self) -> Self {
        Self { across: self.down, down: -self.across }
    }

    fn turned_right(self) -> Self {
        Self { across: -self.down, down: self.across }
    }

    fn moving(self, point: Point, distance: Length) -> Point {
        point.moved(distance, self.across as f32, self.down as f32)
    }

    fn cell(self, side: usize) -> Option<Cell> {
        let on_grid = 0..side as isize;
        if on_grid.contains(&self.across) && on_grid.contains(&self.down) {
            Some(Cell::new(self.down as usize, self.across as usize, side))
        } else {
            None
        }
    }
}

/// Returns the corners of each loop of the outline, `inset` inside the cells' edges. The first loop starts at the
/// top left of the first cell and runs clockwise; any others go round holes.
pub(super) fn corners(cells: CellSet, side: usize, pitch: Length, inset: Length) -> Vec<Vec<Point>> {
    let is_inside = |place: Offset| place.cell(side).is_some_and(|cell| cells.contains(cell));
    let mut loops = Vec::new();
    let mut traced_tops = CellSet::EMPTY;
    for first in cells.iter() {
        let start = Offset { across: first.column(side) as isize, down: first.row(side) as isize };
        if traced_tops.contains(first) || is_inside(start.plus(EAST.turned_left())) {
            continue;
        }
        // Walk through the cells along the edge, with the outside always at the left hand.
        let mut at = start;
        let mut ahead = EAST;
        let mut corners = Vec::new();
        loop {
            if ahead == EAST
                && let Some(cell) = at.cell(side)
            {
                traced_tops.insert(cell);
            }
            let left = ahead.turned_left();
            let centre = Point::ORIGIN.moved(pitch, at.across as f32 + 0.5, at.down as f32 + 0.5);
            let edge = left.moving(centre, pitch / 2.0 - inset);
            let next = at.plus(ahead);
            if !is_inside(next) {
                corners.push(ahead.moving(edge, pitch / 2.0 - inset));
                ahead = ahead.turned_right();
            } else if is_inside(next.plus(left)) {
                corners.push(ahead.moving(edge, pitch / 2.0 + inset));
                at = next.plus(left);
                ahead = left;
            } else {
                at = next;
            }
            if at == start && ahead == EAST {
                break;
            }
        }
        corners.rotate_right(1);
        loops.push(corners);
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::canvas::pt;

    fn whole_corners(cells: &[usize], inset: f32) -> Vec<Vec<(i32, i32)>> {
        let cells = cells.iter().map(|&cell| Cell::at(cell)).collect();
        let whole = |corner: &Point| (corner.x.pt() as i32, corner.y.pt() as i32);
        corners(cells, 4, pt(10.0), pt(inset)).iter().map(|it| it.iter().map(whole).collect()).collect()
    }

    #[test]
    fn outlines_go_round_corners_and_holes() {
        assert_eq!(whole_corners(&[0, 4, 5], 1.0), [[(1, 1), (9, 1), (9, 11), (19, 11), (19, 19), (1, 19)]]);
        let ring = whole_corners(&[0, 1, 2, 4, 6, 8, 9, 10], 0.0);
        assert_eq!(ring.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
        assert_eq!(whole_corners(&[0, 5], 0.0).len(), 2);
    }
}
