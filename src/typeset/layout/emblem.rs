//! Draws the emblem: the picture on a title page or a section's opening page. All but the box are made from one of
//! the book's own puzzles, in its own symbols, so that no two books have the same.

use super::board::{DIGIT, SymbolWriter, miniature, shape};
use super::content::Entry;
use super::ornament::{diamond, star};
use super::style::Style;
use crate::puzzle::sudoku::Digit;
use crate::render::canvas::{Color, Element, Extent, FontRole, Frame, Length, Path, Pen, Point, TextStyle};
use crate::typeset::spec::{Emblem, Symbols, ink_on};

const BOX: [&str; 3] = ["1.6", ".#.", "4.7"];
// These lengths are shares of the room's shorter side.
const BOX_CELL: f32 = 0.115;
const LOZENGE_RADIUS: f32 = 0.085;
/// On a wide, low page, an emblem is sized by this share of the height.
const HEIGHT_SHARE: f32 = 0.7;
// These heights are shares of the room's height.
const FIELD_HEIGHT: f32 = 0.46;
const BUBBLES_HEIGHT: f32 = 0.36;
const FIELD_COLUMNS: usize = 9;

/// Each bubble's centre and radius, in a picture that is 1 wide and [`BUBBLES_ASPECT`] high.
const BUBBLES: [(f32, f32, f32); 6] = [
    (0.5, 0.27, 0.15),
    (0.22, 0.17, 0.115),
    (0.79, 0.2, 0.12),
    (0.28, 0.45, 0.1),
    (0.72, 0.47, 0.105),
    (0.075, 0.35, 0.068),
];
const CONFETTI: [(f32, f32, f32); 5] =
    [(0.41, 0.05, 0.035), (0.63, 0.06, 0.028), (0.93, 0.39, 0.045), (0.5, 0.52, 0.04), (0.1, 0.52, 0.028)];
const BUBBLES_ASPECT: f32 = 0.59;

/// Draws an emblem from a puzzle's symbols. Without a puzzle, as when a layout is only being tested, it leaves the
/// symbols out.
struct EmblemPainter<'a> {
    style: &'a Style<'a>,
    entry: Option<&'a Entry>,
    frame: Frame,
}

/// Draws an emblem in proportion to `room`. Returns `None` if it does not fit, or if its symbols would be under the
/// minimum type size.
pub(super) fn emblem(style: &Style, kind: Emblem, entry: Option<&Entry>, room: Extent) -> Option<Frame> {
    let unit = room.width.min(room.height * HEIGHT_SHARE);
    let painter = EmblemPainter { style, entry, frame: Frame::default() };
    let frame = match kind {
        Emblem::Box => {
            miniature(style.spec, &BOX, (unit * BOX_CELL).max(style.min_type() / DIGIT.usual), false)
        }
        Emblem::Lozenge => painter.lozenge(unit * LOZENGE_RADIUS)?,
        Emblem::Field => painter.field(Extent::new(room.width, room.height * FIELD_HEIGHT))?,
        Emblem::Bubbles => painter.bubbles(room.width.min(room.height * BUBBLES_HEIGHT / BUBBLES_ASPECT))?,
    };
    Some(frame.tagged(Element::Ornament)).filter(|frame| frame.extent.width <= room.width)
}

impl EmblemPainter<'_> {
    /// Draws nine tiles that stand on a corner, with a symbol in every other one.
    fn lozenge(mut self, radius: Length) -> Option<Frame> {
        let colors = self.style.spec.colors;
        let size = self.legible(radius * 0.95)?;
        let mut digits = self.different_digits().into_iter().cycle();
        for (row, column) in (0..3).flat_map(|row| (0..3).map(move |column| (row, column))) {
            let centre = Point::ORIGIN.moved(radius, (3 + column - row) as f32, (1 + column + row) as f32);
            let is_middle = (row, column) == (1, 1);
            let background = if is_middle { colors.ornaments } else { colors.tint };
            if (row + column) % 2 == 0 {
                self.frame.fill(diamond(centre, radius * 0.93), background);
                self.draw_symbol(digits.next(), centre, size, ink_on(background));
            } else {
                self.frame.stroke(
                    diamond(centre, radius * 0.92),
                    Pen { color: colors.ornaments, ..self.style.hairline() },
                );
            }
        }
        Some(Frame { extent: Extent::new(radius * 6.0, radius * 6.0), ..self.frame })
    }

    /// Draws the top rows of the puzzle, with a disc for each cell.
    fn field(mut self, room: Extent) -> Option<Frame> {
        let colors = self.style.spec.colors;
        let pitch = (room.width / FIELD_COLUMNS as f32).min(room.height / 3.0);
        let size = self.legible(pitch * 0.52)?;
        let rows = ((room.height / pitch) as usize).min(FIELD_COLUMNS);
        for row in 0..rows {
            for column in 0..FIELD_COLUMNS {
                let centre = Point::ORIGIN.moved(pitch, column as f32 + 0.5, row as f32 + 0.5);
                let given = self.given_at(row, column);
                self.frame.fill(
                    Path::circle(centre, pitch * 0.45),
                    if given.is_some() { colors.ornaments } else { colors.tint },
                );
                self.draw_symbol(given, centre, size, ink_on(colors.ornaments));
            }
        }
        Some(Frame { extent: Extent::new(pitch * FIELD_COLUMNS as f32, pitch * rows as f32), ..self.frame })
    }

    /// Draws bubbles and stars as outlines that a child can colour in.
    fn bubbles(mut self, width: Length) -> Option<Frame> {
        let colors = self.style.spec.colors;
        let pen = Pen { color: colors.ornaments, ..self.style.bar().round() };
        let pen = Pen { width: (width * 0.006).max(pen.width), ..pen };
        let unit = width - pen.width * 2.0;
        let centre = |x, y| Point::new(pen.width, pen.width).moved(unit, x, y);
        let mut digits = self.different_digits().into_iter().cycle();
        for (place, (x, y, radius)) in BUBBLES.into_iter().enumerate() {
            let size = self.legible(unit * radius * 1.35)?;
            let background =
                [colors.ornaments, colors.tint, Color::WHITE, Color::WHITE, colors.tint, Color::WHITE][place];
            let bubble = Path::circle(centre(x, y), unit * radius);
            self.frame.fill(bubble.clone(), background);
            self.frame.stroke(bubble, pen);
            self.draw_symbol(digits.next(), centre(x, y), size, ink_on(background));
        }
        self.frame.stroke(
            CONFETTI.into_iter().map(|(x, y, radius)| star(centre(x, y), unit * radius)).collect(),
            pen,
        );
        Some(Frame { extent: Extent::new(width, unit * BUBBLES_ASPECT + pen.width * 2.0), ..self.frame })
    }

    /// Returns the digit to show in a disc. A small grid repeats like wallpaper. A killer has too few givens for a
    /// picture, so it gets a fixed pattern.
    fn given_at(&self, row: usize, column: usize) -> Option<Digit> {
        let puzzle = &self.entry?.puzzle;
        let side = puzzle.size();
        if puzzle.clues() < side {
            return (row * 2 + column).is_multiple_of(3).then(|| Digit::at((row * 4 + column) % side));
        }
        puzzle.givens[puzzle.givens.topology().cell_numbered(row % side * side + column % side)?]
    }

    fn legible(&self, size: Length) -> Option<Length> {
        Some(size).filter(|&size| size >= self.style.min_type())
    }

    /// Returns each digit once, in the order of the givens. A killer has few givens or none, so the other digits
    /// follow.
    fn different_digits(&self) -> Vec<Digit> {
        let Some(Entry { puzzle, .. }) = self.entry else { return Vec::new() };
        let mut digits = Vec::new();
        for digit in puzzle.givens.digits().map(|(_, digit)| digit).chain((0..puzzle.size()).map(Digit::at)) {
            if !digits.contains(&digit) {
                digits.push(digit);
            }
        }
        digits
    }

    fn draw_symbol(&mut self, digit: Option<Digit>, centre: Point, size: Length, color: Color) {
        let (Some(entry), Some(digit)) = (self.entry, digit) else { return };
        let spec = self.style.spec;
        match entry.symbols(spec) {
            Symbols::Shapes => self.frame.fill(shape(digit.index(), centre, size * 0.4), color),
            symbols => {
                let text_style = TextStyle::new(FontRole::Givens, size).colored(color);
                let mut writer = SymbolWriter::new(spec, symbols, text_style);
                writer.put(symbols.characters(&entry.puzzle)[digit.index()], centre);
                writer.finish(&mut self.frame, spec.line_width);
            }
        }
    }
}
