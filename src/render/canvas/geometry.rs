//! Defines lengths, points, sizes and rectangles.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// The rounding error, in points, by which two calculations of the same length may differ.
const ROUNDING: f32 = 0.005;

/// A distance on paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) struct Length(f32);

pub(crate) const fn pt(points: f32) -> Length {
    Length(points)
}

pub(crate) const fn inches(inches: f32) -> Length {
    Length(inches * 72.0)
}

pub(crate) const fn mm(millimetres: f32) -> Length {
    Length(millimetres * 72.0 / 25.4)
}

impl Length {
    pub const ZERO: Self = Self(0.0);

    pub fn pt(self) -> f32 {
        self.0
    }

    pub fn mm(self) -> f32 {
        self / mm(1.0)
    }

    pub fn inches(self) -> f32 {
        self / inches(1.0)
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Returns whether this length is less than `other` by more than a rounding error.
    pub fn falls_short_of(self, other: Self) -> bool {
        self.0 < other.0 - ROUNDING
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Length {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f32> for Length {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<f32> for Length {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        Self(self.0 / divisor)
    }
}

impl Div for Length {
    type Output = f32;
    fn div(self, other: Self) -> f32 {
        self.0 / other.0
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const ORIGIN: Self = Self::new(Length::ZERO, Length::ZERO);

    pub const fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    /// Returns this point moved right by `across` units and down by `down` units.
    pub fn moved(self, unit: Length, across: f32, down: f32) -> Self {
        Self::new(self.x + unit * across, self.y + unit * down)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Extent {
    pub width: Length,
    pub height: Length,
}

impl Extent {
    pub const fn new(width: Length, height: Length) -> Self {
        Self { width, height }
    }

    pub fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    pub fn is_near(self, other: Self, tolerance: Length) -> bool {
        (self.width - other.width).abs() <= tolerance && (self.height - other.height).abs() <= tolerance
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rect {
    pub left: Length,
    pub top: Length,
    pub right: Length,
    pub bottom: Length,
}

impl Rect {
    pub fn new(corner: Point, extent: Extent) -> Self {
        Self {
            left: corner.x,
            top: corner.y,
            right: corner.x + extent.width,
            bottom: corner.y + extent.height,
        }
    }

    pub fn of(extent: Extent) -> Self {
        Self::new(Point::ORIGIN, extent)
    }

    pub fn square(corner: Point, side: Length) -> Self {
        Self::new(corner, Extent::new(side, side))
    }

    pub fn square_at(centre: Point, side: Length) -> Self {
        Self::square(centre.moved(side, -0.5, -0.5), side)
    }

    /// Returns the smallest rectangle that holds the points.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self::new(point, Extent::default())).reduce(Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> Length {
        self.right - self.left
    }

    pub fn height(self) -> Length {
        self.bottom - self.top
    }

    pub fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn centre(self) -> Point {
        Point::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    /// Returns the corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let Self { left, top, right, bottom } = self;
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y))
    }

    pub fn inset(self, by: Length) -> Self {
        Self { left: self.left + by, top: self.top + by, right: self.right - by, bottom: self.bottom - by }
    }

    /// Returns the rectangle without a strip of this height at its top.
    pub fn below(self, height: Length) -> Self {
        Self { top: self.top + height, ..self }
    }
}
