//! A lesson's position, marked up, with its rows and columns numbered.

use crate::canvas::{Color, Extent, FontRole, Frame, GlyphRun, Length, Path, Pen, Point, Rect, TextStyle};
use crate::layout::board::{GridMetrics, GridPainter, Shading, digits, mark_centre, mark_run};
use crate::settings::Symbols;
use crate::sudoku::{Candidate, Cell, CellSet};
use crate::teach::Lesson;

/// Dark enough to survive a photocopier, and light enough to read on.
const SHADE: f32 = 0.8;
/// The lightest grey that a print shop accepts.
const PALE: f32 = 0.9;
/// Round the cells that the step changes, in walls.
const CHANGE_LINE: f32 = 1.7;
// As shares of a cell.
const MARKUP_LINE: f32 = 0.02;
const CANDIDATE_RING: f32 = 0.15;
const WITNESS_RING: f32 = 0.39;
const STRIKE_REACH: f32 = 0.13;
/// A strike's rise over its run.
const STRIKE_SLOPE: f32 = 0.55;
/// From the grid to the middle of a label, as a share of the labels' margin.
const LABEL_DISTANCE: f32 = 0.55;

/// What the labels take above the grid and at either side.
pub(super) fn label_margin(label: TextStyle) -> Length {
    label.size * 1.5
}

pub(super) fn diagram(lesson: &Lesson, painter: &GridPainter, label: TextStyle) -> Frame {
    let metrics = &painter.metrics;
    let characters = Symbols::Digits.alphabet(metrics.side());
    let shadings = [
        Shading { cells: lesson.cover, color: metrics.spec.shading(PALE) },
        Shading { cells: lesson.base, color: metrics.spec.shading(SHADE) },
    ];
    let mut grid = painter.with_room_for(lesson.position.filled(), &lesson.puzzle.rules, &shadings);
    grid.text(digits(metrics, &lesson.position, lesson.position.filled(), &characters, FontRole::Givens));
    draw_changed_cells(&mut grid, metrics, lesson);
    draw_rings(&mut grid, metrics, lesson);
    draw_candidates(&mut grid, metrics, lesson);
    draw_strikes(&mut grid, metrics, lesson);
    grid.text(labels(metrics, &characters, label));

    let margin = label_margin(label);
    let mut diagram = Frame::new(Extent::new(metrics.width + margin * 2.0, metrics.width + margin));
    diagram.place(metrics.origin(Point::new(margin, margin)), grid);
    diagram
}

fn markup_pen(metrics: &GridMetrics) -> Pen {
    Pen::new(metrics.thin.width.max(metrics.cell * MARKUP_LINE))
}

fn draw_changed_cells(grid: &mut Frame, metrics: &GridMetrics, lesson: &Lesson) {
    let changed: CellSet =
        lesson.step.eliminations.iter().chain(&lesson.step.placement).map(|it| it.cell).collect();
    let square = |cell| Rect::square(metrics.centre(cell).moved(metrics.cell, -0.5, -0.5), metrics.cell);
    grid.stroke(
        changed.iter().map(square).map(Path::rect).collect(),
        Pen::new(metrics.wall.width * CHANGE_LINE),
    );
}

fn draw_rings(grid: &mut Frame, metrics: &GridMetrics, lesson: &Lesson) {
    let small_ring =
        |it: &Candidate| Path::circle(mark_centre(metrics, it.cell, it.digit), metrics.cell * CANDIDATE_RING);
    let rings: Path = lesson.ringed().iter().map(small_ring).collect();
    grid.fill(rings.clone(), Color::WHITE);
    grid.stroke(rings, markup_pen(metrics));
    let large_ring = |cell| Path::circle(metrics.centre(cell), metrics.cell * WITNESS_RING);
    grid.stroke(lesson.witnesses.iter().map(large_ring).collect(), markup_pen(metrics));
}

/// The ringed ones in bold.
fn draw_candidates(grid: &mut Frame, metrics: &GridMetrics, lesson: &Lesson) {
    let ringed = lesson.ringed();
    let mut runs = [FontRole::Digits, FontRole::Givens].map(|role| mark_run(metrics, role));
    for cell in Cell::all(metrics.extent()) {
        for digit in lesson.candidates[cell.index()].iter() {
            let run = &mut runs[usize::from(ringed.contains(&Candidate { cell, digit }))];
            let centre = mark_centre(metrics, cell, digit);
            run.push_centred(&metrics.spec.fonts[run.style.role], digit.symbol(), centre);
        }
    }
    for run in runs {
        grid.text(run);
    }
}

fn draw_strikes(grid: &mut Frame, metrics: &GridMetrics, lesson: &Lesson) {
    let mut strikes = Vec::new();
    for candidate in &lesson.step.eliminations {
        let centre = mark_centre(metrics, candidate.cell, candidate.digit);
        let end = |reach: f32| centre.moved(metrics.cell, reach, -reach * STRIKE_SLOPE);
        strikes.push(Path::through([end(-STRIKE_REACH), end(STRIKE_REACH)]));
    }
    grid.stroke(Path::from_iter(strikes), markup_pen(metrics).round());
}

fn labels(metrics: &GridMetrics, characters: &[char], label: TextStyle) -> GlyphRun {
    let font = &metrics.spec.fonts[label.role];
    let outside = -(label_margin(label) * LABEL_DISTANCE + metrics.wall.width / 2.0 + metrics.margin());
    let mut run = GlyphRun::new(label);
    for (line, &character) in characters.iter().enumerate() {
        let along = metrics.cell * (line as f32 + 0.5);
        run.push_centred(font, character, Point::new(along, outside));
        run.push_centred(font, character, Point::new(outside, along));
    }
    run
}
