//! Draws rows of boxes from a 9x9 grid, as an ornament or an example.

use super::excerpt::DOTS;
use super::style::DIGIT;
use crate::render::canvas::{Extent, FontRole, Frame, GlyphRun, Length, Path, Pen, Point, Rect, TextStyle};
use crate::typeset::spec::{BookSpec, ink_on};

/// The side of a box, in cells.
const BOX: usize = 3;

/// Draws `rows`, in which `.` is an empty cell, `?` a shaded one, and `#` a 9 on a solid background.
/// The thin lines are dotted if `is_example` says so, as in every other example of a rule.
pub(crate) fn miniature(spec: &BookSpec, rows: &[&str], cell: Length, is_example: bool) -> Frame {
    let columns = rows[0].len();
    let dashes = is_example.then(|| DOTS.map(|widths| spec.line_width * widths));
    let thin = Pen { color: spec.colors.lines, dashes, ..Pen::new(spec.line_width) };
    let wall = Pen { color: spec.colors.walls, ..Pen::new(thin.width * spec.theme.pens.thickest_wall) };
    let at = |across: usize, down: usize| {
        Point::ORIGIN.moved(wall.width, 0.5, 0.5).moved(cell, across as f32, down as f32)
    };
    let mut frame =
        Frame::new(Extent::new(cell * columns as f32 + wall.width, cell * rows.len() as f32 + wall.width));
    let mut black = GlyphRun::new(TextStyle::new(FontRole::Givens, cell * DIGIT.usual));
    let mut white = GlyphRun::new(black.style.colored(ink_on(spec.colors.ornaments)));
    for (row, text) in rows.iter().enumerate() {
        for (column, symbol) in text.char_indices() {
            let square = Path::rect(Rect::square(at(column, row), cell));
            let centre = at(column, row).moved(cell, 0.5, 0.5);
            match symbol {
                '.' => {}
                '?' => frame.fill(square, spec.colors.shade),
                '#' => {
                    frame.fill(square, spec.colors.ornaments);
                    white.push_centred(&spec.fonts[FontRole::Givens], '9', centre);
                }
                digit => black.push_centred(&spec.fonts[FontRole::Givens], digit, centre),
            }
        }
    }
    let upright = (1..columns).map(|column| [at(column, 0), at(column, rows.len())]);
    let level = (1..rows.len()).map(|row| [at(0, row), at(columns, row)]);
    frame.stroke(upright.chain(level).map(Path::through).collect(), thin);
    let corners =
        (0..rows.len()).step_by(BOX).flat_map(|row| (0..columns).step_by(BOX).map(move |it| at(it, row)));
    let boxes = corners.map(|corner| Rect::square(corner, cell * BOX as f32));
    frame.stroke(boxes.map(Path::rect).collect(), wall);
    frame.text(black);
    frame.text(white);
    frame
}
