//! Draws the signs that a lesson uses in both its picture and its legend. None depends on a colour.

use super::spots::Spot;
use crate::puzzle::sudoku::Digit;
use crate::render::canvas::{Color, FontRole, Frame, GlyphRun, Length, Path, Pen, Point, Rect, TextStyle};
use crate::typeset::spec::BookSpec;

// These lengths are shares of a pencil mark's type size.
const FINE_LINE: f32 = 0.06;
const STRIKE: f32 = 0.085;
const WEAK_LINK: f32 = 0.09;
const STRONG_LINK: f32 = 0.17;
const DASHES: [f32; 2] = [0.3, 0.22];
const FRAME: f32 = 0.24;
/// The lengths of a highlight's dot and of the gap after it, in line widths.
const DOTS: [f32; 2] = [1.0, 1.0];
/// The offset from a struck digit's middle to either end of the stroke, across and down, in radii of its ring.
const STRIKE_REACH: (f32, f32) = (0.95, -0.6);

pub(super) struct Markup<'a> {
    pub spec: &'a BookSpec,
    /// The type size of a pencil mark.
    pub size: Length,
}

impl Markup<'_> {
    fn pen(&self, share: f32) -> Pen {
        Pen::new((self.size * share).max(self.spec.printer.min_line()))
    }

    pub fn digit(&self, frame: &mut Frame, digit: Digit, centre: Point, style: TextStyle) {
        let mut run = GlyphRun::new(style);
        run.push_centred(&self.spec.fonts[style.role], digit.symbol(), centre);
        frame.text(run);
    }

    pub fn plain(&self, frame: &mut Frame, digit: Digit, spot: Spot) {
        self.digit(frame, digit, spot.centre, TextStyle::new(FontRole::Digits, self.size));
    }

    pub fn ring(&self, frame: &mut Frame, spot: Spot) {
        frame.stroke(Path::circle(spot.centre, spot.radius), self.pen(FINE_LINE));
    }

    pub fn ringed(&self, frame: &mut Frame, digit: Digit, spot: Spot) {
        self.clear(frame, spot);
        self.ring(frame, spot);
        self.digit(frame, digit, spot.centre, TextStyle::new(FontRole::Givens, self.size));
    }

    pub fn struck(&self, frame: &mut Frame, digit: Digit, spot: Spot) {
        self.plain(frame, digit, spot);
        let end = |way: f32| spot.centre.moved(spot.radius * way, STRIKE_REACH.0, STRIKE_REACH.1);
        frame.stroke(Path::through([end(-1.0), end(1.0)]), self.pen(STRIKE).round());
    }

    /// Draws the digit that follows from the step, in white on black.
    pub fn follows(&self, frame: &mut Frame, digit: Digit, spot: Spot, size: Length) {
        frame.fill(Path::circle(spot.centre, spot.radius), Color::BLACK);
        self.digit(frame, digit, spot.centre, TextStyle::new(FontRole::Givens, size).colored(Color::WHITE));
    }

    pub fn cross(&self, frame: &mut Frame, centre: Point, reach: Length) {
        let arm =
            |down: f32| Path::through([centre.moved(reach, -1.0, -down), centre.moved(reach, 1.0, down)]);
        frame.stroke(Path::from_iter([arm(1.0), arm(-1.0)]), self.pen(STRIKE).round());
    }

    pub fn link(&self, frame: &mut Frame, path: Path, is_strong: bool) {
        let dashed = Pen { dashes: Some(DASHES.map(|share| self.size * share)), ..self.pen(WEAK_LINK) };
        frame.stroke(path, if is_strong { self.pen(STRONG_LINK) } else { dashed });
    }

    /// Frames cells that cannot be shaded. The line is dotted, so that nobody takes it for a wall.
    pub fn highlight(&self, frame: &mut Frame, outline: Path, wall: Length) {
        let pen = self.frame_pen(wall);
        frame.stroke(outline, Pen { dashes: Some(DOTS.map(|widths| pen.width * widths)), ..pen });
    }

    /// Wipes a line of the puzzle from under a pencil mark, which it would seem to strike out.
    pub fn clear(&self, frame: &mut Frame, spot: Spot) {
        frame.fill(Path::circle(spot.centre, spot.radius), Color::WHITE);
    }

    /// Returns the pen for a frame round cells, which is heavier than any wall.
    fn frame_pen(&self, wall: Length) -> Pen {
        Pen::new((self.size * FRAME).max(wall * 1.4))
    }

    pub fn pivot(&self, frame: &mut Frame, square: Rect, wall: Length) {
        frame.stroke(Path::rect(square), self.frame_pen(wall));
    }
}
