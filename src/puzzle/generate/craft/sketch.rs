//! Defines a sketch, and draws a design's first one.

use std::rc::Rc;

use super::design::Design;
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::doubt::{Clauses, Position, Strength};
use crate::puzzle::generate::difficulty::guessing::Guesser;
use crate::puzzle::generate::layouts::all_marks::{all_marks, value};
use crate::puzzle::generate::layouts::figures::{Figure, Theme};
use crate::puzzle::generate::layouts::fill::fill;
use crate::puzzle::sudoku::{CellSet, Grid, Rules, Shape, Variant};

const GUESSES_PER_CELL_TO_FILL: usize = 4;
/// A design is dropped after this many figures that do not fit.
const MAX_FAILED_FIGURES: usize = 12;

/// A design's figures, with what follows from them alone.
pub(super) struct Layout {
    pub figures: Vec<Figure>,
    /// The design's frame with the figures' marks.
    pub shape: Shape,
    /// What the marks leave of each cell's candidates, by the weakest reasoning.
    pub start: Position,
}

impl Layout {
    /// Returns `None` if the figures plainly contradict each other.
    pub fn new(design: &Design, figures: Vec<Figure>, strength: Strength) -> Option<Rc<Self>> {
        let mut marks = Vec::from_iter(figures.iter().flat_map(|figure| &figure.marks).cloned());
        marks.sort();
        let shape = design.frame.with_cages_and_marks(Rules { marks, ..design.frame.rules().clone() });
        let mut start = design.deducer.blank();
        design.deducer.settle(
            &mut start,
            Clauses { constraints: shape.constraints(), sums: &[] },
            strength,
        )?;
        Some(Rc::new(Self { figures, shape, start }))
    }

    /// Returns the cells where a given would hide a mark or give it away. A ring may hold one.
    pub fn barred(&self, design: &Design) -> CellSet {
        let marks = self.shape.rules().marks.iter().filter(|_| design.keeps_clues_apart());
        marks.fold(CellSet::EMPTY, |barred, mark| barred | (mark.set() - mark.rings()))
    }

    /// Returns a full grid that fits the position and is close to the `guide`, if one is soon found.
    pub fn complete(
        &self,
        design: &Design,
        position: Position,
        guide: &Grid,
        guesses: usize,
        rng: &mut SeededRng,
    ) -> Option<Grid> {
        let clauses = Clauses { constraints: self.shape.constraints(), sums: &[] };
        Guesser { deducer: &design.deducer, clauses, guide, guesses_left: guesses, rng }.first(position)
    }

    /// Returns the puzzle's whole rules, with the sums and marks that this solution gives.
    pub fn shape_for(&self, design: &Design, solution: &Grid, rng: &mut SeededRng) -> Shape {
        let mut rules = Rules { kind: design.kind, ..self.shape.rules().clone() };
        for cage in &mut rules.cages {
            cage.sum = cage.cells.iter().map(|cell| value(solution, cell)).sum();
        }
        rules.marks.extend(all_marks(&rules, solution, rng));
        rules.marks.sort();
        self.shape.with_cages_and_marks(rules)
    }
}

/// Returns the total size of the variant's figures.
pub(super) fn cover(figures: &[Figure], variant: Variant) -> usize {
    figures.iter().filter(|figure| figure.variant == variant).map(Figure::size).sum()
}

/// Returns the cells and the gaps that a new figure of the theme must avoid.
pub(super) fn taken_by(figures: &[Figure], theme: &Theme) -> (CellSet, CellSet) {
    let apart = figures.iter().filter(|figure| !theme.is_dense || figure.variant != theme.variant);
    let cells = apart.fold(CellSet::EMPTY, |cells, figure| cells | figure.cells);
    (cells, figures.iter().fold(CellSet::EMPTY, |gaps, figure| gaps | figure.gaps))
}

#[derive(Clone)]
pub(super) struct Sketch {
    pub layout: Rc<Layout>,
    pub clues: CellSet,
    /// A full grid that has the givens in the cells of `clues`.
    pub digits: Grid,
    /// Whether `digits` is known to be a solution. If not, its other cells are a guide to finding one.
    pub is_solution: bool,
}

impl Sketch {
    /// Places figures until there are enough, fills a grid that fits them, and chooses the clues.
    pub fn first(design: &Design, strength: Strength, context: &mut AttemptContext) -> Option<Self> {
        let guesses = GUESSES_PER_CELL_TO_FILL * design.kind.cell_count();
        let mut layout = Layout::new(design, Vec::new(), strength)?;
        let empty = Grid::empty(design.kind.extent());
        let mut digits = match design.has_few_grids() && design.frame.rules().cages.is_empty() {
            true => {
                context.spend(work::of_filling(design.kind));
                fill(&design.frame, &mut context.rng)?
            }
            false => layout.complete(design, layout.start.clone(), &empty, guesses, &mut context.rng)?,
        };
        for (theme, sizes) in &design.themes {
            let wanted = sizes.start() + context.rng.below(1 + (sizes.end() - sizes.start()) / 2);
            let mut failures = 0;
            while cover(&layout.figures, theme.variant) < wanted && failures < MAX_FAILED_FIGURES {
                context.spend(work::PLACING_A_FIGURE);
                let rng = &mut context.rng;
                let (cells, gaps) = taken_by(&layout.figures, theme);
                let grown = theme
                    .figure(cells, gaps, rng)
                    .map(|figure| [&layout.figures[..], &[figure]].concat())
                    .filter(|figures| cover(figures, theme.variant) <= *sizes.end())
                    .and_then(|figures| Layout::new(design, figures, strength))
                    .and_then(|it| {
                        Some((it.complete(design, it.start.clone(), &digits, guesses / 4, rng)?, it))
                    });
                match grown {
                    Some(grown) => (digits, layout) = grown,
                    None => failures += 1,
                }
            }
            if cover(&layout.figures, theme.variant) < *sizes.start() {
                return None;
            }
        }
        let scattered =
            || design.masker.scattered(design.clue_count, layout.barred(design), &mut context.rng);
        let mut clues = design.pattern.or_else(scattered)?;
        if design.shows_its_clues() {
            let (tidy, moves) = design.masker.tidied(clues, &mut context.rng);
            context.spend(work::of_judging_masks(design.kind, moves));
            clues = tidy;
        }
        Some(Self { layout, clues, digits, is_solution: true })
    }
}
