//! Makes the small random changes that the search tries on a sketch. Each keeps the design's symmetry.

use super::design::{Ambition, Design};
use super::sketch::{Layout, Sketch, cover, is_enough, taken_by};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::doubt::Strength;
use crate::puzzle::sudoku::{Cell, CellSet, DigitSet, MarkForm};

/// The guesses for refilling the cells of a few digits.
const GUESSES_TO_REFILL: usize = 12;
/// Of this many ways to change a solution, the smallest is taken.
const CONTENDERS: usize = 2;

#[derive(Clone, Copy)]
enum Move {
    Givens,
    Run,
    Solution,
    Clue,
    Figure,
    Labels,
    Length,
    Mark,
}

/// Returns a changed sketch, or `None` if the change that was picked cannot be made. `undecided` holds the cells
/// that the sketch leaves in doubt, where a change is most likely to help.
pub(super) fn change(
    sketch: &Sketch,
    undecided: CellSet,
    design: &Design,
    strength: Strength,
    context: &mut AttemptContext,
) -> Option<Sketch> {
    let only_if = |applies: bool, weight: usize| if applies { weight } else { 0 };
    let has_figures = !design.themes.is_empty() && sketch.layout.filled_rings(design).is_empty();
    let has_dense_dots = design.themes.iter().any(|(theme, _)| theme.is_dense);
    let has_lines = design.themes.iter().any(|(theme, _)| theme.variant.marks()[0].form() == MarkForm::Line);
    let in_run = sketch.run.cells();
    let has_free_clues = sketch.clues != in_run;
    let moves = [
        (
            Move::Givens,
            only_if(
                !design.follows_solution() && has_free_clues,
                if design.has_few_grids() { 1 } else { 10 },
            ),
        ),
        (Move::Run, only_if(!in_run.is_empty() && design.kind.variant().is_arithmetic(), 2)),
        (Move::Solution, only_if(design.follows_solution(), 10) + only_if(has_dense_dots, 2)),
        (Move::Clue, only_if(design.clues_may_move() && has_free_clues, 8)),
        (Move::Figure, only_if(has_figures, if design.idea.is_sparse { 6 } else { 3 })),
        (Move::Labels, only_if(!design.labels.is_empty(), 8)),
        (Move::Length, only_if(has_lines && design.idea.is_sparse, 10)),
        (Move::Mark, only_if(has_figures && may_vary_marks(sketch, design), 3)),
    ];
    let useful = if undecided.is_empty() { design.frame.cells() } else { undecided };
    let rng = &mut context.rng;
    let mut changed = match rng.pick_weighted(&moves)? {
        Move::Givens => with_other_givens(sketch, rng),
        Move::Run => Some(with_other_run(sketch, design, rng)),
        Move::Solution => with_other_solution(sketch, useful, design, rng),
        Move::Clue => with_moved_clue(sketch, useful, design, rng),
        Move::Mark => with_varied_mark(sketch, design, strength, rng),
        Move::Labels => {
            let labelled =
                design.labels[rng.below(design.labels.len())].changed(&sketch.labelled, useful, rng)?;
            Some(Sketch { labelled: labelled.into(), ..sketch.clone() })
        }
        Move::Length => with_resized_line(sketch, design, strength, rng),
        Move::Figure => {
            context.spend(work::PLACING_A_FIGURE);
            with_other_figure(sketch, useful, design, strength, &mut context.rng)
        }
    }?;
    if design.follows_solution() && !changed.is_solution {
        let Sketch { layout, digits, .. } = &changed;
        changed.digits = layout.complete(
            design,
            layout.start.clone(),
            digits,
            design.kind.cell_count(),
            &mut context.rng,
        )?;
        changed.is_solution = true;
    }
    Some(changed)
}

/// Gives a clue a random digit that no other given rules out, and that is not its present one.
fn redraw_given(sketch: &mut Sketch, cell: Cell, rng: &mut SeededRng) -> Option<()> {
    let mut seen = sketch.layout.shape.peers(cell) & sketch.clues;
    seen.insert(cell);
    let taken = DigitSet::from_iter(seen.iter().filter_map(|peer| sketch.digits[peer]));
    sketch.digits[cell] = Some(rng.digit(sketch.layout.start.candidates(cell) - taken)?);
    sketch.is_solution = false;
    Some(())
}

fn with_other_givens(sketch: &Sketch, rng: &mut SeededRng) -> Option<Sketch> {
    let mut changed = sketch.clone();
    let free = sketch.clues - sketch.run.cells();
    let cell = rng.cell(free)?;
    if rng.one_in(3) {
        // A peer gives up its digit too, so that the first cell may take that.
        let peer = rng.cell(sketch.layout.shape.peers(cell) & free)?;
        changed.digits[peer] = None;
        redraw_given(&mut changed, cell, rng)?;
        redraw_given(&mut changed, peer, rng)?;
    } else {
        redraw_given(&mut changed, cell, rng)?;
    }
    Some(changed)
}

fn with_other_run(sketch: &Sketch, design: &Design, rng: &mut SeededRng) -> Sketch {
    let mut changed = Sketch { is_solution: false, ..sketch.clone() };
    sketch.run.write(&mut changed.digits, design.kind.side(), true, rng);
    changed
}

/// Gives one of the `useful` cells another digit, and changes as few other cells as that needs.
fn with_other_solution(
    sketch: &Sketch,
    useful: CellSet,
    design: &Design,
    rng: &mut SeededRng,
) -> Option<Sketch> {
    let Sketch { layout, digits: old, .. } = sketch;
    let mut refilled = || {
        let cell = rng.cell(useful)?;
        let new = rng.digit(layout.start.candidates(cell).without(old[cell]?))?;
        let mut freed = DigitSet::of(new) | DigitSet::of(old[cell]?);
        for _ in 0..rng.below(3) {
            freed |= DigitSet::of(rng.digit(layout.shape.digits())?);
        }
        let kept = old.digits().filter(|&(_, digit)| !freed.contains(digit)).map(|(cell, _)| cell);
        let mut position = layout.start.with(old, kept.collect());
        position.keep(cell, DigitSet::of(new));
        layout.complete(design, position, old, GUESSES_TO_REFILL, rng)
    };
    let contenders = (0..CONTENDERS).filter_map(|_| refilled());
    let digits =
        contenders.min_by_key(|new| new.cells().iter().zip(old.cells()).filter(|(a, b)| a != b).count())?;
    Some(Sketch { digits, ..sketch.clone() })
}

fn with_moved_clue(sketch: &Sketch, useful: CellSet, design: &Design, rng: &mut SeededRng) -> Option<Sketch> {
    let fixed = sketch.run.cells() | sketch.layout.filled_rings(design);
    let clues = design.masker.moved(sketch.clues, useful, sketch.layout.barred(design), rng);
    let clues = clues.filter(|&clues| fixed.is_within(clues))?;
    let mut changed = Sketch { clues, ..sketch.clone() };
    if !design.follows_solution() && !design.has_few_grids() && rng.one_in(3) {
        redraw_given(&mut changed, rng.cell(clues - sketch.clues)?, rng)?;
    }
    Some(changed)
}

/// Adds an orbit of clues among the `undecided` cells, if the design has clues to spare.
pub(super) fn with_more_clues(
    sketch: &Sketch,
    undecided: CellSet,
    design: &Design,
    rng: &mut SeededRng,
) -> Option<Sketch> {
    let (barred, room) = (sketch.layout.barred(design), design.max_clues - sketch.clues.len());
    Some(Sketch { clues: design.masker.grown(sketch.clues, undecided, barred, room, rng)?, ..sketch.clone() })
}

/// Adds a figure, removes one, or does both.
fn with_other_figure(
    sketch: &Sketch,
    useful: CellSet,
    design: &Design,
    strength: Strength,
    rng: &mut SeededRng,
) -> Option<Sketch> {
    let mut figures = sketch.layout.figures.clone();
    let place = rng.below(figures.len());
    let (theme, sizes) = design.themes.iter().find(|(theme, _)| theme.variant == figures[place].variant)?;
    let (removes, adds) = rng.pick(&[(true, true), (true, true), (false, true), (true, false)])?;
    let fits = theme.is_dense && !rng.one_in(4);
    if removes {
        figures.swap_remove(place);
    }
    if adds {
        let (mut cells, gaps) = taken_by(&figures, theme);
        cells |= if design.keeps_clues_apart() { sketch.clues } else { CellSet::EMPTY };
        figures.push(match fits {
            true => theme.fitting_dots(&sketch.digits, useful, cells, gaps, rng)?,
            false => theme.figure(cells, gaps, sizes.end() - cover(&figures, theme.variant), rng)?,
        });
    }
    if !is_enough(&figures, theme, sizes, design) {
        return None;
    }
    Some(Sketch {
        layout: Layout::new(design, figures, strength)?,
        is_solution: sketch.is_solution && (!adds || fits),
        ..sketch.clone()
    })
}

fn with_resized_line(
    sketch: &Sketch,
    design: &Design,
    strength: Strength,
    rng: &mut SeededRng,
) -> Option<Sketch> {
    let mut figures = sketch.layout.figures.clone();
    let place = rng.below(figures.len());
    let (theme, sizes) = design.themes.iter().find(|(theme, _)| theme.variant == figures[place].variant)?;
    let (cells, gaps) = taken_by(&figures, theme);
    figures[place] = theme.resized(&figures[place], cells | sketch.clues, gaps, rng)?;
    sizes.contains(&cover(&figures, theme.variant)).then_some(())?;
    Some(Sketch { layout: Layout::new(design, figures, strength)?, is_solution: false, ..sketch.clone() })
}

/// With enough clues, there is no need to spoil the symmetry of bulbs and colours.
fn may_vary_marks(sketch: &Sketch, design: &Design) -> bool {
    const ENOUGH_CLUES: usize = 4;
    design.ambition < Ambition::High || sketch.clues.len() < ENOUGH_CLUES && !design.idea.has_opposed_twins
}

fn with_varied_mark(
    sketch: &Sketch,
    design: &Design,
    strength: Strength,
    rng: &mut SeededRng,
) -> Option<Sketch> {
    let mut figures = sketch.layout.figures.clone();
    let place = rng.below(figures.len());
    let (theme, _) = design.themes.iter().find(|(theme, _)| theme.variant == figures[place].variant)?;
    figures[place] = theme.varied(&figures[place], rng)?;
    Some(Sketch { layout: Layout::new(design, figures, strength)?, is_solution: false, ..sketch.clone() })
}
