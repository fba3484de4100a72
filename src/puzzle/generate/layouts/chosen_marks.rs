//! Places a chosen mark where it is useful and away from the others, and counts how many more a draft needs.

use super::all_marks::{on_edge, value};
use super::group::Group;
use super::labelled_marks::Places;
use super::lines;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::request::strengths;
use crate::puzzle::generate::request::variants::has_chosen_marks;
use crate::puzzle::sudoku::{Cell, CellSet, Kind, Mark, MarkForm, MarkKind, Reach, Rules, Variant};

/// Of this many random cells, the one furthest from the other marks is tried.
const CONTENDERS: usize = 3;
const TRIES: usize = 6;
const QUARTERS: usize = 4;

pub(crate) fn variants_with_chosen_marks(kind: Kind) -> impl Iterator<Item = Variant> + Clone {
    kind.variant().iter().filter(|&variant| has_chosen_marks(variant))
}

fn chosen_marks(rules: &Rules) -> impl Iterator<Item = &Mark> + Clone {
    let kinds = Vec::from_iter(variants_with_chosen_marks(rules.kind).flat_map(Variant::marks));
    rules.marks.iter().filter(move |mark| kinds.contains(&&mark.kind))
}

fn cells_of<'a>(marks: impl Iterator<Item = &'a Mark>) -> CellSet {
    marks.flat_map(|mark| mark.cells.iter().copied()).collect()
}

/// Returns a new mark of the variant, at one of the `useful` cells.
pub(crate) fn new_mark(
    variant: Variant,
    draft: &Draft,
    useful: CellSet,
    rng: &mut SeededRng,
) -> Option<Mark> {
    let side = draft.shape.side();
    let kind = variant.marks()[0];
    if kind.has_label() {
        return labelled_mark(kind, draft, useful, rng);
    }
    let others = chosen_marks(draft.shape.rules()).filter(|mark| !mark.kind.form().is_outside());
    let marked = cells_of(others.clone());
    // Only marks on edges (dots, X and V) may share their cells.
    let taken = match kind.form() {
        MarkForm::Edge => cells_of(others.filter(|mark| mark.kind.form() != MarkForm::Edge)),
        _ => marked,
    };
    let starts = Vec::from_iter((useful - taken).iter());
    let room = |cell: &Cell| marked.iter().map(|other| other.distance(*cell, side)).map(|(a, b)| a + b).min();
    (0..TRIES).find_map(|_| {
        let start = (0..CONTENDERS).filter_map(|_| rng.pick(&starts)).max_by_key(room)?;
        match kind.form() {
            MarkForm::Edge => dot_or_letter(variant, draft, start, taken, rng),
            MarkForm::Line => lines::line_from(kind, draft, start, taken, rng),
            _ => Some(parity(draft, start)),
        }
    })
}

/// Returns a mark with a label. Most sums of a long diagonal say little, so the best of a few is taken there.
fn labelled_mark(kind: MarkKind, draft: &Draft, useful: CellSet, rng: &mut SeededRng) -> Option<Mark> {
    let rules = draft.shape.rules();
    let places = Places::new(kind, rules.kind.size());
    let contenders = if kind.form() == MarkForm::Outside(Reach::Diagonal) { 2 * CONTENDERS } else { 1 };
    let marks =
        (0..contenders).filter_map(|_| places.orbit(Group::NONE, useful, rules.marks.iter(), rng)?.pop());
    let empty_cells = |mark: &Mark| (mark.set() - draft.clues).len();
    Some(marks.min_by_key(|mark| empty_cells(mark).abs_diff(2))?.labelled(&draft.solution))
}

/// Returns how many of the grid's quarters the chosen marks reach into.
fn quarters_reached(rules: &Rules) -> usize {
    let side = rules.kind.side();
    let half = |line: usize| (line < side / 2 || line >= side.div_ceil(2)).then_some(2 * line / side);
    let mut is_reached = [false; QUARTERS];
    for cell in cells_of(chosen_marks(rules)).iter() {
        if let Some((down, across)) = half(cell.row(side)).zip(half(cell.column(side))) {
            is_reached[2 * down + across] = true;
        }
    }
    is_reached.into_iter().filter(|&is_reached| is_reached).count()
}

/// Returns how many chosen marks are missing, plus the quarters of the grid that they should reach but do not.
pub(crate) fn missing_marks(draft: &Draft) -> usize {
    let rules = draft.shape.rules();
    let lacking = |variant: Variant| {
        let count = rules.marks.iter().filter(|mark| variant.marks().contains(&mark.kind)).count();
        strengths::min_marks(variant, rules.kind, draft.clues.len()).saturating_sub(count)
    };
    let quarters = QUARTERS.min(chosen_marks(rules).count().saturating_sub(1));
    variants_with_chosen_marks(rules.kind).map(lacking).sum::<usize>()
        + quarters.saturating_sub(quarters_reached(rules))
}

pub(crate) fn parity(draft: &Draft, cell: Cell) -> Mark {
    let is_even = value(&draft.solution, cell).is_multiple_of(2);
    Mark::new(if is_even { MarkKind::Even } else { MarkKind::Odd }, [cell])
}

/// Returns a dot, an X or a V on an edge of the cell that has no mark yet and does not lead onto a line.
pub(crate) fn dot_or_letter(
    variant: Variant,
    draft: &Draft,
    cell: Cell,
    lines: CellSet,
    rng: &mut SeededRng,
) -> Option<Mark> {
    let marks = &draft.shape.rules().marks;
    let edges = cell
        .neighbours(draft.shape.side())
        .filter(|&next| !lines.contains(next))
        .map(|next| [cell.min(next), cell.max(next)]);
    let bare = edges.filter(|edge| marks.iter().all(|mark| mark.cells != edge));
    let mut fitting: Vec<Mark> =
        bare.filter_map(|edge| on_edge(variant, edge, &draft.solution, rng)).collect();
    (!fitting.is_empty()).then(|| fitting.swap_remove(rng.below(fitting.len())))
}
