//! Defines a sketch, and draws a design's first one.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::design::{Ambition, Design};
use super::labels::Orbits;
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::doubt::{Clauses, Position, Strength};
use crate::puzzle::generate::difficulty::guessing::{Guesser, RuledPosition};
use crate::puzzle::generate::layouts::all_marks::{all_marks, value};
use crate::puzzle::generate::layouts::figures::{Figure, Theme};
use crate::puzzle::generate::layouts::fill::fill;
use crate::puzzle::generate::layouts::runs::Run;
use crate::puzzle::sudoku::{CellSet, Grid, Rules, Shape, Variant};

const GUESSES_PER_CELL_TO_FILL: usize = 4;
/// A design is dropped after this many figures that do not fit.
const MAX_FAILED_FIGURES: usize = 12;
const MIN_CLUES_BESIDE_RINGS: usize = 4;
const TRIES_AT_A_RUN: usize = 8;
/// At least one in so many dots has each colour.
const MIN_SHARE_OF_A_COLOUR: usize = 5;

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
        marks.fold(design.blanks, |barred, mark| barred | (mark.set() - mark.rings()))
    }

    /// Returns the rings that must hold givens, which are all or none.
    pub fn filled_rings(&self, design: &Design) -> CellSet {
        let marks = self.shape.rules().marks.iter().filter(|_| design.fills_rings());
        let rings = marks.fold(CellSet::EMPTY, |rings, mark| rings | mark.rings());
        if rings.len() + MIN_CLUES_BESIDE_RINGS <= design.clue_count { rings } else { CellSet::EMPTY }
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
        let position = RuledPosition { position, deducer: &design.deducer, clauses };
        Guesser { guide, guesses_left: guesses, rng }.first(position)
    }
}

/// Returns the total size of the variant's figures.
pub(super) fn cover(figures: &[Figure], variant: Variant) -> usize {
    figures.iter().filter(|figure| figure.variant == variant).map(Figure::size).sum()
}

/// Returns whether the theme's figures have a total size in the range, and a fair share of each colour.
pub(super) fn is_enough(
    figures: &[Figure],
    theme: &Theme,
    sizes: &RangeInclusive<usize>,
    design: &Design,
) -> bool {
    let size = cover(figures, theme.variant);
    let count = |kind| figures.iter().flat_map(|it| &it.marks).filter(|mark| mark.kind == kind).count();
    let kinds = theme.variant.marks();
    let may_be_plain = kinds.len() == 1 || design.ambition < Ambition::High;
    sizes.contains(&size)
        && (may_be_plain || kinds.iter().all(|&kind| count(kind) >= size / MIN_SHARE_OF_A_COLOUR))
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
    pub labelled: Rc<Orbits>,
    pub clues: CellSet,
    /// The clues that stay where they are, and whose digits change only together.
    pub run: Rc<Run>,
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
        let empty = Grid::empty_on(design.kind.topology());
        let has_own_fill = design.frame.is_classic_nine() || design.has_few_grids();
        let mut digits = match has_own_fill && design.frame.rules().cages.is_empty() {
            true => {
                context.spend(work::of_filling(design.kind));
                fill(&design.frame, &mut context.rng)?
            }
            false => layout.complete(design, layout.start.clone(), &empty, guesses, &mut context.rng)?,
        };
        for (theme, sizes) in &design.themes {
            let third = (sizes.end() - sizes.start()) / 3;
            let wanted = sizes.start()
                + if design.idea.is_sparse || context.rng.one_in(4) { third } else { 0 }
                + context.rng.below(1 + third);
            let mut failures = 0;
            while !is_enough(&layout.figures, theme, &(wanted..=*sizes.end()), design)
                && failures < MAX_FAILED_FIGURES
            {
                context.spend(work::PLACING_A_FIGURE);
                let rng = &mut context.rng;
                let (cells, gaps) = taken_by(&layout.figures, theme);
                let grown = theme
                    .figure(cells, gaps, sizes.end() - cover(&layout.figures, theme.variant), rng)
                    .map(|figure| [&layout.figures[..], &[figure]].concat())
                    .and_then(|figures| Layout::new(design, figures, strength))
                    .and_then(|it| {
                        Some((it.complete(design, it.start.clone(), &digits, guesses / 4, rng)?, it))
                    });
                match grown {
                    Some(grown) => (digits, layout) = grown,
                    None => failures += 1,
                }
            }
            if !is_enough(&layout.figures, theme, sizes, design) {
                return None;
            }
        }
        let mut labelled = Orbits::new();
        for plan in &design.labels {
            plan.add_first(&mut labelled, design.frame.cells(), &mut context.rng)?;
        }
        let rings = layout.filled_rings(design);
        let barred = layout.barred(design) | rings;
        let scattered = || design.masker.scattered(design.clue_count - rings.len(), barred, &mut context.rng);
        let mut clues = design.pattern.or_else(scattered)?;
        if design.shows_its_clues() {
            let (tidy, moves) = design.masker.tidied(clues, barred, &mut context.rng);
            context.spend(work::of_judging_masks(design.kind, moves));
            clues = tidy;
        }
        clues |= rings;
        let sketch = Self {
            layout,
            labelled: Rc::new(labelled),
            clues,
            run: Rc::default(),
            digits,
            is_solution: true,
        };
        Some(sketch.with_run(design, &mut context.rng).unwrap_or(sketch))
    }

    /// Returns the puzzle's whole rules, with the sums, marks and labels that its digits give. The marks are not
    /// sorted.
    pub fn shape(&self, design: &Design, rng: &mut SeededRng) -> Shape {
        let Self { layout, digits: solution, .. } = self;
        let mut rules = Rules { kind: design.kind, ..layout.shape.rules().clone() };
        for cage in &mut rules.cages {
            cage.sum = cage.cells.iter().map(|cell| value(solution, cell)).sum();
        }
        rules.marks.extend(all_marks(&rules, solution, rng));
        rules.marks.extend(self.labelled.iter().flatten().map(|mark| mark.clone().labelled(solution)));
        layout.shape.with_cages_and_marks(rules)
    }

    /// Makes some of the givens count up or down, if the design wants that and a grid that fits is soon found.
    fn with_run(&self, design: &Design, rng: &mut SeededRng) -> Option<Self> {
        let Self { layout, clues, .. } = self;
        let (kind, length) = (design.kind, design.run_length()?);
        (0..TRIES_AT_A_RUN).find_map(|tries| {
            // Later tries settle for less, down to half the length.
            let length = length - length * tries / (2 * TRIES_AT_A_RUN);
            let run = Run::among(*clues, design.clue_group, kind.extent(), length, rng);
            let mut guide = self.digits.clone();
            run.write(&mut guide, kind.side(), kind.variant().is_arithmetic(), rng);
            let guesses_left = kind.cell_count();
            let digits = match &design.plain {
                Some(plain) => {
                    let mut position = plain.blank(&design.deducer);
                    position.write(&guide, run.cells())?;
                    Guesser { guide: &guide, guesses_left, rng }.first(position)
                }
                None => {
                    layout.complete(design, layout.start.with(&guide, run.cells()), &guide, guesses_left, rng)
                }
            }?;
            Some(Self { run: Rc::new(run), digits, ..self.clone() })
        })
    }
}
