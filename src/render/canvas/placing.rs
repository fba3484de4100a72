//! Positions and turns one frame within another.

use super::{Point, Rect};

/// A clockwise rotation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Turn {
    #[default]
    None,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Turn {
    /// Returns the cosine and sine of the angle.
    pub fn cos_and_sin(self) -> (f32, f32) {
        [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)][self as usize]
    }
}

/// Where a frame's origin lies in another frame, and how it is turned about that point.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Placing {
    pub origin: Point,
    pub turn: Turn,
}

impl Placing {
    pub fn point(self, Point { x, y }: Point) -> Point {
        self.origin
            + match self.turn {
                Turn::None => Point::new(x, y),
                Turn::Quarter => Point::new(-y, x),
                Turn::Half => Point::new(-x, -y),
                Turn::ThreeQuarters => Point::new(y, -x),
            }
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect::around(rect.corners().map(|corner| self.point(corner))).unwrap_or(rect)
    }

    /// Combines two placings: returns where a frame lies if it is at `inner` within a frame that is at
    /// `self`.
    pub fn then(self, inner: Self) -> Self {
        const TURNS: [Turn; 4] = [Turn::None, Turn::Quarter, Turn::Half, Turn::ThreeQuarters];
        Self { origin: self.point(inner.origin), turn: TURNS[(self.turn as usize + inner.turn as usize) % 4] }
    }
}
