//! Six pictures that a small child can tell apart and copy.

use crate::canvas::{Length, Path, Point};

/// The picture for the digit at `index`, within `radius` of the centre each way.
pub(super) fn shape(index: usize, centre: Point, radius: Length) -> Path {
    let polygon =
        |corners: &[(f32, f32)]| Path::polygon(corners.iter().map(|&(x, y)| centre.moved(radius, x, y)));
    match index {
        0 => Path::circle(centre, radius * 0.95),
        1 => {
            let arm = |(x, y): (f32, f32)| {
                [(-0.3, -1.0), (0.3, -1.0), (0.3, -0.3)].map(|(a, b)| (a * x - b * y, a * y + b * x))
            };
            polygon(&[(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(arm).concat())
        }
        2 => polygon(&[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]),
        3 => polygon(&[(0.0, -0.92), (1.0, 0.82), (-1.0, 0.82)]),
        4 => Path::curves(
            centre,
            radius,
            &[
                [(0.15, -1.0), (1.0, -1.0), (1.0, -0.3)],
                [(1.0, 0.2), (0.4, 0.55), (0.0, 0.95)],
                [(-0.4, 0.55), (-1.0, 0.2), (-1.0, -0.3)],
                [(-1.0, -1.0), (-0.15, -1.0), (0.0, -0.45)],
            ],
        ),
        _ => Path::curves(
            centre,
            radius,
            &[
                [(-0.1, -1.0), (-0.75, -0.6), (-0.75, 0.0)],
                [(-0.75, 0.6), (-0.1, 1.0), (0.65, 0.9)],
                [(0.2, 0.7), (-0.05, 0.4), (-0.05, 0.0)],
                [(-0.05, -0.4), (0.2, -0.7), (0.65, -0.9)],
            ],
        ),
    }
}
