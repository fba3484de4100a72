//! Draws the digits, letters, shapes or pictures that fill a grid's cells.

use super::cages;
use super::metrics::GridMetrics;
use super::style::GridRole;
use super::symbol_writer::SymbolWriter;
use crate::puzzle::sudoku::{CellSet, Grid, Puzzle};
use crate::render::canvas::{Color, FontRole, Frame, GlyphRun, Length, Point, TextStyle};
use crate::typeset::spec::Symbols;

/// The largest side at which every number is a single figure.
const MAX_SIDE_IN_DIGITS: usize = 9;
// These lengths are shares of a cell.
const SHAPE: f32 = 0.6;
const PICTURE: f32 = 0.8;
const MAX_NUMBER_WIDTH: f32 = 0.72;
const SHAPE_LINE: f32 = 0.04;
const FILLED_IN: Color = Color::Grey(0.45);

/// Draws the givens in bold and, in an answer, the other digits too. Shapes and pictures have no bold form.
pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, puzzle: &Puzzle, symbols: &Symbols) {
    let characters = symbols.characters(puzzle);
    let givens = puzzle.givens.filled();
    let solved = match metrics.style.role {
        GridRole::Puzzle => CellSet::EMPTY,
        GridRole::Answer => puzzle.solution.filled() - givens,
    };
    for (cells, role) in [(givens, FontRole::Givens), (solved, FontRole::Digits)] {
        if symbols.are_drawn()
            || matches!(symbols, Symbols::Figures(_)) && metrics.side() > MAX_SIDE_IN_DIGITS
        {
            let shown = puzzle.solution.keeping(cells);
            let placed =
                shown.digits().map(|(cell, digit)| (characters[digit.index()], metrics.centre(cell)));
            draw_in_cells(frame, metrics, symbols, role, placed);
        } else {
            frame.text(digits(metrics, &puzzle.solution, cells, &characters, role));
        }
    }
}

/// Where the givens cannot be bold, the digits that an answer fills in are grey.
fn digit_style(metrics: &GridMetrics, role: FontRole, size: Length) -> TextStyle {
    let is_grey = role == FontRole::Digits && metrics.spec.has_one_weight;
    TextStyle::new(role, size).colored(if is_grey { FILLED_IN } else { Color::BLACK })
}

/// Returns the glyphs for the grid's digits in these cells. `characters` has one for each digit.
pub(crate) fn digits(
    metrics: &GridMetrics,
    grid: &Grid,
    cells: CellSet,
    characters: &[char],
    role: FontRole,
) -> GlyphRun {
    let font = &metrics.spec.fonts[role];
    let is_caged = metrics.style.is_caged();
    let size = metrics.type_size(metrics.style.digit_share(metrics.spec));
    let drop = if is_caged { cages::digit_drop(metrics) } else { 0.0 };
    // With the cell's pitch as letter spacing, a row of digits is one string in the PDF.
    let tracking = metrics.cell - size * font.metrics(characters[0]).advance;
    let mut run = GlyphRun::new(TextStyle { tracking, ..digit_style(metrics, role, size) });
    run.glyphs.reserve_exact(cells.len());
    run.text.reserve_exact(cells.len());
    for cell in cells.iter() {
        if let Some(digit) = grid[cell] {
            run.push_centred(
                font,
                characters[digit.index()],
                metrics.centre(cell).moved(metrics.cell, 0.0, drop),
            );
        }
    }
    run
}

/// Draws symbols of any sort at the size that they have in a cell, each at the centre given with it.
pub(crate) fn draw_in_cells(
    frame: &mut Frame,
    metrics: &GridMetrics,
    symbols: &Symbols,
    role: FontRole,
    placed: impl Iterator<Item = (char, Point)>,
) {
    let size = match symbols {
        Symbols::Shapes => metrics.cell * SHAPE,
        _ if symbols.are_drawn() => metrics.cell * PICTURE,
        _ => metrics.type_size(metrics.style.digit_share(metrics.spec)),
    };
    let mut writer = SymbolWriter::new(metrics.spec, symbols, digit_style(metrics, role, size))
        .within(metrics.cell * MAX_NUMBER_WIDTH, metrics.side())
        .no_heavier_than(metrics.wall.width);
    for (symbol, centre) in placed {
        writer.put(symbol, centre);
    }
    writer.finish(frame, (metrics.cell * SHAPE_LINE).max(metrics.thin.width).min(metrics.wall.width));
}
