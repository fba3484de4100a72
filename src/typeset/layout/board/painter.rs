//! Stacks a grid's layers. From the bottom up, they are shading, grey marks, lines, cages and other marks, symbols,
//! and pencil marks.

use std::sync::Arc;

use super::metrics::GridMetrics;
use super::style::{GridRole, GridStyle};
use super::{coordinates, extra_houses, lines, marks, pencil_marks, symbols};
use crate::puzzle::sudoku::{CellSet, Puzzle, Rules, Variant};
use crate::render::canvas::{Color, Frame, Length, Point};
use crate::typeset::spec::{BookSpec, Symbols};

/// The grey behind the row of an answer that spells the word.
const WORD_SHADE: f32 = 0.88;

/// A colour behind some cells.
pub(crate) struct Shading {
    pub cells: CellSet,
    pub color: Color,
}

/// Draws grids of one style at one size.
pub(crate) struct GridPainter<'a> {
    pub metrics: GridMetrics<'a>,
    shared_lines: Arc<Frame>,
}

/// What a [`GridPainter`] is made from, for a page that cannot borrow the book's spec. A design and its clones
/// share their lines, which a PDF then holds only once.
#[derive(Clone)]
pub(crate) struct GridDesign {
    pub style: GridStyle,
    pub width: Length,
    lines: Arc<Frame>,
}

impl GridDesign {
    pub fn new(spec: &BookSpec, style: GridStyle, width: Length) -> Self {
        Self { style, width, lines: Arc::new(lines::shared(&GridMetrics::new(spec, style, width))) }
    }

    pub fn painter<'a>(&self, spec: &'a BookSpec) -> GridPainter<'a> {
        GridPainter {
            metrics: GridMetrics::new(spec, self.style, self.width),
            shared_lines: self.lines.clone(),
        }
    }
}

impl<'a> GridPainter<'a> {
    pub fn new(spec: &'a BookSpec, style: GridStyle, width: Length) -> Self {
        GridDesign::new(spec, style, width).painter(spec)
    }

    /// Draws a grid with its rules' marks, but no symbols.
    pub fn empty(&self, rules: &Rules, shadings: &[Shading]) -> Frame {
        self.with_room_for(CellSet::EMPTY, rules, shadings)
    }

    /// Like [`Self::empty`], but keeps the marks clear of the digits that the `printed` cells will have.
    pub fn with_room_for(&self, printed: CellSet, rules: &Rules, shadings: &[Shading]) -> Frame {
        let mut frame = Frame::new(self.shared_lines.extent);
        for shading in shadings {
            frame.fill(self.metrics.outline(shading.cells), shading.color);
        }
        extra_houses::shade(&mut frame, &self.metrics, extra_houses::shaded_cells(rules));
        marks::draw_under_lines(&mut frame, &self.metrics, rules, printed);
        frame.stamp(&self.shared_lines);
        if rules.kind.variant().has_regions() {
            lines::draw_walls(&mut frame, &self.metrics, rules);
        }
        marks::draw_over_lines(&mut frame, &self.metrics, rules);
        frame
    }

    /// Draws the puzzle or its answer, as the style says, with its outer edge at `corner`.
    pub fn draw(&self, page: &mut Frame, corner: Point, puzzle: &Puzzle, symbols: &Symbols) {
        let shading = self.word_shading(puzzle, symbols).or_else(|| self.pattern_shading(puzzle));
        let shading = shading.or_else(|| self.box_shading(puzzle));
        let printed = match self.metrics.style.role {
            _ if self.metrics.spec.is_blank => CellSet::EMPTY,
            GridRole::Puzzle => puzzle.givens.filled(),
            GridRole::Answer => puzzle.solution.filled(),
        };
        let mut frame = self.with_room_for(printed, &puzzle.rules, shading.as_slice());
        if !self.metrics.spec.is_blank {
            symbols::draw(&mut frame, &self.metrics, puzzle, symbols);
            if self.metrics.style.has_pencil_marks {
                pencil_marks::draw(&mut frame, &self.metrics, puzzle, symbols);
            }
        }
        if self.metrics.style.has_coordinates {
            coordinates::draw(&mut frame, &self.metrics, puzzle.solution.filled());
        }
        page.place(self.metrics.origin(corner), frame);
    }

    /// Shades every other box of a classic grid, if the theme asks for that.
    fn box_shading(&self, puzzle: &Puzzle) -> Option<Shading> {
        let color = self.metrics.spec.colors.boxes;
        if color == Color::WHITE || puzzle.kind().variant() != Variant::Classic {
            return None;
        }
        let side = self.metrics.side();
        let boxes = puzzle.rules.region_cells();
        let across = boxes.iter().filter(|cells| cells.iter().any(|cell| cell.row(side) == 0)).count();
        let tinted =
            boxes.into_iter().enumerate().filter(|(place, _)| (place / across + place % across) % 2 == 1);
        Some(Shading { cells: tinted.flat_map(|(_, cells)| cells.iter()).collect(), color })
    }

    /// Returns whether the rules shade some cells. A second kind of shading would then hide which cells they mean.
    pub fn has_own_greys(&self, rules: &Rules) -> bool {
        self.metrics.style.has_grey_marks() || !extra_houses::shaded_cells(rules).is_empty()
    }

    fn pattern_shading(&self, puzzle: &Puzzle) -> Option<Shading> {
        let GridMetrics { spec, style, .. } = self.metrics;
        let is_shown = style.shows_pattern && !spec.is_blank && !self.has_own_greys(&puzzle.rules);
        is_shown.then(|| Shading { cells: puzzle.givens.filled(), color: spec.colors.shade })
    }

    fn word_shading(&self, puzzle: &Puzzle, symbols: &Symbols) -> Option<Shading> {
        let shows_word = symbols.spells_word() && self.metrics.style.role == GridRole::Answer;
        if !shows_word || self.has_own_greys(&puzzle.rules) {
            return None;
        }
        Some(Shading {
            cells: puzzle.spelling_row().into_iter().collect(),
            color: self.metrics.spec.shading(WORD_SHADE),
        })
    }
}
