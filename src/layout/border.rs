//! The outline of a set of cells. Boxes, jigsaw regions and cages are all traced by this.

use crate::canvas::{Length, Path, Point};
use crate::sudoku::{Cell, CellSet};

/// East, south, west and north, in cells across and down: each a right turn from the one before.
const HEADINGS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The corners of each loop of the outline, `inset` inside the cells' edges. The first loop starts at the
/// top left of the first cell and runs clockwise; any others go round holes.
pub(super) fn corners(cells: CellSet, side: usize, pitch: Length, inset: Length) -> Vec<Vec<Point>> {
    let is_inside = |(x, y): (isize, isize)| {
        (0..side as isize).contains(&x)
            && (0..side as isize).contains(&y)
            && cells.contains(Cell::new(y as usize, x as usize, side))
    };
    let step =
        |(x, y): (isize, isize), heading: usize| (x + HEADINGS[heading % 4].0, y + HEADINGS[heading % 4].1);
    let (mut loops, mut traced_tops) = (Vec::new(), CellSet::EMPTY);
    for first in cells.iter() {
        let start = (first.column(side) as isize, first.row(side) as isize);
        if traced_tops.contains(first) || is_inside(step(start, 3)) {
            continue;
        }
        // Walk through the cells along the edge, with the outside always at the left hand.
        let (mut at, mut heading, mut corners) = (start, 0, Vec::new());
        loop {
            if heading == 0 {
                traced_tops.insert(Cell::new(at.1 as usize, at.0 as usize, side));
            }
            let (ahead, left) = (HEADINGS[heading], HEADINGS[(heading + 3) % 4]);
            let centre = Point::ORIGIN.moved(pitch, at.0 as f32 + 0.5, at.1 as f32 + 0.5);
            let edge = centre.moved(pitch / 2.0 - inset, left.0 as f32, left.1 as f32);
            let mut turn_after =
                |distance: Length| corners.push(edge.moved(distance, ahead.0 as f32, ahead.1 as f32));
            let next = step(at, heading);
            if !is_inside(next) {
                turn_after(pitch / 2.0 - inset);
                heading = (heading + 1) % 4;
            } else if is_inside(step(next, heading + 3)) {
                turn_after(pitch / 2.0 + inset);
                (at, heading) = (step(next, heading + 3), (heading + 3) % 4);
            } else {
                at = next;
            }
            if (at, heading) == (start, 0) {
                break;
            }
        }
        corners.rotate_right(1);
        loops.push(corners);
    }
    loops
}

pub(super) fn outline(cells: CellSet, side: usize, pitch: Length) -> Path {
    corners(cells, side, pitch, Length::ZERO).into_iter().map(Path::polygon).collect()
}
