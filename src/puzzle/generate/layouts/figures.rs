//! Invents the shapes that a design's lines or dots repeat, and places them symmetrically.
//!
//! A *motif* is a path of cells, such as a bar, a hook or a staircase. A *figure* is one placing of a motif, or of
//! a few parallel copies of it, together with all its images under the symmetry.

use super::all_marks::on_edge;
use super::group::{Group, Turn};
use super::lines::STEPS;
use super::masks::Stroke;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Ends, Grid, Mark, MarkForm, MarkKind, Motifs, Variant};

type Step = (isize, isize);

const TRIES_PER_FIGURE: usize = 150;
/// The distances at which parallel copies may stand.
const SHIFTS: [Step; 10] = [(0, 1), (1, 0), (1, 1), (1, -1), (0, 2), (2, 0), (0, 3), (3, 0), (2, 2), (2, -2)];

/// How a motif turns as it goes.
#[derive(Clone, Copy)]
enum Course {
    Straight,
    /// It turns once, in its middle.
    Corner,
    /// It turns once, just before its end.
    Hook,
    /// It turns left and right by turns.
    Stairs,
    /// It turns twice the same way.
    Cup,
    /// It turns, and later turns back.
    Swerve,
}

impl Course {
    /// Returns the turn before the `nth` of so many steps: 1 to the right, -1 to the left, or 0.
    fn turn(self, nth: usize, steps: usize) -> isize {
        let arm = (steps / 3).max(1);
        match self {
            Self::Straight => 0,
            Self::Corner => isize::from(nth == steps / 2),
            Self::Hook => isize::from(nth == steps - 1),
            Self::Stairs => [-1, 1][nth % 2],
            Self::Cup => isize::from(nth == arm || nth == steps - arm),
            Self::Swerve if nth == arm => 1,
            Self::Swerve => -isize::from(nth == steps - arm),
        }
    }

    /// Returns the steps of a path of `length` cells. `heading` and `angle` count eighths of a circle.
    fn steps(self, length: usize, mut heading: isize, angle: isize) -> Vec<Step> {
        let step = |nth| {
            heading += if nth == 0 { 0 } else { angle * self.turn(nth, length - 1) };
            STEPS[heading.rem_euclid(8) as usize]
        };
        (0..length - 1).map(step).collect()
    }
}

/// The family that a design's motifs come from, and what its clues form where there are no motifs.
#[derive(Clone, Copy)]
pub(crate) struct Idea {
    pub stroke: Stroke,
    course: Course,
    is_slanted: bool,
    /// Whether a line turns by half a right angle, so that it has both straight and slanted steps.
    is_curved: bool,
}

impl Idea {
    pub fn random(rng: &mut SeededRng) -> Self {
        use Course::*;
        let course =
            rng.pick(&[Straight, Straight, Corner, Corner, Hook, Stairs, Cup, Swerve]).unwrap_or(Straight);
        Self { stroke: Stroke::random(rng), course, is_slanted: rng.below(5) < 2, is_curved: rng.one_in(3) }
    }
}

/// Marks of one variant that the symmetry maps onto each other.
#[derive(Clone)]
pub(crate) struct Figure {
    pub variant: Variant,
    pub marks: Vec<Mark>,
    pub cells: CellSet,
    /// The places between cells that its paths run through. See [`gap`].
    pub gaps: CellSet,
}

impl Figure {
    /// Returns the number of the figure's dots, or else of its cells.
    pub fn size(&self) -> usize {
        if self.marks[0].kind.form() == MarkForm::Edge { self.marks.len() } else { self.cells.len() }
    }
}

/// The motifs of one variant in one design.
pub(crate) struct Theme {
    pub variant: Variant,
    ends: Ends,
    side: usize,
    group: Group,
    motifs: Vec<Vec<Step>>,
    /// The way that all motifs face, if they are to be parallel.
    facing: Option<Turn>,
    /// Whether its dots may share cells, and each takes any colour.
    pub is_dense: bool,
    /// The distance between the copies in a figure, if it may have several.
    shift: Option<Step>,
}

impl Theme {
    /// Invents one or two motifs, or a few lengths of one. With `is_loose` there is also a short bar, which
    /// fits almost anywhere.
    pub fn new(
        variant: Variant,
        wanted: Motifs,
        idea: Idea,
        group: Group,
        side: usize,
        is_loose: bool,
        rng: &mut SeededRng,
    ) -> Self {
        use Course::*;
        let is_line = variant.marks()[0].form() == MarkForm::Line;
        let heading = isize::from(wanted.may_slant && idea.is_slanted);
        let angle = if is_line && wanted.may_slant && idea.is_curved { 1 } else { 2 };
        let longest = wanted.lengths.1.min(side - 1).min((wanted.lengths.1 * side).div_ceil(9).max(3));
        let shortest = (wanted.lengths.0 * side / 9).max(if is_line { 3 } else { 2 }).min(longest);
        let course = idea.course;
        let mut motifs = Vec::new();
        for nth in 0..if matches!(course, Straight) { 3 } else { 2 } {
            let course = if nth > 0 && rng.one_in(3) { Straight } else { course };
            motifs.push(course.steps(shortest + rng.below(longest - shortest + 1), heading, angle));
        }
        if is_loose {
            motifs.truncate(2);
            motifs.push(Straight.steps(if is_line { 3 } else { 2 }, heading, angle));
        }
        // A small group shows little order by itself, so its lines also run parallel.
        let is_parallel = group.order() <= 2 && !is_loose;
        let facing = (is_parallel || rng.one_in(3) && !is_loose).then(|| Turn::random(rng));
        let shift = rng.pick(&SHIFTS).filter(|_| is_parallel);
        Self {
            variant,
            ends: wanted.ends,
            side,
            group,
            motifs,
            facing,
            is_dense: is_loose && variant.marks()[0].form() == MarkForm::Edge,
            shift,
        }
    }

    /// Returns a figure that avoids the `taken` cells, and gaps.
    pub fn figure(&self, taken: CellSet, taken_gaps: CellSet, rng: &mut SeededRng) -> Option<Figure> {
        (0..TRIES_PER_FIGURE).find_map(|tries| {
            let motif = &self.motifs[rng.below(self.motifs.len())];
            let facing = self.facing.unwrap_or_else(|| Turn::random(rng));
            let mut path = vec![Cell::at(rng.below(self.side.pow(2)))];
            for &step in motif {
                let next = path[path.len() - 1].shifted(facing.of_step(step), self.side);
                path.push(next.filter(|&cell| !taken.contains(cell))?);
            }
            if rng.one_in(2) {
                path.reverse();
            }
            let mut paths = vec![path];
            if let Some(shift) = self.shift.filter(|_| tries < TRIES_PER_FIGURE * 2 / 3) {
                for nth in 0..1 + rng.below(2) {
                    paths.push(
                        paths[nth].iter().map(|it| it.shifted(shift, self.side)).collect::<Option<_>>()?,
                    );
                }
            }
            self.with_images(&paths, taken, taken_gaps, rng)
        })
    }

    /// Returns a figure of single dots that the solution already has, with one of them at a `useful` cell.
    pub fn fitting_dots(
        &self,
        solution: &Grid,
        useful: CellSet,
        taken: CellSet,
        taken_gaps: CellSet,
        rng: &mut SeededRng,
    ) -> Option<Figure> {
        (0..TRIES_PER_FIGURE / 5).find_map(|_| {
            let cell = useful.iter().nth(rng.below(useful.len()))?;
            let next = cell.shifted(STEPS[2 * rng.below(4)], self.side)?;
            let mut figure = self.with_images(&[vec![cell, next]], taken, taken_gaps, rng)?;
            for mark in &mut figure.marks {
                *mark = on_edge(self.variant, [mark.cells[0], mark.cells[1]], solution, rng)?;
            }
            Some(figure)
        })
    }

    fn with_images(
        &self,
        paths: &[Vec<Cell>],
        taken: CellSet,
        taken_gaps: CellSet,
        rng: &mut SeededRng,
    ) -> Option<Figure> {
        let mut all: Vec<Vec<Cell>> = Vec::new();
        let (mut cells, mut gaps) = (CellSet::EMPTY, CellSet::EMPTY);
        for (turn, path) in self.group.turns().flat_map(|turn| paths.iter().map(move |path| (turn, path))) {
            let image = Vec::from_iter(path.iter().map(|&cell| turn.of_cell(cell, self.side)));
            let is_reversed = |known: &Vec<Cell>| self.ends != Ends::Fixed && known.iter().rev().eq(&image);
            if all.iter().any(|known| *known == image || is_reversed(known)) {
                continue;
            }
            let own = CellSet::from_iter(image.iter().copied());
            let steps = CellSet::from_iter(image.windows(2).map(|it| gap(it[0], it[1], self.side)));
            if own.len() < image.len()
                || own.intersects(if self.is_dense { taken } else { cells | taken })
                || steps.intersects(gaps | taken_gaps)
            {
                return None;
            }
            cells |= own;
            gaps |= steps;
            all.push(image);
        }
        let kinds = self.variant.marks();
        let (first, stride) = (rng.below(kinds.len()), rng.below(2));
        let marks = all.iter().flat_map(|path| {
            let first = if self.is_dense { rng.below(kinds.len()) } else { first };
            marks_along(path, |nth| kinds[(first + stride * nth) % kinds.len()])
        });
        Some(Figure { variant: self.variant, marks: marks.collect(), cells, gaps })
    }

    /// Changes one mark without moving it: a dot takes the other colour, or a line is reversed. Returns `None` if
    /// the marks allow neither.
    pub fn varied(&self, figure: &Figure, rng: &mut SeededRng) -> Option<Figure> {
        let mut figure = figure.clone();
        let place = rng.below(figure.marks.len());
        let mark = &mut figure.marks[place];
        match self.variant.marks().iter().find(|&&kind| kind != mark.kind) {
            Some(&other) => mark.kind = other,
            None if self.ends == Ends::Reversible => mark.cells.reverse(),
            None => return None,
        }
        Some(figure)
    }
}

/// Numbers the edge or the corner that a step runs through, as a cell of a board of twice the side.
fn gap(from: Cell, to: Cell, side: usize) -> Cell {
    Cell::new(from.row(side) + to.row(side), from.column(side) + to.column(side), 2 * side)
}

/// Returns the marks that draw a path: a line, a dot for each step, or a shade for each cell.
fn marks_along(path: &[Cell], kind_of: impl Fn(usize) -> MarkKind) -> Vec<Mark> {
    match kind_of(0).form() {
        MarkForm::Edge => {
            let edges = path.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]);
            edges.enumerate().map(|(nth, edge)| Mark::new(kind_of(nth), edge)).collect()
        }
        MarkForm::Cells => path.iter().map(|&cell| Mark::new(kind_of(0), [cell])).collect(),
        MarkForm::Line | MarkForm::Outside => vec![Mark::new(kind_of(0), path.iter().copied())],
    }
}
