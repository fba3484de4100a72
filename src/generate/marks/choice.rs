//! Where a chosen mark goes: where it is of use, and away from the others.

use super::all::is_chosen;
use super::{lines, spots};
use crate::generate::draft::Draft;
use crate::generate::rng::SeededRng;
use crate::generate::strengths;
use crate::sudoku::{Cell, CellSet, Kind, Mark, MarkForm, Rules, Variant};

/// Of so many cells drawn at random, the one furthest from the other marks is tried.
const CONTENDERS: usize = 3;
const TRIES: usize = 6;
/// With fewer marks than this, a quarter of the grid may be bare.
const FEWEST_SPREAD: usize = 4;

pub(in crate::generate) fn chosen_variants(kind: Kind) -> impl Iterator<Item = Variant> + Clone {
    kind.variant().iter().filter(|&variant| is_chosen(variant))
}

fn chosen_marks(rules: &Rules) -> impl Iterator<Item = &Mark> + Clone {
    let kinds = Vec::from_iter(chosen_variants(rules.kind).flat_map(Variant::marks));
    rules.marks.iter().filter(move |mark| kinds.contains(&&mark.kind))
}

fn cells_of<'a>(marks: impl Iterator<Item = &'a Mark>) -> CellSet {
    marks.flat_map(|mark| mark.cells.iter().copied()).collect()
}

/// A further mark of the variant, at one of the `useful` cells.
pub(in crate::generate) fn new_mark(
    variant: Variant,
    draft: &Draft,
    useful: CellSet,
    rng: &mut SeededRng,
) -> Option<Mark> {
    let side = draft.shape.side();
    let kind = variant.marks()[0];
    let others = chosen_marks(draft.shape.rules());
    let marked = cells_of(others.clone());
    // Only dots and letters share their cells.
    let taken = match kind.form() {
        MarkForm::Edge => cells_of(others.filter(|mark| mark.kind.form() != MarkForm::Edge)),
        _ => marked,
    };
    let starts = Vec::from_iter((useful - taken).iter());
    let room = |cell: &Cell| marked.iter().map(|other| other.distance(*cell, side)).map(|(a, b)| a + b).min();
    (0..TRIES).find_map(|_| {
        let start = (0..CONTENDERS).filter_map(|_| rng.pick(&starts)).max_by_key(room)?;
        match kind.form() {
            MarkForm::Edge => spots::dot_or_letter(variant, draft, start, taken, rng),
            MarkForm::Line => lines::line_from(kind, draft, start, taken, rng),
            MarkForm::Cells | MarkForm::Outside => Some(spots::parity(draft, start)),
        }
    })
}

/// Whether the chosen marks reach into each quarter of the grid, as far as there are enough of them.
fn is_spread(rules: &Rules) -> bool {
    let side = rules.kind.side();
    let half = |line: usize| (line < side / 2 || line >= side.div_ceil(2)).then_some(2 * line / side);
    let mut quarters = [false; 4];
    for cell in cells_of(chosen_marks(rules)).iter() {
        if let Some((down, across)) = half(cell.row(side)).zip(half(cell.column(side))) {
            quarters[2 * down + across] = true;
        }
    }
    chosen_marks(rules).count() < FEWEST_SPREAD || quarters == [true; 4]
}

pub(in crate::generate) fn count_of(variant: Variant, rules: &Rules) -> usize {
    rules.marks.iter().filter(|mark| variant.marks().contains(&mark.kind)).count()
}

/// Whether there are as many chosen marks as a setter would draw at the least, all over the grid.
pub(in crate::generate) fn has_enough_marks(draft: &Draft) -> bool {
    let rules = draft.shape.rules();
    let has_enough =
        |variant| count_of(variant, rules) >= strengths::fewest_marks(variant, rules.kind, draft.clues.len());
    chosen_variants(rules.kind).all(has_enough) && is_spread(rules)
}
