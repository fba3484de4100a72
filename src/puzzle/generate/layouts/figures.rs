//! Turns a composition's paths into marks, and places them symmetrically.
//!
//! A *figure* is a few paths that belong together, such as a rank of bars or the arcs of a ring, with all their images
//! under the symmetry.

use super::all_marks::on_edge;
use super::compositions::{Composition, Idea};
use super::group::Group;
use super::lines::STEPS;
use super::motifs::Path;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Ends, Grid, Mark, MarkForm, MarkKind, Motifs, Shape, Variant};

const TRIES_PER_FIGURE: usize = 150;

/// Marks of one variant that the symmetry maps onto each other.
#[derive(Clone)]
pub(crate) struct Figure {
    pub variant: Variant,
    pub marks: Vec<Mark>,
    /// For each mark, the number of the turn that drew it.
    images: Vec<usize>,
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

/// What the marks of one variant look like in one design.
pub(crate) struct Theme {
    pub variant: Variant,
    ends: Ends,
    /// The grid, with its regions and no marks.
    frame: Shape,
    side: usize,
    group: Group,
    composition: Composition,
    is_loose: bool,
    has_opposed_twins: bool,
    /// Whether its dots may share cells, and each takes any colour.
    pub is_dense: bool,
}

impl Theme {
    /// With `is_loose`, the marks give up most of their order so that they fit almost anywhere.
    pub fn new(
        variant: Variant,
        wanted: Motifs,
        idea: Idea,
        group: Group,
        frame: &Shape,
        is_loose: bool,
        rng: &mut SeededRng,
    ) -> Self {
        let (mark, side) = (variant.marks()[0], frame.side());
        let composition = Composition::new(wanted, mark, idea, group, side, is_loose, rng);
        let is_dense = is_loose && mark.form() == MarkForm::Edge;
        Self {
            variant,
            ends: wanted.ends,
            frame: frame.clone(),
            side,
            group,
            composition,
            has_opposed_twins: idea.has_opposed_twins,
            is_loose,
            is_dense,
        }
    }

    /// Returns a figure of up to `room` in size that avoids the `taken` cells, and gaps.
    pub fn figure(
        &self,
        taken: CellSet,
        taken_gaps: CellSet,
        room: usize,
        rng: &mut SeededRng,
    ) -> Option<Figure> {
        let figures = (0..TRIES_PER_FIGURE).filter_map(|_| {
            let paths = self.composition.paths(taken, rng)?;
            let figure = self.with_images(&paths, taken, taken_gaps, rng)?;
            (figure.size() <= room && figure.marks.iter().all(|mark| self.frame.suits(mark)))
                .then_some(figure)
        });
        figures.take(self.composition.contenders()).max_by_key(Figure::size)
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
        paths: &[Path],
        taken: CellSet,
        taken_gaps: CellSet,
        rng: &mut SeededRng,
    ) -> Option<Figure> {
        let mut all: Vec<(usize, Path)> = Vec::new();
        let (mut cells, mut heads, mut gaps) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for (nth, turn) in self.group.turns().enumerate() {
            for path in paths {
                let image = Vec::from_iter(path.iter().map(|&cell| turn.of_cell(cell, self.side)));
                let own = CellSet::from_iter(image.iter().copied());
                let steps = CellSet::from_iter(image.windows(2).map(|it| gap(it[0], it[1], self.side)));
                let is_loop = image[0] == image[image.len() - 1];
                let is_known = |(_, known): &(usize, Path)| {
                    *known == image
                        || self.ends != Ends::Fixed && known.iter().rev().eq(&image)
                        || is_loop && known.len() == image.len() && known.iter().all(|&it| own.contains(it))
                };
                if all.iter().any(is_known) {
                    continue;
                }
                // Lines may spread from one bulb or ring.
                let branches =
                    self.ends != Ends::Alike && !self.has_opposed_twins && heads.contains(image[0]);
                let alone = if branches { own.without(image[0]) } else { own };
                if own.len() + usize::from(is_loop) < image.len()
                    || steps.len() + 1 < image.len()
                    || alone.intersects(if self.is_dense { taken } else { cells | taken })
                    || steps.intersects(gaps | taken_gaps)
                {
                    return None;
                }
                cells |= own;
                gaps |= steps;
                heads.insert(image[0]);
                all.push((nth, image));
            }
        }
        // A chain keeps its colour throughout or for a few dots, and its twin may have the other.
        let kinds = self.variant.marks();
        let first = rng.below(kinds.len());
        let (stretch, across) = (rng.pick(&[usize::MAX, usize::MAX, usize::MAX, 3, 2, 1])?, rng.below(2));
        let mut figure = Figure { variant: self.variant, marks: Vec::new(), images: Vec::new(), cells, gaps };
        for (image, mut path) in all {
            if self.has_opposed_twins && image > 0 {
                path.reverse();
            }
            let first = if self.is_dense { rng.below(kinds.len()) } else { first + across * image };
            figure.marks.extend(marks_along(&path, |nth| kinds[(first + nth / stretch) % kinds.len()]));
            figure.images.resize(figure.marks.len(), image);
        }
        Some(figure)
    }

    /// Makes one line and its images a cell longer or shorter. The `taken` cells and gaps must include the figure's.
    pub fn resized(
        &self,
        figure: &Figure,
        taken: CellSet,
        taken_gaps: CellSet,
        rng: &mut SeededRng,
    ) -> Option<Figure> {
        let mut line = figure.marks[rng.below(figure.marks.len())].cells.clone();
        if self.ends != Ends::Fixed && rng.one_in(2) {
            line.reverse();
        }
        let end = line[line.len() - 1];
        let ends_here = figure.marks.iter().flat_map(|it| &it.cells).filter(|&&cell| cell == end).count();
        let next = if rng.one_in(3) { None } else { Some(self.composition.continued(&line, rng)?) };
        if ends_here > 1 || next.is_some_and(|next| taken.contains(next)) {
            return None;
        }
        let mut marks = figure.marks.clone();
        let (mut taken, mut taken_gaps, mut done) = (taken, taken_gaps, CellSet::EMPTY);
        for turn in self.group.turns() {
            let end = turn.of_cell(end, self.side);
            if done.contains(end) {
                // An end on an axis can only go on along it.
                next.is_none_or(|next| taken.contains(turn.of_cell(next, self.side))).then_some(())?;
                continue;
            }
            done.insert(end);
            let cells = &mut marks.iter_mut().find(|it| it.cells.contains(&end))?.cells;
            let is_first = cells[0] == end;
            match next.map(|next| turn.of_cell(next, self.side)) {
                Some(next) if taken.contains(next) || taken_gaps.contains(gap(end, next, self.side)) => {
                    return None;
                }
                Some(next) => {
                    taken.insert(next);
                    taken_gaps.insert(gap(end, next, self.side));
                    cells.insert(if is_first { 0 } else { cells.len() }, next);
                }
                None => cells.retain(|&cell| cell != end),
            }
            self.composition.allows(cells).then_some(())?;
        }
        let cells = marks.iter().flat_map(|it| &it.cells).copied().collect();
        let steps = marks.iter().flat_map(|it| it.cells.windows(2));
        let gaps = steps.map(|it| gap(it[0], it[1], self.side)).collect();
        Some(Figure { marks, cells, gaps, images: figure.images.clone(), variant: figure.variant })
    }

    /// Changes one image's marks without moving them: dots take the other colour, or lines are reversed. A loose theme
    /// changes a single mark. Returns `None` if the marks allow neither.
    pub fn varied(&self, figure: &Figure, rng: &mut SeededRng) -> Option<Figure> {
        let mut varied = figure.clone();
        let chosen = rng.below(figure.marks.len());
        for (place, mark) in varied.marks.iter_mut().enumerate() {
            if place != chosen && (self.is_loose || figure.images[place] != figure.images[chosen]) {
                continue;
            }
            let branches = figure.marks.iter().filter(|it| it.cells[0] == mark.cells[0]).count() > 1;
            match self.variant.marks().iter().find(|&&kind| kind != mark.kind) {
                Some(&other) => mark.kind = other,
                None if self.ends == Ends::Reversible && !branches => mark.cells.reverse(),
                None => return None,
            }
        }
        Some(varied)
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
        _ => vec![Mark::new(kind_of(0), path.iter().copied())],
    }
}
