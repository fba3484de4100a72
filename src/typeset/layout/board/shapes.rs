//! Draws six shapes that a small child can tell apart and copy. Their points are given in radii from the centre.

use crate::render::canvas::{Length, Path, Point};

const CIRCLE_RADIUS: f32 = 0.95;
const CROSS_ARM: [(f32, f32); 3] = [(-0.3, -1.0), (0.3, -1.0), (0.3, -0.3)];
/// The cosine and sine of each quarter turn.
const QUARTER_TURNS: [(f32, f32); 4] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
const SQUARE: [(f32, f32); 4] = [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)];
const TRIANGLE: [(f32, f32); 3] = [(0.0, -0.92), (1.0, 0.82), (-1.0, 0.82)];
const HEART: [[(f32, f32); 3]; 4] = [
    [(0.15, -1.0), (1.0, -1.0), (1.0, -0.3)],
    [(1.0, 0.2), (0.4, 0.55), (0.0, 0.95)],
    [(-0.4, 0.55), (-1.0, 0.2), (-1.0, -0.3)],
    [(-1.0, -1.0), (-0.15, -1.0), (0.0, -0.45)],
];
const MOON: [[(f32, f32); 3]; 4] = [
    [(-0.1, -1.0), (-0.75, -0.6), (-0.75, 0.0)],
    [(-0.75, 0.6), (-0.1, 1.0), (0.65, 0.9)],
    [(0.2, 0.7), (-0.05, 0.4), (-0.05, 0.0)],
    [(-0.05, -0.4), (0.2, -0.7), (0.65, -0.9)],
];

/// Returns the shape for the digit at `index`, within `radius` of the centre each way.
pub(crate) fn shape(index: usize, centre: Point, radius: Length) -> Path {
    let polygon =
        |corners: &[(f32, f32)]| Path::polygon(corners.iter().map(|&(x, y)| centre.moved(radius, x, y)));
    match index {
        0 => Path::circle(centre, radius * CIRCLE_RADIUS),
        1 => polygon(&cross()),
        2 => polygon(&SQUARE),
        3 => polygon(&TRIANGLE),
        4 => Path::curves(centre, radius, &HEART),
        _ => Path::curves(centre, radius, &MOON),
    }
}

fn cross() -> Vec<(f32, f32)> {
    QUARTER_TURNS.map(|(cos, sin)| CROSS_ARM.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))).concat()
}
