//! Draws a lesson's position, marked up, with its rows and columns numbered.

use super::markup::Markup;
use super::routes::routes;
use super::spots::Spots;
use super::view::View;
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Kind, Mark, MarkKind};
use crate::render::canvas::{Extent, FontRole, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::layout::board::{GridMetrics, GridPainter, Shading, Window, digits};
use crate::typeset::spec::Symbols;
use crate::typeset::teach::Diagram;

/// A grey that is dark enough to survive a photocopier, and light enough to read on.
pub(super) const SHADE: f32 = 0.8;
/// The lightest grey that a print shop accepts.
const PALE: f32 = 0.9;
/// The distance from a cell's middle to the end of a cross, both across and down, as a share of the cell.
const CROSS: f32 = 0.15;
/// The distance from the grid to the middle of a label, as a share of the labels' margin.
const LABEL_DISTANCE: f32 = 0.6;

/// Returns the room that the row and column numbers take beside the grid, and above or below it.
pub(super) fn label_margin(kind: Kind, label: TextStyle) -> Length {
    label.size * if kind.extent() > 9 { 1.6 } else { 1.2 }
}

/// Draws the picture with a grid that is `width` wide. The grid is centred as far as `room` allows.
pub(super) fn picture(
    diagram: &Diagram,
    view: &View,
    width: Length,
    label: TextStyle,
    room: Length,
) -> Frame {
    let painter = view.painter(width);
    let metrics = &painter.metrics;
    let mut grid = marked_up(diagram, view, &painter);
    let margin = label_margin(diagram.rules.kind, label);
    let balance = (room - width - margin).min(margin);
    // Outside clues take the room at the top and the left, so the labels move to the other sides.
    let has_sums = metrics.margin() > Length::ZERO;
    let away = margin * LABEL_DISTANCE + metrics.wall.width / 2.0 + metrics.trailing_clues();
    let area = view.window.area(metrics);
    let outside = if has_sums {
        Point::new(area.right + away, area.bottom + away)
    } else {
        area.corner().moved(away, -1.0, -1.0)
    };
    add_labels(&mut grid, metrics, view.window, label, outside);
    let mut picture = Frame::new(Extent::new(width + margin + balance, width + margin));
    let corner = if has_sums { Point::new(balance, Length::ZERO) } else { Point::new(margin, margin) };
    picture.place(metrics.origin(corner + Point::new(-area.left, -area.top)), grid);
    picture
}

fn marked_up(diagram: &Diagram, view: &View, painter: &GridPainter) -> Frame {
    let metrics = &painter.metrics;
    let spots = Spots { metrics, diagram };
    let markup = Markup { spec: metrics.spec, size: spots.mark_size() };
    let filled = diagram.position.filled() & view.window.cells;
    let shading = |cells, level| Shading { cells, color: metrics.spec.shading(level) };
    let shadings = [shading(diagram.cover, PALE), shading(diagram.base, SHADE)];
    let mut grid = if !view.is_whole() {
        view.window.draw(metrics, &diagram.rules, &shadings)
    } else if painter.has_own_greys(&diagram.rules) {
        let mut grid = painter.with_room_for(filled, &diagram.rules, &[]);
        let crossed = CellSet::from_iter(diagram.rules.marks.iter().flat_map(on_dark_line).copied());
        for &mark in diagram.shown.iter().filter(|mark| crossed.contains(mark.cell)) {
            markup.clear(&mut grid, spots.of(mark));
        }
        markup.highlight(&mut grid, metrics.outline(diagram.base), metrics.wall.width);
        grid
    } else {
        painter.with_room_for(filled, &diagram.rules, &shadings)
    };
    if let Some(pivot) = diagram.pivot {
        let corner = metrics.centre(pivot).moved(metrics.cell, -0.5, -0.5);
        markup.pivot(&mut grid, Rect::square(corner, metrics.cell), metrics.wall.width);
    }
    for (link, path) in diagram.links.iter().zip(routes(&spots)) {
        markup.link(&mut grid, path, link.is_strong);
    }
    let written = digits(
        metrics,
        &diagram.position,
        filled,
        &Symbols::Digits.alphabet(metrics.side()),
        FontRole::Givens,
    );
    let Candidate { digit, .. } = diagram.follows;
    let size = if diagram.shown.is_empty() { written.style.size } else { markup.size };
    grid.text(written);
    for (cell, digit) in diagram.position.keeping(diagram.witnesses).digits() {
        markup.ring(&mut grid, spots.of(Candidate { cell, digit }));
    }
    for cell in diagram.crossed.iter() {
        markup.cross(&mut grid, metrics.centre(cell), metrics.cell * CROSS);
    }
    for &mark in diagram.shown.iter().filter(|&&mark| mark != diagram.follows) {
        let draw = match mark {
            _ if diagram.ringed.contains(&mark) => Markup::ringed,
            _ if diagram.struck.contains(&mark) => Markup::struck,
            _ => Markup::plain,
        };
        draw(&markup, &mut grid, mark.digit, spots.of(mark));
    }
    markup.follows(&mut grid, digit, spots.of(diagram.follows), size);
    grid
}

/// Returns the cells that a mark crosses with a thin, dark line. Pencil marks can be read on the grey ones.
fn on_dark_line(mark: &Mark) -> &[Cell] {
    match (mark.kind, &mark.cells[..]) {
        (MarkKind::Arrow, [_, shaft @ ..]) | (MarkKind::Between, [_, shaft @ .., _]) => shaft,
        _ => &[],
    }
}

/// Numbers the rows and columns. The rows' numbers are centred on the `x` of `outside`, and the columns' on its
/// `y`.
fn add_labels(grid: &mut Frame, metrics: &GridMetrics, window: Window, label: TextStyle, outside: Point) {
    let fonts = &metrics.spec.fonts;
    let size = label.size.min(metrics.cell * 0.6).max(metrics.spec.min_type);
    let style = TextStyle::new(FontRole::Digits, size);
    let along = |line: usize| metrics.cell * (line as f32 + 0.5);
    for nth in 0..window.side {
        let (column, row) = (window.left + nth, window.top + nth);
        for (line, centre) in
            [(column, Point::new(along(column), outside.y)), (row, Point::new(outside.x, along(row)))]
        {
            let number = (line + 1).to_string();
            let to_start = Point::new(-fonts.width(&number, style) / 2.0, style.figure_height() / 2.0);
            grid.text(fonts.line(&number, style, centre + to_start));
        }
    }
}
